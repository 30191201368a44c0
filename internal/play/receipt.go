package play

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
)

// receipt tells a repeat of the request that made a game from another request with the same key.
type receipt struct {
	key  string
	hash []byte
}

// receipt returns nil without a key.
func (s Settings) receipt(caller auth.Player, key *string) (*receipt, error) {
	if key == nil {
		return nil, nil
	}
	if caller.ID == "" {
		return nil, engine.Refuse(refusal.Unauthenticated, "An idempotency key for a new game needs a token. Sign in, or leave it out.").Because(engine.BadRequest)
	}
	if err := CheckKey(key); err != nil {
		return nil, err
	}
	hash, err := s.Hash()
	return &receipt{key: *key, hash: hash}, err
}

// Hash tells one request's settings from another's. It is stored, so they must hash the same in
// every release: a setting that is added counts only when it is not its default.
func (s Settings) Hash() ([]byte, error) {
	request := []any{s.Kind, s.Opponents, s.Listed, s.TurnSeconds}
	if s.OptionsChosen {
		request = append(request, s.Options)
	}
	if s.FreeFirstTurn {
		request = append(request, "freeFirstTurn")
	}
	if s.Clock != nil {
		request = append(request, map[string]GameClock{"clock": *s.Clock})
	}
	if len(s.Invite)+len(s.SeatNames) > 0 {
		request = append(request, map[string]string{"invite": fmt.Sprintf("%q", s.Invite), "seatNames": fmt.Sprintf("%q", s.SeatNames)})
	}
	encoded, err := json.Marshal(request)
	sum := sha256.Sum256(encoded)
	return sum[:], err
}

// createdBefore returns the game that was made with this key, or else the error that led here.
func (s *Service) createdBefore(ctx context.Context, callerID string, repeat *receipt, cause error) (View, error) {
	earlier, err := s.opts.Store.Read.Game.Query().Where(gamerow.CreatorID(callerID), gamerow.CreateKey(repeat.key)).Only(ctx)
	switch {
	case ent.IsNotFound(err):
		return View{}, cause
	case err != nil:
		return View{}, err
	case !bytes.Equal(earlier.CreateHash, repeat.hash):
		return View{}, KeyReused()
	}
	return s.games.Get(ctx, callerID, earlier.Code)
}
