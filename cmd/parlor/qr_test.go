package main

import (
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestAQRCodeIsDrawnBlackOnWhiteWithAMargin(t *testing.T) {
	const link, margin = "http://192.168.1.20:8080/", 4
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	width, y := code.Size+2*margin, -margin
	for line := range strings.Lines(drawQR(link, width)) {
		line, coloured := strings.CutPrefix(line, "\x1b[38;5;16;48;5;231m")
		line, reset := strings.CutSuffix(line, "\x1b[0m\n")
		if !coloured || !reset || len([]rune(line)) != width {
			t.Fatalf("a line is %q", line)
		}
		for x, block := range []rune(line) {
			if strings.ContainsRune("▀█", block) != code.Black(x-margin, y) || strings.ContainsRune("▄█", block) != code.Black(x-margin, y+1) {
				t.Errorf("the squares at %d, %d are drawn as %q", x-margin, y, block)
			}
		}
		y += 2
	}
	if y < code.Size+margin {
		t.Errorf("the drawing ends at row %d", y)
	}
	if drawQR(link, width-1) != "" {
		t.Error("a code is drawn in a terminal that would wrap it")
	}
}
