package play

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const (
	minTurnSeconds     = 5
	maxTurnSeconds     = 14 * 24 * 60 * 60
	maxUnfinishedGames = 500
)

// Opponent is who takes a seat of a new game: Human, Self, or an [engine.Level].
type Opponent string

// The opponents that are people.
const (
	Human Opponent = "HUMAN"
	Self  Opponent = "SELF"
)

// Settings describes a new game.
type Settings struct {
	Kind string
	// Options is of the game's own type.
	Options any
	// OptionsChosen is false if the server filled Options in. They may then differ when a request is repeated.
	OptionsChosen bool
	// Opponents is nil for the fewest that the game allows, all Human.
	Opponents   []Opponent
	Listed      bool
	TurnSeconds *int
}

// Create makes a game with the caller in seat 1, or an open table for a caller without a token.
// With an idempotency key, it is safe to repeat.
func (s *Service) Create(ctx context.Context, caller Player, settings Settings, key *string) (View, error) {
	created, err := s.plan(caller, settings)
	if err != nil {
		return View{}, err
	}
	requestHash, err := settings.hash(caller, key)
	if err != nil {
		return View{}, err
	}
	write, err := writeNew(created, key, requestHash)
	if err != nil {
		return View{}, err
	}
	if err = s.checkRoom(ctx, caller.ID); err == nil {
		err = s.opts.Store.Write(ctx, write)
	}
	if key != nil && (store.IsDuplicate(err) || engine.CodeOf(err) == refusal.LimitExceeded) {
		return s.createdBefore(ctx, caller.ID, *key, requestHash, err)
	}
	if err != nil {
		return View{}, err
	}
	s.publish(created, created)
	return View{created, caller.ID}, nil
}

// hash tells a repeat from another request with the same key. It is stored, so what it covers must not change.
func (s Settings) hash(caller Player, key *string) ([]byte, error) {
	if key == nil {
		return nil, nil
	}
	if caller.ID == "" {
		return nil, engine.Refuse(refusal.Unauthenticated, "An idempotency key for a new game needs a token. Sign in, or leave it out.")
	}
	if err := checkKey(key); err != nil {
		return nil, err
	}
	request := []any{s.Kind, s.Opponents, s.Listed, s.TurnSeconds}
	if s.OptionsChosen {
		request = append(request, s.Options)
	}
	encoded, err := json.Marshal(request)
	sum := sha256.Sum256(encoded)
	return sum[:], err
}

// createdBefore returns the game that was made with this key, or else the error that led here.
func (s *Service) createdBefore(ctx context.Context, callerID, key string, requestHash []byte, cause error) (View, error) {
	earlier, err := s.opts.Store.Read.Game.Query().Where(gamerow.CreatorID(callerID), gamerow.CreateKey(key)).Only(ctx)
	switch {
	case ent.IsNotFound(err):
		return View{}, cause
	case err != nil:
		return View{}, err
	case !bytes.Equal(earlier.CreateHash, requestHash):
		return View{}, keyReused()
	}
	return s.Get(ctx, callerID, earlier.Code)
}

// plan checks the settings and returns the game that they describe, not yet stored.
func (s *Service) plan(caller Player, settings Settings) (*game, error) {
	rules, ok := s.rules[settings.Kind]
	if !ok {
		return nil, engine.Invalid("kind", "This server has no such kind of game.")
	}
	facts := Facts{Kind: settings.Kind, Listed: settings.Listed, OpenTable: caller.ID == ""}
	if seconds := settings.TurnSeconds; seconds != nil {
		if *seconds < minTurnSeconds || *seconds > maxTurnSeconds {
			return nil, engine.Invalid("turnSeconds", "A turn can be limited to between 5 seconds and 14 days.")
		}
		facts.TurnSeconds = *seconds
	}
	seats, err := arrangeSeats(rules, caller, settings)
	if err != nil {
		return nil, err
	}
	return s.newGame(facts, caller.ID, settings.Options, seats)
}

func arrangeSeats(rules engine.Game, caller Player, settings Settings) ([]seat, error) {
	seating, err := rules.Seating(settings.Options)
	if err != nil {
		return nil, err
	}
	own, vacant := seat{occupant: taken, player: caller}, seat{occupant: free}
	if caller.ID == "" {
		if !seating.Shared {
			return nil, engine.Refuse(refusal.Unauthenticated, "This game has secrets between its players, so sign in first. A guest will do.")
		}
		own, vacant = seat{occupant: anyone}, seat{occupant: anyone}
	}
	opponents := settings.Opponents
	if opponents == nil {
		opponents = slices.Repeat([]Opponent{Human}, seating.Min-1)
	}
	seats := []seat{own}
	for _, opponent := range opponents {
		switch {
		case opponent == Human:
			seats = append(seats, vacant)
		case opponent == Self && seating.Shared:
			seats = append(seats, own)
		case opponent == Self:
			return nil, engine.Invalid("opponents", "This game cannot be played at one screen.")
		case rules.HasBots():
			seats = append(seats, seat{occupant: occupant(opponent)})
		default:
			return nil, engine.Invalid("opponents", "This game has no computer opponent.")
		}
	}
	return seats, nil
}

func (s *Service) newGame(facts Facts, creatorID string, options any, seats []seat) (*game, error) {
	var seed engine.Seed
	_, _ = rand.Read(seed[:]) // never fails
	match, err := s.rules[facts.Kind].New(options, len(seats), seed)
	if err != nil {
		return nil, err
	}
	now := s.now()
	facts.ID, facts.Status, facts.Version, facts.CreatedAt, facts.UpdatedAt = names.NewID(), Waiting, 1, now, now
	created := &game{Facts: facts, creatorID: creatorID, seats: seats, match: match}
	created.startIfFull()
	return created, nil
}

const countUnfinishedSQL = `SELECT count(DISTINCT game_id) FROM seats WHERE player_id = $1 AND status IN ('WAITING', 'IN_PROGRESS')`

// checkRoom refuses a player another unfinished game. Requests that race may pass it by a few.
func (s *Service) checkRoom(ctx context.Context, playerID string) error {
	if playerID == "" {
		return nil
	}
	unfinished, err := store.Select[int](ctx, s.opts.Store.Read, countUnfinishedSQL, playerID)
	if err == nil && unfinished[0] >= maxUnfinishedGames {
		return refusal.OverLimit("unfinishedGames", "You have %d unfinished games. Finish or delete one first.", maxUnfinishedGames)
	}
	return err
}
