package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"rsc.io/qr"
)

var paintedCell = regexp.MustCompile(`\x1b\[48;5;(16|231)m(?:  |\x1b\[38;5;(16|231)m▄)`)

// squaresOf reads a drawing as a terminal would show it, with true for black.
func squaresOf(drawing string) (rows [][]bool) {
	for line := range strings.SplitSeq(drawing, "\x1b[0m\n") {
		var upper, lower []bool
		for _, cell := range paintedCell.FindAllStringSubmatch(line, -1) {
			if upper = append(upper, cell[1] == "16"); cell[2] != "" {
				lower = append(lower, cell[2] == "16")
			}
		}
		rows = append(rows, upper, lower)
	}
	return slices.DeleteFunc(rows, func(row []bool) bool { return row == nil })
}

func TestAQRCodeFitsItsTerminalInItsOwnColours(t *testing.T) {
	const link = "http://192.168.1.20:8080/"
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	side := code.Size + 2*qrMargin
	for _, height := range []int{24, 50} {
		drawing := drawQR(link, 80, height)
		rows := squaresOf(drawing)
		if len(rows) < side || len(rows[0]) != side || strings.Count(drawing, "\n") >= height {
			t.Fatalf("in %d lines it is drawn as\n%s", height, drawing)
		}
		for y, row := range rows {
			for x, black := range row {
				if black != code.Black(x-qrMargin, y-qrMargin) {
					t.Errorf("in %d lines, the square at %d, %d has the wrong colour", height, x, y)
				}
			}
		}
	}
	if drawQR(link, side-1, 50) != "" {
		t.Error("a code is drawn in a terminal that would wrap it")
	}
}
