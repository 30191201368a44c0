package tictactoe

import (
	"bytes"
	"fmt"

	"github.com/parlor/parlor/engine"
)

// MarshalText writes the marks as on a phone's keypad, then any forfeit: "519", or "519 2 RESIGNED".
// Every move saves and loads the game, and this costs far less than a JSON object for each mark.
func (p Public) MarshalText() ([]byte, error) {
	text := make([]byte, len(p.Marks))
	for i, mark := range p.Marks {
		text[i] = "123456789"[mark.index()]
	}
	if p.Forfeiter != 0 {
		text = fmt.Appendf(text, " %d %s", p.Forfeiter, p.Forfeit)
	}
	return text, nil
}

// UnmarshalText reads what [Public.MarshalText] wrote, and refuses a game that could not have been played.
func (p *Public) UnmarshalText(text []byte) error {
	digits, forfeit, forfeited := bytes.Cut(text, []byte{' '})
	read := Public{Marks: make([]Square, len(digits))}
	var at position
	for i, digit := range digits {
		if digit < '1' || digit > '9' || at.empty()>>(digit-'1')&1 == 0 || at.theirs.line() != 0 {
			return fmt.Errorf("%.32q is not a sequence of legal marks", digits)
		}
		read.Marks[i] = squareAt(int(digit - '1'))
		at = at.after(read.Marks[i])
	}
	if forfeited {
		seat, reason, _ := bytes.Cut(forfeit, []byte{' '})
		if string(seat) != "1" && string(seat) != "2" || len(reason) == 0 {
			return fmt.Errorf("%.32q is not a seat and the reason that it forfeited", forfeit)
		}
		read.Forfeiter, read.Forfeit = int(seat[0]-'0'), engine.EndReason(reason)
	}
	*p = read
	return nil
}
