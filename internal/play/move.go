package play

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	moverow "github.com/parlor/parlor/ent/move"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
)

const maxKeyLength = 128

// The actions in the log. That of a forfeit is its [engine.EndReason].
const (
	actionPlay     = "PLAY"
	actionTakeBack = "TAKE_BACK"
	actionHint     = "HINT"
	actionOvertime = "OVERTIME"
)

// Request says who moves in which game, and under which of the two optional guards.
type Request struct {
	GameID          string
	CallerID        string
	ExpectedVersion *int
	IdempotencyKey  *string
}

// logEntry is a line of a game's log.
type logEntry struct {
	seat    int
	action  string
	payload []byte
	hand    []byte
	actorID string
	key     *string
}

func (e logEntry) cause() Cause {
	switch e.action {
	case actionPlay:
		return Moved
	case actionTakeBack:
		return TookBack
	case actionHint:
		return Hinted
	}
	return Forfeited
}

// Move makes a move, of the game's own type, for the caller's seat.
func (s *Service) Move(ctx context.Context, request Request, move any) (View, error) {
	payload, err := json.Marshal(move)
	if err != nil {
		return View{}, err
	}
	return s.act(ctx, request, logEntry{action: actionPlay, payload: payload}, playing(move))
}

// Resign takes the caller's seat out of the game.
func (s *Service) Resign(ctx context.Context, request Request) (View, error) {
	return s.act(ctx, request, logEntry{action: string(engine.Resigned)}, forfeit(engine.Resigned))
}

// action is what a seat does to a game's match.
type action func(current *game, seat int) (engine.Match, error)

func playing(move any) action {
	return func(current *game, seat int) (engine.Match, error) { return current.match.Play(seat, move) }
}

func forfeit(reason engine.EndReason) action {
	return func(current *game, seat int) (engine.Match, error) { return current.match.Forfeit(seat, reason) }
}

var errRepeat = errors.New("the move was made before")

// act is actAs for the seat that the caller sees the game from.
func (s *Service) act(ctx context.Context, request Request, entry logEntry, do action) (View, error) {
	return s.actAs(ctx, request, (*game).seatOf, entry, do)
}

// actAs checks the caller and the guards, in the order that the schema promises, and then acts.
func (s *Service) actAs(ctx context.Context, request Request, seatOf func(*game, string) int, entry logEntry, do action) (View, error) {
	if err := CheckKey(request.IdempotencyKey); err != nil {
		return View{}, err
	}
	entry.actorID, entry.key = request.CallerID, request.IdempotencyKey
	after, err := s.update(ctx, request.GameID, func(current *game, fresh bool) (*edit, error) {
		if entry.seat = seatOf(current, request.CallerID); entry.seat == engine.Spectator {
			return nil, notSeated(request.CallerID)
		}
		// A first try skips this read: a repeat then fails on the log's unique key and comes back fresh.
		if fresh && entry.key != nil {
			if err := s.checkRepeat(ctx, current, entry); err != nil {
				return nil, err
			}
		}
		if request.ExpectedVersion != nil && *request.ExpectedVersion != current.Version {
			return nil, staleVersion(current)
		}
		if current.Status == Waiting {
			return nil, engine.Refuse(refusal.GameNotStarted, "This game is still waiting for players.").Because("GAME_NOT_STARTED")
		}
		return s.apply(current, entry, do)
	})
	if errors.Is(err, errRepeat) {
		return s.games.Get(ctx, request.CallerID, request.GameID)
	}
	return View{after, request.CallerID}, err
}

// apply runs the rules and returns the edit with its lines of the log.
func (s *Service) apply(current *game, entry logEntry, do action) (*edit, error) {
	match, err := do(current, entry.seat)
	if err != nil {
		return nil, err
	}
	if hand := current.match.Hand(entry.seat); hand != nil {
		if entry.hand, err = json.Marshal(hand); err != nil {
			return nil, err
		}
	}
	e, next := s.edit(current, entry.cause(), entry.seat)
	e.lines = []logEntry{entry}
	standing := match.Standing()
	if e.Cause == Hinted || standing.MidTurn && next.Clock.isSet() {
		// The turn goes on, and so does its time.
		next.match = match
		return e, nil
	}
	next.freeTurns &^= seatBit(entry.seat)
	// Resigning off turn does not give the seat on turn more time.
	newTurn := entry.seat == current.turn() || standing.Turn != current.turn()
	if newTurn && next.Clock.isSet() {
		next.pressClock(e.Cause, entry.seat)
	}
	if next.advance(match, newTurn); standing.Over() {
		return e, e.chargeOvertime()
	}
	return e, nil
}

func (s *Service) checkRepeat(ctx context.Context, g *game, entry logEntry) error {
	earlier, err := s.opts.Store.Read.Move.Query().
		Where(moverow.GameID(g.row), moverow.Actor(entry.actorID), moverow.IdempotencyKey(*entry.key)).Only(ctx)
	switch {
	case ent.IsNotFound(err):
		return nil
	case err != nil:
		return err
	case earlier.Action != entry.action || !bytes.Equal(earlier.Payload, entry.payload):
		return KeyReused()
	}
	return errRepeat
}

// CheckKey refuses an idempotency key that cannot be stored. Nil is no key.
func CheckKey(key *string) error {
	if key != nil && (*key == "" || utf8.RuneCountInString(*key) > maxKeyLength || !names.IsPlainText(*key)) {
		return engine.Invalid("idempotencyKey", "An idempotency key is 1 to %d characters, without control characters.", maxKeyLength).Because(engine.BadRequest)
	}
	return nil
}

// KeyReused refuses a request whose idempotency key was used for another.
func KeyReused() error {
	return engine.Refuse(refusal.IdempotencyKeyReused, "This idempotency key was used for a different request. Use a new one.").Because(engine.BadRequest)
}

func staleVersion(current *game) error {
	refused := engine.Refuse(refusal.StaleVersion, "The game has moved on. Look at it again, then repeat your move.").Because("STALE_VERSION")
	refused.Details = map[string]any{"version": current.Version}
	return refused
}

func notSeated(callerID string) error {
	if callerID == "" {
		return engine.Refuse(refusal.Unauthenticated, "This game belongs to its players. Sign in as one of them.").Because("SIGN_IN_AS_PLAYER")
	}
	return engine.Refuse(refusal.Forbidden, "You have no seat in this game, but you can watch it.").Because("NOT_SEATED")
}
