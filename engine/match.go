package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
)

// Match is one game at one moment. It is immutable, so goroutines may share it, and a method that
// changes the game returns the next Match. Only a [Game] makes one, so methods may be added.
type Match interface {
	// Standing says whose turn it is and how each seat is doing.
	Standing() Standing
	// View returns the game's own [View] type, for a seat or a [Spectator].
	View(seat int) any
	// Hand returns a seat's hand, or nil if it has none.
	Hand(seat int) any
	// Start begins play. Call it once, when every seat is taken.
	Start() Match
	// Play makes a move of the game's own type for a seat.
	Play(seat int, move any) (Match, error)
	// Forfeit takes a seat out of the game.
	Forfeit(seat int, reason EndReason) (Match, error)
	// ChargeOvertime makes a seat of a finished game pay for the seconds that it went past its time.
	ChargeOvertime(seat, seconds int) (Match, error)
	// Undoable returns the seat of each move that could be taken back, oldest first, or why none can.
	Undoable() ([]int, error)
	// TakeBack undoes a seat's last move and all that followed it, whoever made those.
	TakeBack(seat int) (Match, error)
	// Hint helps the seat on turn. It may search, showing the search that seat's view alone.
	Hint(ctx context.Context, seat int) (Match, error)
	// Choose asks the computer for the move of the seat on turn, showing it that seat's view alone.
	Choose(ctx context.Context, level Level, random *rand.Rand) (any, error)
	// Rematch returns the options for another game like this one.
	Rematch() (any, error)
	// Save encodes the whole match, secrets included.
	Save() ([]byte, error)

	sealed()
}

type match[O, P, H, S, M any] struct {
	game     *game[O, P, H, S, M]
	state    State[P, H, S]
	standing Standing
	seed     Seed
	steps    int
}

func (g *game[O, P, H, S, M]) at(state State[P, H, S], seed Seed, steps int) Match {
	return &match[O, P, H, S, M]{game: g, state: state, standing: g.rules.Standing(state.Public), seed: seed, steps: steps}
}

func (m *match[O, P, H, S, M]) next(state State[P, H, S]) Match {
	return m.game.at(state, m.seed, m.steps+1)
}

func (m *match[O, P, H, S, M]) sealed() {}

func (m *match[O, P, H, S, M]) Standing() Standing { return m.standing }

func (m *match[O, P, H, S, M]) View(seat int) any { return m.state.View(seat) }

// View projects the state for a seat or a [Spectator].
func (s State[P, H, S]) View(seat int) View[P, H] {
	view := View[P, H]{Public: s.Public, Seat: seat}
	if seat <= Spectator {
		return view
	}
	if secret, ok := any(s.Secret).(Authored[P]); ok {
		view.Own = secret.WrittenBy(seat, s.Public)
	}
	if seat <= len(s.Hands) {
		// A copy, so that the pointer does not lead into the other hands.
		hand := s.Hands[seat-1]
		view.Hand = &hand
	}
	return view
}

func (m *match[O, P, H, S, M]) Hand(seat int) any {
	if hand := m.state.View(seat).Hand; hand != nil {
		return *hand
	}
	return nil
}

func (m *match[O, P, H, S, M]) Start() Match {
	return m.next(m.game.rules.Start(m.state, m.seed.stream(m.steps)))
}

func (m *match[O, P, H, S, M]) Play(seat int, move any) (Match, error) {
	typed, ok := move.(M)
	if !ok {
		return nil, Invalid("gameId", "That move belongs to another kind of game.").Because(BadRequest)
	}
	if err := m.onTurn(seat); err != nil {
		return nil, err
	}
	state, err := m.game.rules.Play(m.state, typed, m.seed.stream(m.steps))
	if err != nil {
		return nil, err
	}
	return m.next(state), nil
}

func (m *match[O, P, H, S, M]) Forfeit(seat int, reason EndReason) (Match, error) {
	if err := m.stillPlaying(seat); err != nil {
		return nil, err
	}
	return m.next(m.game.rules.Forfeit(m.state, seat, reason, m.seed.stream(m.steps))), nil
}

func (m *match[O, P, H, S, M]) onTurn(seat int) error {
	err := m.stillPlaying(seat)
	if err == nil && seat != m.standing.Turn {
		return Refuse(NotYourTurn, "It is not your turn yet.").Because("NOT_YOUR_TURN")
	}
	return err
}

func gameOver() error {
	return Refuse(GameOver, "This game is over. Start a new one.").Because("GAME_OVER")
}

func (m *match[O, P, H, S, M]) stillPlaying(seat int) error {
	switch {
	case m.standing.Over():
		return gameOver()
	case seat < 1 || seat > len(m.standing.Seats):
		return Invalid("seat", "This game has no seat %d.", seat).Because(BadRequest)
	case m.standing.Seats[seat-1].Result != "":
		return Refuse(GameOver, "You are out of this game, but you can watch the rest.").Because("OUT_OF_GAME")
	}
	return nil
}

func (m *match[O, P, H, S, M]) Choose(ctx context.Context, level Level, random *rand.Rand) (any, error) {
	if m.game.bot == nil {
		return nil, fmt.Errorf("%s has no computer opponent", m.game.kind)
	}
	if err := m.stillPlaying(m.standing.Turn); err != nil {
		return nil, err
	}
	return m.game.bot.Choose(ctx, m.state.View(m.standing.Turn), level, random)
}

func (m *match[O, P, H, S, M]) Rematch() (any, error) { return m.game.rules.Rematch(m.state.Public) }
