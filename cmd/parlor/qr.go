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
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err == nil && os.Getenv("TERM") != "dumb" {
		fmt.Print(drawQR(link, columns, rows))
	}
}

// qrMargin is the white squares around a code.
const qrMargin = 3

// drawQR returns "" for a code that would not fit. It paints backgrounds where it can, since many fonts
// leave gaps around their block characters. Only a short terminal gets two squares to a character.
func drawQR(link string, columns, rows int) string {
	code, err := qr.Encode(link, qr.L)
	if err != nil || code.Size+2*qrMargin > columns {
		return ""
	}
	// Themes change only the first 16 colours, so these are the same in a light terminal and in a dark one.
	colour := map[bool]int{true: 16, false: 231}
	side, step := code.Size+2*qrMargin, 2
	if 2*side <= columns && side < rows {
		step = 1
	}
	var drawing strings.Builder
	for y := -qrMargin; y < code.Size+qrMargin; y += step {
		for x := -qrMargin; x < code.Size+qrMargin; x++ {
			fmt.Fprintf(&drawing, "\x1b[48;5;%dm", colour[code.Black(x, y)])
			if step == 1 {
				drawing.WriteString("  ")
			} else {
				fmt.Fprintf(&drawing, "\x1b[38;5;%dm▄", colour[code.Black(x, y+1)])
			}
		}
		drawing.WriteString("\x1b[0m\n")
	}
	return drawing.String()
}
