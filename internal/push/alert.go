package push

import (
	"encoding/json"
	"time"

	"github.com/parlor/parlor/internal/outbox"
)

// reason is why a player is alerted. The values are stored.
type reason string

const (
	invited  reason = "invited"
	declined reason = "declined"
	// paired is a seat that a tournament has reserved. Its alert names the opponent's seat.
	paired reason = "paired"
	// started, moved, resigned and timedOut leave the player on turn, or end the game for them.
	started  reason = "started"
	moved    reason = "moved"
	resigned reason = "resigned"
	timedOut reason = "timedOut"
	// tookBack has taken the turn from the player, who may have been told that it was theirs.
	tookBack reason = "tookBack"
	wrote    reason = "wrote"
	reminded reason = "reminded"
)

// alert is a job's payload. It names no player and holds nobody's words, so none outlasts their account.
type alert struct {
	Device string `json:"device"`
	Game   string `json:"game"`
	Reason reason `json:"reason"`
	// At is when the cause came about, in Unix milliseconds.
	At int64 `json:"at"`
	// Seat is the seat that acted.
	Seat int `json:"seat,omitempty"`
	// Position is the game's PlayedAt in Unix milliseconds, for an alert that the next move outdates.
	Position int64 `json:"position,omitempty"`
	// Message is the number of a message.
	Message int `json:"message,omitempty"`
	// Notice is how long before the deadline a reminder is sent.
	Notice time.Duration `json:"notice,omitempty"`
}

// job replaces any earlier alert of the game to the device. Messages and reminders replace only their
// own kind, since one may lapse while the turn still needs telling.
func (a alert) job(deviceID string) (outbox.Job, error) {
	a.Device = deviceID
	key := "push/" + deviceID + "/" + a.Game
	if a.Reason == wrote || a.Reason == reminded {
		key += "/" + string(a.Reason)
	}
	payload, err := json.Marshal(a)
	return outbox.Job{Key: key, Payload: payload, Due: time.UnixMilli(a.At)}, err
}
