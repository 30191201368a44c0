package engine

import (
	"errors"
	"fmt"
	"strings"
)

// Code names a kind of refusal for programs. Each game declares its own beside its rules.
type Code string

// The refusals that all games share.
const (
	InvalidValue     Code = "INVALID_VALUE"
	GameOver         Code = "GAME_OVER"
	GameNotOver      Code = "GAME_NOT_OVER"
	NotYourTurn      Code = "NOT_YOUR_TURN"
	OccupiedLocation Code = "OCCUPIED_LOCATION"
	Forbidden        Code = "FORBIDDEN"
)

// Reason names exactly what was refused, so that a client can say it in another language. Many reasons
// may share a [Code].
type Reason string

// BadRequest is the reason for every refusal that only a mistake in a program can cause.
const BadRequest Reason = "BAD_REQUEST"

// Error is a refusal that is safe to show to whoever caused it.
type Error struct {
	Code Code
	// Message tells a player what to do instead.
	Message string
	// Details holds facts for programs, such as the "field" that was invalid.
	Details map[string]any
	// Reason and Args are what a translation of Message needs. [Error.Because] sets them.
	Reason Reason
	Args   map[string]any
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Refuse returns a refusal with a formatted message.
func Refuse(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalid returns an [InvalidValue] refusal that names the field at fault.
func Invalid(field, format string, args ...any) *Error {
	refusal := Refuse(InvalidValue, format, args...)
	refusal.Details = map[string]any{"field": field}
	return refusal
}

// Because gives a new refusal its reason, and returns it. The arguments are pairs of a name and a
// value, and each value takes the place of its {name} in the message:
//
//	Invalid("phrase", "Use up to {max} letters.").Because("PHRASE_TOO_LONG", "max", 60)
func (e *Error) Because(reason Reason, args ...any) *Error {
	e.Reason = reason
	if len(args) < 2 {
		return e
	}
	e.Args = make(map[string]any, len(args)/2)
	var places []string
	for ; len(args) >= 2; args = args[2:] {
		name := fmt.Sprint(args[0])
		e.Args[name] = args[1]
		places = append(places, "{"+name+"}", fmt.Sprint(args[1]))
	}
	e.Message = strings.NewReplacer(places...).Replace(e.Message)
	return e
}

// CodeOf returns the code of the refusal in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}
