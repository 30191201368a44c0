package enginetest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/parlor/parlor/engine"
)

const (
	longestGame  = 2000
	mostAttempts = 10000
	// One move in this many is a bot's, or in a game with forfeits, a forfeit.
	botOdds, forfeitOdds = 10, 6
)

// playout is one game, played twice in step.
type playout[O, P, H, S, M any] struct {
	Subject[O, P, H, S, M]
	game     engine.Game
	random   *rand.Rand
	seats    int
	forfeits bool

	// live stays in memory, and twin is saved and loaded after every step.
	live, twin engine.Match
	// saved is the snapshot of both.
	saved []byte
	moves int
	// earlier has the state before each move that still stands.
	earlier [][]byte
}

// step is something that happens to a match.
type step func(engine.Match) (engine.Match, error)

func (p *playout[O, P, H, S, M]) run(options O, seed engine.Seed) error {
	if err := p.advance(func(engine.Match) (engine.Match, error) { return p.game.New(options, p.seats, seed) }); err != nil {
		return err
	}
	if err := p.advance(func(m engine.Match) (engine.Match, error) { return m.Start(), nil }); err != nil {
		return err
	}
	var before engine.Standing
	for ; p.moves < longestGame; p.moves++ {
		standing := p.live.Standing()
		if err := errors.Join(checkStanding(before, standing, p.seats), p.checkState()); err != nil {
			return err
		}
		if standing.Over() {
			return p.checkRematch()
		}
		if err := p.act(standing); err != nil {
			return err
		}
		before = standing
	}
	return errors.New("the game does not end")
}

func (p *playout[O, P, H, S, M]) act(standing engine.Standing) error {
	if seat := 1 + p.random.IntN(p.seats); p.forfeits && standing.Seats[seat-1].Result == "" && p.random.IntN(forfeitOdds) == 0 {
		return p.forfeit(seat)
	}
	if helped, err := p.help(standing); helped || err != nil {
		return err
	}
	if p.game.HasBots() && p.random.IntN(botOdds) == 0 {
		level := []engine.Level{engine.Beginner, engine.Easy, engine.Medium, engine.Hard}[p.random.IntN(4)]
		move, err := p.live.Choose(context.Background(), level, p.random)
		if err == nil {
			err = p.play(standing.Turn, move)
		}
		if err != nil {
			return fmt.Errorf("the %s bot chose %+v: %w", level, move, err)
		}
		return nil
	}
	view, _ := p.live.View(standing.Turn).(engine.View[P, H])
	for range mostAttempts {
		move := p.RandomMove(view, p.random)
		if err := p.checkRefusalHidesSecrets(standing.Turn, move); err != nil {
			return err
		}
		switch err := p.play(standing.Turn, move); {
		case err == nil:
			return nil
		case engine.CodeOf(err) == "":
			return fmt.Errorf("playing %+v: %w", move, err)
		case err.Error() == "":
			return fmt.Errorf("the refusal of %+v has no message", move)
		}
	}
	return errors.New("RandomMove finds no legal move")
}

func (p *playout[O, P, H, S, M]) forfeit(seat int) error {
	reason := []engine.EndReason{engine.Resigned, engine.TimedOut}[p.random.IntN(2)]
	if err := p.advance(func(m engine.Match) (engine.Match, error) { return m.Forfeit(seat, reason) }); err != nil {
		return err
	}
	if after := p.live.Standing(); len(after.Seats) != p.seats || after.Seats[seat-1].Result != engine.Lost {
		return fmt.Errorf("seat %d forfeited but has not lost", seat)
	}
	return nil
}

// play gives the twin the move as the move log would.
func (p *playout[O, P, H, S, M]) play(seat int, move any) error {
	encoded, err := json.Marshal(move)
	if err != nil {
		return fmt.Errorf("encoding the move: %w", err)
	}
	var logged M
	if err := json.Unmarshal(encoded, &logged); err != nil {
		return fmt.Errorf("decoding the move: %w", err)
	}
	before := p.saved
	err = p.advance(func(m engine.Match) (engine.Match, error) {
		if m == p.twin {
			return m.Play(seat, logged)
		}
		return m.Play(seat, move)
	})
	if err == nil {
		p.earlier = append(p.earlier, before)
	}
	return err
}

// advance takes a step in both matches. If the rules refuse it, that is the error, and neither moves on.
func (p *playout[O, P, H, S, M]) advance(take step) error {
	live, refusal := take(p.live)
	twin, twinRefusal := take(p.twin)
	if p.live != nil {
		if again, err := p.live.Save(); err != nil || !bytes.Equal(again, p.saved) {
			return fmt.Errorf("the rules modified the state they were given, to %s", again)
		}
	}
	if outcome, twinOutcome := fmt.Sprint(refusal), fmt.Sprint(twinRefusal); outcome != twinOutcome {
		return fmt.Errorf("a save and load changed the refusal from %q to %q", outcome, twinOutcome)
	}
	if refusal != nil {
		return refusal
	}
	saved, err := live.Save()
	if err != nil {
		return fmt.Errorf("saving: %w", err)
	}
	if twinSaved, err := twin.Save(); err != nil || !bytes.Equal(saved, twinSaved) {
		return fmt.Errorf("the same seed and moves gave both %s and %s", saved, twinSaved)
	}
	if twin, err = p.game.Load(saved); err != nil {
		return err
	}
	p.live, p.twin, p.saved = live, twin, saved
	return p.checkTwin()
}
