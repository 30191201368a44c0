package sheet_test

import (
	"testing"

	"github.com/parlor/parlor/internal/sheet"
)

func TestWhatPeopleTypedStaysText(t *testing.T) {
	for typed, want := range map[string]string{
		"Zoë":         "Zoë",
		"Anne-Marie":  "Anne-Marie",
		"2Pac":        "2Pac",
		"=1+1":        "'=1+1",
		"+44":         "'+44",
		"-Bo":         "'-Bo",
		"@home":       "'@home",
		" =A1":        "' =A1",
		"＝A1":         "'＝A1",
		"Bo;=A1":      "Bo;'=A1",
		`Bo;"=A1`:     `"Bo;'""=A1"`,
		"007":         "'007",
		"1/2":         "'1/2",
		"1e5":         "'1e5",
		"True":        "'True",
		`Lee, "Slim"`: `"Lee, ""Slim"""`,
	} {
		if got := sheet.CSV([][]any{{typed, -12, nil, 1.5}}); got != "\uFEFF"+want+",-12,,1.5\r\n" {
			t.Errorf("%q is written as %q, want %q", typed, got, want)
		}
	}
}
