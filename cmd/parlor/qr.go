package main

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"
	"rsc.io/qr"
)

// printQR shows a link as a QR code on standard output, if that is a terminal with room for it.
func printQR(link string) {
	columns, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err == nil && os.Getenv("TERM") != "dumb" {
		fmt.Print(drawQR(link, columns))
	}
}

// drawQR returns "" for a code that would not fit. Each character is two squares, one above the other.
func drawQR(link string, columns int) string {
	const (
		margin = 4
		// Themes change only the first 16 colours, so these are black on white in a light terminal and in a dark one.
		blackOnWhite, plain = "\x1b[38;5;16;48;5;231m", "\x1b[0m"
	)
	code, err := qr.Encode(link, qr.L)
	// A terminal that does not know its size reports none.
	if err != nil || columns > 0 && code.Size+2*margin > columns {
		return ""
	}
	blocks := map[[2]bool]rune{{false, false}: ' ', {true, false}: '▀', {false, true}: '▄', {true, true}: '█'}
	var drawing strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		drawing.WriteString(blackOnWhite)
		for x := -margin; x < code.Size+margin; x++ {
			drawing.WriteRune(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		drawing.WriteString(plain + "\n")
	}
	return drawing.String()
}
