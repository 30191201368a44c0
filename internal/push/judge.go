package push

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	subrow "github.com/parlor/parlor/ent/pushsubscription"
	"github.com/parlor/parlor/internal/outbox"
	"github.com/parlor/parlor/internal/people"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/sentence"
)

// deliver does a job of the outbox.
func (s *Service) deliver(ctx context.Context, payload []byte) error {
	var a alert
	if err := json.Unmarshal(payload, &a); err != nil {
		return err
	}
	device, err := s.opts.Store.Read.PushSubscription.Query().Where(subrow.ID(a.Device)).WithSession().Only(ctx)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	// The host may have taken a service off the list since the browser subscribed.
	session := device.Edges.Session
	if session == nil || session.ExpiresAt <= s.opts.Now().UnixMilli() || !s.opts.Services.allow(device.Endpoint) {
		return nil
	}
	shown, err := s.judge(ctx, a, session.PlayerID, sentence.Language(device.Language))
	if shown == nil || err != nil {
		return err
	}
	if shown.Waiting, err = s.countWaiting(ctx, session.PlayerID); err != nil {
		return err
	}
	return s.send(ctx, device, shown)
}

// judge returns what to show a player, or nil if an alert is not for them or is no longer news.
func (s *Service) judge(ctx context.Context, a alert, playerID string, spoken sentence.Language) (*notification, error) {
	if a.Reason == reminded {
		// An outage that has only just ended has yet to move the deadline.
		if err := s.opts.Clock.Beat(ctx); err != nil {
			return nil, err
		}
	}
	game, err := s.opts.Games.Get(ctx, playerID, a.Game)
	if engine.CodeOf(err) == refusal.GameNotFound {
		return nil, nil
	}
	if err != nil || !s.stillHolds(a, game) {
		return nil, err
	}
	if a.Reason == reminded {
		due := game.Deadline().Add(-a.Notice)
		if due.After(s.opts.Now()) {
			return nil, outbox.Postponed(due)
		}
		a.At = due.UnixMilli()
	} else if a.Reason != paired {
		if blocked, err := people.BlockedBy(ctx, s.opts.Store.Read, playerID); slices.Contains(blocked, actorOf(a, game).ID) || err != nil {
			return nil, err
		}
	}
	var message string
	if a.Reason == wrote {
		if message, err = s.opts.Chat.UnreadText(ctx, a.Game, playerID, a.Message); message == "" || err != nil {
			return nil, err
		}
	}
	if seen, err := s.hasSeen(ctx, playerID, a, game.Facts()); seen || err != nil {
		return nil, err
	}
	return s.word(a, game, message, spoken), nil
}

// stillHolds reports whether the game as it is now bears an alert out to its viewer.
func (s *Service) stillHolds(a alert, game play.View) bool {
	switch a.Reason {
	case invited, paired:
		return isInvited(game)
	case declined:
		return game.IsSeated() && actorOf(a, game).ID != ""
	case reminded:
		return isOnTurn(game) && game.Deadline().After(s.opts.Now())
	}
	return game.IsSeated() && (a.Position == 0 || game.Facts().PlayedAt.Equal(time.UnixMilli(a.Position)))
}

func isInvited(game play.View) bool {
	return slices.ContainsFunc(game.Seats(), func(seat play.Seat) bool { return seat.IsMine && seat.IsReserved })
}

// countWaiting counts the games that wait for a player's move or answer, as the web app does.
func (s *Service) countWaiting(ctx context.Context, playerID string) (count int, err error) {
	unfinished, err := s.unfinished(ctx, playerID)
	for _, game := range unfinished {
		if isInvited(game) || isOnTurn(game) && slices.ContainsFunc(game.Seats(), func(seat play.Seat) bool { return !seat.IsMine }) {
			count++
		}
	}
	return count, err
}

// unfinished returns a player's unfinished games as they see them.
func (s *Service) unfinished(ctx context.Context, playerID string) (views []play.View, err error) {
	versions, err := s.opts.Games.Unfinished(ctx, []string{playerID})
	if err != nil {
		return nil, err
	}
	found, err := s.opts.Games.Many(ctx, slices.Collect(maps.Keys(versions[playerID])))
	for _, game := range found {
		views = append(views, game.For(playerID))
	}
	return views, err
}
