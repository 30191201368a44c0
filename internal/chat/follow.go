package chat

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/refusal"
)

// readAhead is how many messages are held for a subscriber. A slow one leaves the rest in the database.
const readAhead = 8

// follower is one subscription to a game's messages.
type follower struct {
	*live.Pump

	playerID string
	// cursor is the number up to which everything has been sent or passed over.
	cursor atomic.Int64
}

// Follow returns each message after a number that the caller is shown, once and in order, until ctx
// is done. The channel is closed when the caller no longer has a seat, or the game is gone.
func (s *Service) Follow(ctx context.Context, gameID string, after int) (<-chan *Message, error) {
	at, err := s.enter(ctx, gameID, "after", after)
	if err != nil {
		return nil, err
	}
	out := live.NewMailbox[*Message](ctx)
	ctx, stop := context.WithCancel(ctx)
	f := &follower{playerID: at.PlayerID}
	f.cursor.Store(int64(after))
	f.Pump = live.NewPump(ctx, s.opts.Log, "could not read a chat", func() error {
		err := s.catchUp(ctx, gameID, f, out)
		if code := engine.CodeOf(err); code == refusal.Forbidden || code == refusal.GameNotFound {
			stop()
			out.Close()
		}
		return err
	})
	s.followers.Listen(ctx, gameID, f)
	f.Wake()
	return out.Values(), nil
}

func (s *Service) catchUp(ctx context.Context, gameID string, f *follower, out live.Mailbox[*Message]) error {
	for {
		cursor := int(f.cursor.Load())
		at, err := placeOf(ctx, s.opts.Store.Read, gameID, f.playerID)
		if err != nil || at.Last <= cursor {
			return err
		}
		messages, err := at.messages(ctx, s.opts.Store.Read, cursor, readAhead)
		if err != nil {
			return err
		}
		for _, message := range messages {
			if err := out.Send(ctx, &message); err != nil {
				return err
			}
			f.cursor.Store(int64(message.Number))
		}
		if len(messages) < readAhead {
			f.cursor.Store(int64(at.Last))
			return nil
		}
	}
}

// tally is one subscription to a player's unread marks.
type tally struct {
	*live.Pump

	sent atomic.Pointer[[]Unread]
}

func (t *tally) differsFrom(unread []Unread) bool {
	sent := t.sent.Load()
	return sent == nil || !slices.Equal(*sent, unread)
}

// FollowUnread returns what [Service.Unread] does, now and whenever that changes, until ctx is done.
func (s *Service) FollowUnread(ctx context.Context) (<-chan []Unread, error) {
	caller, err := auth.Require(ctx)
	if err != nil {
		return nil, err
	}
	playerID, out, t := caller.Player.ID, live.NewMailbox[[]Unread](ctx), &tally{}
	t.Pump = live.NewPump(ctx, s.opts.Log, "could not count unread messages", func() error {
		byPlayer, err := s.unreadOf(ctx, playerID)
		if unread := byPlayer[playerID]; err == nil && t.differsFrom(unread) {
			t.sent.Store(&unread)
			out.Put(unread)
		}
		return err
	})
	s.tallies.Listen(ctx, playerID, t)
	t.Wake()
	return out.Values(), nil
}
