package play

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
)

const maxOvertimeSeconds = 60 * 60

// GameClock is each player's time for a whole game. The zero value is no clock. Its JSON is part of a request's hash.
type GameClock struct {
	Seconds int `json:"seconds"`
	// IncrementSeconds is added after each of a player's turns.
	IncrementSeconds int `json:"incrementSeconds,omitempty"`
	// OvertimeSeconds is how far past zero a player may go, in a game that has a price for that.
	OvertimeSeconds int `json:"overtimeSeconds,omitempty"`
}

func (c GameClock) isSet() bool { return c.Seconds != 0 }

func (c GameClock) increment() time.Duration { return inSeconds(c.IncrementSeconds) }

func (c GameClock) overtime() time.Duration { return inSeconds(c.OvertimeSeconds) }

func inSeconds(count int) time.Duration { return time.Duration(count) * time.Second }

// gameClock checks the clock of a new game.
func (s Settings) gameClock(rules engine.Game) (none GameClock, err error) {
	switch c := s.Clock; {
	case c == nil:
		return none, nil
	case s.TurnSeconds != nil:
		return none, engine.Invalid("clock", "Choose a clock for the whole game or a limit for each turn, but not both.").Because("CLOCK_WITH_TURN_TIME")
	case c.Seconds < minTurnSeconds || c.Seconds > maxTurnSeconds:
		return none, engine.Invalid("clock", "A clock can be set to between 5 seconds and 14 days.").Because("CLOCK_OUT_OF_RANGE")
	case c.IncrementSeconds < 0 || c.IncrementSeconds > maxTurnSeconds:
		return none, engine.Invalid("clock", "A clock can gain between 0 seconds and 14 days after each turn.").Because("INCREMENT_OUT_OF_RANGE")
	case c.OvertimeSeconds != 0 && !rules.HasOvertime():
		return none, engine.Invalid("clock", "This game has no overtime.").Because("NO_OVERTIME")
	case c.OvertimeSeconds < 0 || c.OvertimeSeconds > maxOvertimeSeconds:
		return none, engine.Invalid("clock", "Overtime can last between 0 and 60 minutes.").Because("OVERTIME_OUT_OF_RANGE")
	}
	return *s.Clock, nil
}

// timesLeft has each seat's time as the present turn began, which is negative in overtime. It is empty without a [GameClock].
type timesLeft []time.Duration

func (c GameClock) start(seats int) timesLeft {
	if !c.isSet() {
		return nil
	}
	return slices.Repeat(timesLeft{inSeconds(c.Seconds)}, seats)
}

// encode writes milliseconds with spaces between them. They are a column of the game, so a move needs no write to its seats.
func (t timesLeft) encode() string {
	fields := make([]string, len(t))
	for i, left := range t {
		fields[i] = strconv.FormatInt(left.Milliseconds(), 10)
	}
	return strings.Join(fields, " ")
}

// decode reports whether the column has what a game with this clock needs.
func (c GameClock) decode(column string, seats int) (times timesLeft, ok bool) {
	for field := range strings.FieldsSeq(column) {
		milliseconds, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, false
		}
		times = append(times, time.Duration(milliseconds)*time.Millisecond)
	}
	return times, len(times) == len(c.start(seats))
}

// pressClock settles the times for the turn that a change ends. The game has yet to advance.
func (g *game) pressClock(cause Cause, actor int) {
	g.left = slices.Clone(g.left)
	// A turn that another player's takeback cuts short costs nothing, or that could run a clock down.
	if turn := g.turn(); g.hasDeadline() && (cause != TookBack || actor == turn) {
		untilDeadline := max(0, g.due.Sub(g.server.At(g.UpdatedAt)))
		// An outage counts from the last beat, which can be before the turn began.
		g.left[turn-1] = min(g.left[turn-1], untilDeadline-g.Clock.overtime())
	}
	switch left := &g.left[actor-1]; {
	case cause == Moved && g.seats[actor-1].occupant != computer:
		*left += g.Clock.increment()
	case cause == TookBack:
		// The increment goes back with its move, as far as that leaves time to move again.
		*left = max(*left-g.Clock.increment(), min(*left, inSeconds(minTurnSeconds)))
	}
}

// chargeOvertime makes each seat of a game that has just ended pay for the time that it is past zero.
// The log gets a line for each, so that it replays without a clock.
func (e *edit) chargeOvertime() (err error) {
	g := e.After.game
	for i, left := range g.left {
		if left >= 0 {
			continue
		}
		begun := int((-left + time.Second - 1) / time.Second)
		if g.match, err = g.match.ChargeOvertime(i+1, begun); err != nil {
			return err
		}
		e.lines = append(e.lines, logEntry{seat: i + 1, action: actionOvertime, payload: []byte(strconv.Itoa(begun))})
	}
	return nil
}
