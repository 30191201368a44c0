package play

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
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

// CreatedBefore is for a request to create something that has failed. If an earlier request had its
// key, it returns the row which that one made, and otherwise the failure. What a first request used
// up, or what has changed since, thus cannot refuse its repeat.
func CreatedBefore[Row any](key *string, failure error, find func(key string) (*Row, error), isSame func(*Row) bool) (*Row, error) {
	if key == nil || !store.IsDuplicate(failure) && engine.CodeOf(failure) == "" {
		return nil, failure
	}
	earlier, err := find(*key)
	switch {
	case err != nil:
		return nil, cmp.Or(ent.MaskNotFound(err), failure)
	case !isSame(earlier):
		return nil, KeyReused()
	}
	return earlier, nil
}
