package play

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/parlor/parlor/engine"
)

// Template is the settings that an [Event] keeps for its games.
type Template struct {
	Settings Settings
	// State is a spectator's view of such a game before it begins, in the game's own [engine.View] type.
	State any
}

// storedTemplate keeps the options as a match that never starts. The rules can read that in any
// later release, and give its options back as they do for a rematch.
type storedTemplate struct {
	Kind          string     `json:"kind"`
	Listed        bool       `json:"listed"`
	TurnSeconds   *int       `json:"turnSeconds"`
	Clock         *GameClock `json:"clock"`
	FreeFirstTurn bool       `json:"freeFirstTurn"`
	Snapshot      []byte     `json:"snapshot"`
}

// TemplateForTwo checks the settings of a game for two people, and returns them for [Reader.Template].
func (s *Service) TemplateForTwo(settings Settings) ([]byte, error) {
	rules, _, err := s.factsOf(settings)
	if err == nil {
		_, err = rules.Seating(settings.Options)
	}
	if err != nil {
		return nil, err
	}
	match, err := rules.New(settings.Options, 2, engine.Seed{})
	if err == nil {
		// Rules refuse this where one seat brings the puzzle, so that the seats are not alike.
		_, err = match.Rematch()
	}
	if err != nil || len(settings.Invite)+len(settings.SeatNames) > 0 || settings.Opponents != nil && !slices.Equal(settings.Opponents, []Opponent{Human}) {
		return nil, engine.Invalid("game", "Choose a game that two people play against each other, and invite nobody.").Because("NOT_A_GAME_FOR_TWO")
	}
	snapshot, err := match.Save()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedTemplate{
		Kind: settings.Kind, Listed: settings.Listed, TurnSeconds: settings.TurnSeconds, Clock: settings.Clock,
		FreeFirstTurn: settings.FreeFirstTurn, Snapshot: snapshot,
	})
}

// Template reads what [Service.TemplateForTwo] wrote.
func (r *Reader) Template(encoded []byte) (Template, error) {
	var stored storedTemplate
	if err := json.Unmarshal(encoded, &stored); err != nil {
		return Template{}, err
	}
	rules, ok := r.rules[stored.Kind]
	if !ok {
		return Template{}, fmt.Errorf("a template %w: its kind is %q", errUnreadable, stored.Kind)
	}
	match, err := rules.Load(stored.Snapshot)
	if err != nil {
		return Template{}, err
	}
	options, err := match.Rematch()
	return Template{State: match.View(engine.Spectator), Settings: Settings{
		Kind: stored.Kind, Options: options, Listed: stored.Listed, TurnSeconds: stored.TurnSeconds, Clock: stored.Clock,
		FreeFirstTurn: stored.FreeFirstTurn,
	}}, err
}
