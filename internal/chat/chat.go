// Package chat keeps what the players of a game say to each other, and how far each has read.
//
// A chat has its own rows and its own count, so a message leaves its game's version and lock alone.
// Subscribers are only ever told to look: what they send, they have read from the database.
package chat

import (
	"context"
	"log/slog"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	Games *play.Reader
	Relay *live.Relay
	Rates *limit.Rates
	Log   *slog.Logger
	Now   func() time.Time
	// Off refuses all reading and writing. What is stored still follows its game and its sender.
	Off bool
	// Recording, if set, returns what to write in the same transaction as a message, or nil for
	// nothing. It is called inside that transaction, perhaps more than once, and must not block.
	Recording func(Sent) store.Work
}

// Message is a line of a game's chat.
type Message struct {
	Number int
	Seat   int
	Sender auth.Player
	Text   string
	SentAt time.Time
	// IdempotencyKey is set only for the sender.
	IdempotencyKey *string
}

// Sent is a message that is being stored.
type Sent struct {
	Message

	// Game is a spectator's view, from just before the message.
	Game play.View
	// ReaderIDs are the other players who will be shown it.
	ReaderIDs []string
}

// Service stores and delivers messages.
type Service struct {
	opts Options
	// followers are kept by game, and tallies by player.
	followers live.Topics[*follower]
	tallies   live.Topics[*tally]
}

// New returns a service. With several nodes it needs [Service.Receive] and [Service.Repair] called.
func New(opts Options) *Service { return &Service{opts: opts} }

// IsOn reports whether this server has chat.
func (s *Service) IsOn() bool { return !s.opts.Off }

// admit returns who is calling, if this server has chat.
func (s *Service) admit(ctx context.Context) (auth.Player, error) {
	if s.opts.Off {
		return auth.Player{}, engine.Refuse(refusal.Forbidden, "This server has no chat.").Because("CHAT_OFF")
	}
	caller, err := auth.Require(ctx)
	if err != nil {
		return auth.Player{}, err
	}
	return caller.Player, nil
}

// Messages returns the first of those after a number that the caller is shown, oldest first.
func (s *Service) Messages(ctx context.Context, gameID string, after, first int) ([]Message, error) {
	at, err := s.enter(ctx, gameID, "after", after)
	if err != nil {
		return nil, err
	}
	return at.messages(ctx, s.opts.Store.Read, after, first)
}

// enter checks a request that names a game and, in the argument field, a message's number.
func (s *Service) enter(ctx context.Context, gameID, field string, number int) (place, error) {
	caller, err := s.admit(ctx)
	if err != nil {
		return place{}, err
	}
	if number < 0 {
		return place{}, engine.Invalid(field, "The message number `%s` cannot be negative.", field).Because(engine.BadRequest)
	}
	return placeOf(ctx, s.opts.Store.Read, gameID, caller.ID)
}

// shown is the condition that a message m is for the eyes of a member c.
const shown = `m.game_id = c.game_id AND m.number > c.hidden_through
	AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = c.player_id AND b.blocked_id = m.sender_id)`

// messageRow is a message m with its sender p.
type messageRow struct {
	Number   int     `sql:"number"`
	Seat     int     `sql:"seat"`
	Text     string  `sql:"text"`
	SentAt   int64   `sql:"sent_at"`
	SenderID string  `sql:"sender_id"`
	Name     string  `sql:"name"`
	IsGuest  bool    `sql:"is_guest"`
	Key      *string `sql:"own_key"`
	// Only the list of unread chats has these.
	ReaderID string `sql:"player_id"`
	GameID   string `sql:"code"`
	Unread   int    `sql:"unread"`
}

const messageColumns = `m.number, m.seat, m.text, m.sent_at, m.sender_id, p.name, p.username_key IS NULL AS is_guest,
	CASE WHEN m.sender_id = c.player_id THEN m.idempotency_key END AS own_key`

func (row messageRow) message() Message {
	return Message{
		Number: row.Number, Seat: row.Seat, Text: row.Text, SentAt: time.UnixMilli(row.SentAt), IdempotencyKey: row.Key,
		Sender: auth.Player{ID: row.SenderID, Name: row.Name, IsGuest: row.IsGuest},
	}
}

// messages reads no further than the place knows of. It finds nothing once the seat has been given up.
func (at place) messages(ctx context.Context, tx *ent.Client, after, first int) ([]Message, error) {
	rows, err := store.Select[messageRow](ctx, tx, `SELECT `+messageColumns+`
		FROM chat_members c JOIN messages m ON `+shown+` JOIN players p ON p.id = m.sender_id
		WHERE c.game_id = $1 AND c.player_id = $2 AND m.number > $3 AND m.number <= $4 ORDER BY m.number LIMIT CAST($5 AS integer)`,
		at.GameRow, at.PlayerID, after, at.Last, first)
	messages := make([]Message, len(rows))
	for i, row := range rows {
		messages[i] = row.message()
	}
	return messages, err
}
