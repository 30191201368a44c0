package engine

import (
	"encoding/json"
	"fmt"
)

// Upgrader is implemented by the [Rules] of a game whose state was once stored in another form.
// Each game numbers its own formats from 1, and its newest is one more than it has upgrades.
type Upgrader interface {
	// Upgrades lists the steps in order: the first takes format 1 to 2. A released step never changes.
	Upgrades() []Upgrade
}

// Upgrade rewrites the JSON of a stored state as the next format has it.
type Upgrade func(state *State[json.RawMessage, json.RawMessage, json.RawMessage]) error

type snapshot[P, H, S any] struct {
	Format int    `json:"format"`
	Seed   []byte `json:"seed"`
	Steps  int    `json:"steps"`
	State[P, H, S]
}

func (g *game[O, P, H, S, M]) format() int { return len(g.upgrades) + 1 }

func (m *match[O, P, H, S, M]) Save() ([]byte, error) {
	return json.Marshal(snapshot[P, H, S]{Format: m.game.format(), Seed: m.seed[:], Steps: m.steps, State: m.state})
}

func (g *game[O, P, H, S, M]) Load(encoded []byte) (loaded Match, err error) {
	// Rules trust the states they made, so a damaged one can make them panic.
	defer func() {
		if cause := recover(); cause != nil {
			loaded, err = nil, fmt.Errorf("a %s snapshot is damaged: %v", g.kind, cause)
		}
	}()
	// Nearly every snapshot is in the newest format, and is read once.
	var saved snapshot[P, H, S]
	if err = json.Unmarshal(encoded, &saved); err != nil || saved.Format != g.format() {
		saved = snapshot[P, H, S]{}
		if encoded, err = g.upgrade(encoded); err == nil {
			err = json.Unmarshal(encoded, &saved)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("reading a %s snapshot: %w", g.kind, err)
	}
	if len(saved.Seed) != len(Seed{}) {
		return nil, fmt.Errorf("a %s snapshot has a seed of %d bytes", g.kind, len(saved.Seed))
	}
	return g.at(saved.State, Seed(saved.Seed), saved.Steps), nil
}

// upgrade brings a snapshot to the newest format.
func (g *game[O, P, H, S, M]) upgrade(encoded []byte) ([]byte, error) {
	var saved snapshot[json.RawMessage, json.RawMessage, json.RawMessage]
	if err := json.Unmarshal(encoded, &saved); err != nil {
		return nil, err
	}
	if saved.Format < 1 || saved.Format > g.format() {
		return nil, fmt.Errorf("it has format %d, and this version reads 1 to %d", saved.Format, g.format())
	}
	for _, step := range g.upgrades[saved.Format-1:] {
		if err := step(&saved.State); err != nil {
			return nil, fmt.Errorf("upgrading format %d: %w", saved.Format, err)
		}
		saved.Format++
	}
	return json.Marshal(saved)
}
