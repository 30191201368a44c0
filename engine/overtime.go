package engine

import "fmt"

// OvertimeCharger is implemented by the [Rules] of a game in which a player may go past their time, at a price.
type OvertimeCharger[Public, Hand, Secret any] interface {
	// ChargeOvertime makes a seat pay for a positive number of seconds. It is called once the game is
	// over, at most once for each seat, and may change who has won.
	ChargeOvertime(state State[Public, Hand, Secret], seat, seconds int) State[Public, Hand, Secret]
}

func (g *game[O, P, H, S, M]) HasOvertime() bool { return g.charger != nil }

func (m *match[O, P, H, S, M]) ChargeOvertime(seat, seconds int) (Match, error) {
	if m.game.charger == nil || !m.standing.Over() || seat < 1 || seat > len(m.standing.Seats) || seconds < 1 {
		return nil, fmt.Errorf("this game of %s cannot charge seat %d for %d seconds of overtime", m.game.kind, seat, seconds)
	}
	return m.next(m.game.charger.ChargeOvertime(m.state, seat, seconds)), nil
}
