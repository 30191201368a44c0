package push

import (
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/chat"
	"github.com/parlor/parlor/internal/outbox"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

const (
	// longTurn is the shortest turn whose deadline is reminded of, when a quarter of it is left.
	longTurn  = time.Hour
	maxNotice = 12 * time.Hour
)

// Recording returns the work that stores the alerts of a change, or nil if it calls for none.
func (s *Service) Recording(change play.Change) store.Work {
	return s.recording(change.After.PlayerIDs(), func(playerID string) []alert { return alertsOf(change, playerID) })
}

// RecordingMessage is [Service.Recording] for a line of chat.
func (s *Service) RecordingMessage(sent chat.Sent) store.Work {
	return s.recording(sent.ReaderIDs, func(string) []alert {
		return []alert{{Game: sent.Game.Facts().ID, Reason: wrote, At: sent.SentAt.UnixMilli(), Seat: sent.Seat, Message: sent.Number}}
	})
}

func (s *Service) devicesOf(ctx context.Context, tx *ent.Client, playerID string) ([]string, error) {
	if deviceIDs, isKnown := s.roster.devicesOf(playerID); isKnown {
		return deviceIDs, nil
	}
	return store.Select[string](ctx, tx, `SELECT p.id FROM sessions s JOIN push_subscriptions p ON p.session_id = s.id WHERE s.player_id = $1`, playerID)
}

// recording leaves a job for each alert and each device of its player.
func (s *Service) recording(playerIDs []string, alertsFor func(playerID string) []alert) store.Work {
	due := map[string][]alert{}
	for _, playerID := range playerIDs {
		if s.mayAlert(playerID) {
			if alerts := alertsFor(playerID); len(alerts) > 0 {
				due[playerID] = alerts
			}
		}
	}
	if len(due) == 0 {
		return nil
	}
	return func(ctx context.Context, tx *ent.Client) error {
		for playerID, alerts := range due {
			deviceIDs, err := s.devicesOf(ctx, tx, playerID)
			if err == nil {
				err = addJobs(ctx, tx, alerts, deviceIDs...)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}

func addJobs(ctx context.Context, tx *ent.Client, alerts []alert, deviceIDs ...string) error {
	for _, deviceID := range deviceIDs {
		for _, a := range alerts {
			job, err := a.job(deviceID)
			if err == nil {
				err = outbox.Add(ctx, tx, job)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// alertsOf returns what a change means for one of the game's players.
func alertsOf(change play.Change, playerID string) (alerts []alert) {
	game := change.After.For(playerID)
	facts := game.Facts()
	if facts.Deleted || isAtOneScreen(game) {
		return nil
	}
	if change.Cause == play.Created && facts.IsArranged() && isInvited(game) {
		opponent := slices.IndexFunc(game.Seats(), func(seat play.Seat) bool { return !seat.IsMine })
		return []alert{{Game: facts.ID, Reason: paired, At: facts.UpdatedAt.UnixMilli(), Seat: opponent + 1}}
	}
	if why := reasonOf(change, game); why != "" {
		a := alert{Game: facts.ID, Reason: why, At: facts.UpdatedAt.UnixMilli(), Seat: change.Seat}
		if isOnTurn(game) {
			a.Position = facts.PlayedAt.UnixMilli()
		}
		alerts = append(alerts, a)
	}
	if change.Cause == play.Created || !game.Deadline().Equal(change.Before.Deadline()) {
		alerts = append(alerts, reminderOf(game)...)
	}
	return alerts
}

// reasonOf says why the viewer of the game after a change should hear of it, or returns "".
func reasonOf(change play.Change, game play.View) reason {
	if change.Seat == 0 {
		return ""
	}
	seats, before := game.Seats(), change.Before.Seats()
	actor, mine := seats[change.Seat-1], slices.IndexFunc(seats, isMine)
	why := reasonFor(change)
	switch {
	case why == timedOut && actor.IsMine && (hasCompany(seats, before) || turnLength(change.Before) >= longTurn):
		return why
	// The computer answers at once, so its opponent is still there.
	case actor.IsMine || before[mine].Result != "" || !hasCompany(seats, before):
		return ""
	case why == invited && seats[mine].IsReserved,
		why == declined && actor.DeclinedBy.ID != "" && !seats[mine].IsReserved,
		why == tookBack && change.Before.Turn() == mine+1,
		isOnTurn(game), game.Facts().Status == play.Finished:
		return why
	}
	return ""
}

func reasonFor(change play.Change) reason {
	switch change.Cause {
	case play.Created:
		return invited
	case play.Left:
		return declined
	case play.Joined:
		return started
	case play.Moved:
		return moved
	case play.TookBack:
		return tookBack
	case play.Forfeited:
		// A turn that has run out is settled before anything else can happen to its game.
		if deadline := change.Before.Deadline(); !deadline.IsZero() && !deadline.After(change.After.Facts().UpdatedAt) {
			return timedOut
		}
		return resigned
	}
	return ""
}

// hasCompany reports whether another person was still playing in one of these seats before a change.
func hasCompany(seats, before []play.Seat) bool {
	for i, seat := range seats {
		if !seat.IsMine && seat.Bot == "" && before[i].Result == "" {
			return true
		}
	}
	return false
}

func isMine(seat play.Seat) bool { return seat.IsMine }

func isOnTurn(game play.View) bool { return game.Turn() != 0 && game.Seats()[game.Turn()-1].IsMine }

// isAtOneScreen reports whether the viewer moves for several seats, and for every person in the game.
func isAtOneScreen(game play.View) bool {
	people := slices.DeleteFunc(game.Seats(), func(seat play.Seat) bool { return seat.Bot != "" })
	return len(people) > 1 && !slices.ContainsFunc(people, func(seat play.Seat) bool { return !seat.IsMine })
}

// turnLength is the time from the last move to the deadline, or 0 if no clock is running.
func turnLength(game play.View) time.Duration {
	if game.Deadline().IsZero() {
		return 0
	}
	return game.Deadline().Sub(game.Facts().PlayedAt).Round(time.Second)
}

// reminderOf returns the reminder that a game's viewer is due on this turn, if any.
func reminderOf(game play.View) []alert {
	length := turnLength(game)
	if length < longTurn || !isOnTurn(game) {
		return nil
	}
	notice := min(length/4, maxNotice)
	return []alert{{Game: game.Facts().ID, Reason: reminded, At: game.Deadline().Add(-notice).UnixMilli(), Notice: notice}}
}

// remindOfRunningTurns gives a new device the reminders of the turns that began before it subscribed.
func (s *Service) remindOfRunningTurns(ctx context.Context, playerID, deviceID string) error {
	unfinished, err := s.unfinished(ctx, playerID)
	var reminders []alert
	for _, game := range slices.DeleteFunc(unfinished, isAtOneScreen) {
		reminders = append(reminders, reminderOf(game)...)
	}
	// A reminder that is due already would greet the player who has just turned alerts on.
	reminders = slices.DeleteFunc(reminders, func(a alert) bool { return a.At <= s.opts.Now().UnixMilli() })
	if err != nil || len(reminders) == 0 {
		return err
	}
	return s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error { return addJobs(ctx, tx, reminders, deviceID) })
}
