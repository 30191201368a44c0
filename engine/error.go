package engine

import (
	"errors"
	"fmt"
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
)

// Error is a refusal that is safe to show to whoever caused it.
type Error struct {
	Code Code
	// Message tells a player what to do instead.
	Message string
	// Details holds facts for programs, such as the "field" that was invalid.
	Details map[string]any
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

// CodeOf returns the code of the refusal in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}
