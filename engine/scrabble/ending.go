package scrabble

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
)

// Table names the table of top scores that the winner of a game in English may enter.
const Table = "SCRABBLE"

// TableOf names the table of top scores for games in the language of a word list: [Table] for "en", or one such as "SCRABBLE_ES".
func TableOf(language string) string {
	if language == "en" {
		return Table
	}
	return Table + "_" + strings.ToUpper(language)
}

// idleRounds is how many full rounds without a play end a game.
const idleRounds = 3

// Standing says whose turn it is, the scores, and who has won or lost.
func (Rules) Standing(public Public) engine.Standing {
	seats := make([]engine.SeatStanding, len(public.RackSizes))
	scores := make([]int, len(seats))
	for i := range seats {
		seats[i].Score = &scores[i]
	}
	for _, turn := range public.Turns {
		scores[turn.Seat-1] = turn.Total
	}
	contenders, result := public.playing(), engine.Result("")
	if public.End != "" {
		contenders, result = public.leaders(), engine.Won
		if len(contenders) > 1 {
			result = engine.Drawn
		}
	}
	for i := range seats {
		seats[i].Result = engine.Lost
	}
	for _, seat := range contenders {
		seats[seat-1].Result = result
	}
	standing := engine.Standing{Turn: public.OnTurn, MidTurn: public.challengerKeptTurn(), End: public.End, Seats: seats, Table: TableOf(public.tileSet().Language())}
	switch {
	case public.End == "":
	case public.Casual:
		standing.Unranked = "A casual game does not go on the table of top scores."
	case public.End != engine.Completed:
		standing.Unranked = "Only a game that was played to its end goes on the table of top scores."
	case scores[contenders[0]-1] <= 0:
		standing.Unranked = "Only a score above zero goes on the table of top scores."
	}
	return standing
}

// leaders returns the seats still playing that have the highest score, and among those the highest before adjustments.
func (p Public) leaders() []int {
	compare := func(a, b int) int {
		return cmp.Or(p.score(a)-p.score(b), p.adjustment(b)-p.adjustment(a))
	}
	playing := p.playing()
	best := slices.MaxFunc(playing, compare)
	return slices.DeleteFunc(playing, func(seat int) bool { return compare(seat, best) < 0 })
}

func (p Public) score(seat int) int {
	for _, turn := range slices.Backward(p.Turns) {
		if turn.Seat == seat {
			return turn.Total
		}
	}
	return 0
}

func (p Public) adjustment(seat int) (points int) {
	for _, turn := range p.Turns {
		if turn.Seat == seat && (turn.Kind == TurnRackPenalty || turn.Kind == TurnRackBonus) {
			points += turn.Score
		}
	}
	return points
}

// playing returns, in order, the seats that have neither resigned nor run out of time.
func (p Public) playing() []int {
	seats := make([]int, len(p.RackSizes))
	for i := range seats {
		seats[i] = i + 1
	}
	for _, turn := range p.Turns {
		if turn.Kind.isForfeit() {
			seats = slices.DeleteFunc(seats, func(seat int) bool { return seat == turn.Seat })
		}
	}
	return seats
}

// others returns the other seats still playing, in the order in which they move after this one.
func (p Public) others(seat int) []int {
	others := slices.DeleteFunc(p.playing(), func(other int) bool { return other == seat })
	next, _ := slices.BinarySearch(others, seat)
	return slices.Concat(others[next:], others[:next])
}

// leads returns a seat's score less that of each of the [Public.others].
func (p Public) leads(seat int) []int {
	leads := p.others(seat)
	for i, other := range leads {
		leads[i] = p.score(seat) - p.score(other)
	}
	return leads
}

// idleTurns counts a seat's turns since the last play that is on the board.
func (p Public) idleTurns(seat int) (count int) {
	for i, turn := range slices.Backward(p.Turns) {
		if turn.Kind == TurnPlay && (i+1 == len(p.Turns) || p.Turns[i+1].Kind != TurnWithdrawn) {
			break
		}
		if turn.Seat == seat && (turn.Kind.isMove() || turn.Kind == TurnChallengeLost && p.Challenges == Double) {
			count++
		}
	}
	return count
}

// lastIdleTurn reports whether one more pass or exchange completes the idle turns of the seat on turn.
func (p Public) lastIdleTurn() bool { return p.idleTurns(p.OnTurn) >= idleRounds-1 }

func (p Public) stalled() bool {
	return !slices.ContainsFunc(p.playing(), func(seat int) bool { return p.idleTurns(seat) < idleRounds })
}

// PassEndsGame reports whether the game ends if the seat on turn passes or exchanges.
func (p Public) PassEndsGame() bool {
	if p.LastPlayWentOut() {
		return true
	}
	if p.OnTurn == 0 || !p.lastIdleTurn() {
		return false
	}
	p.Turns = append(slices.Clip(p.Turns), Turn{Seat: p.OnTurn, Kind: TurnPass})
	return p.stalled()
}

// wentOut reports whether a seat that is still playing has used its last tile.
func (d *draft) wentOut() bool {
	return d.Secret.Bag == "" && slices.ContainsFunc(d.Public.playing(), func(seat int) bool { return d.rack(seat) == "" })
}

// settleRacks ends the game: everyone loses the value of their rack, and a seat that went out gains the sum.
func (d *draft) settleRacks() {
	set, wentOut, leftover := d.Public.set(), 0, ""
	for _, seat := range d.Public.playing() {
		rack := d.rack(seat)
		if rack == "" {
			wentOut = seat
			continue
		}
		leftover = tidy(set, leftover+rack)
		d.log(Turn{Seat: seat, Kind: TurnRackPenalty, Leftover: rack, Score: -set.Value(set.Count(rack))})
	}
	if wentOut != 0 {
		d.log(Turn{Seat: wentOut, Kind: TurnRackBonus, Leftover: leftover, Score: set.Value(set.Count(leftover))})
	}
	d.end(engine.Completed)
}

// ChargeOvertime takes 10 points off for each minute begun.
func (Rules) ChargeOvertime(state State, seat, seconds int) State {
	const minute, pointsForEach = 60, 10
	game := edit(state)
	game.log(Turn{Seat: seat, Kind: TurnTimePenalty, Score: -pointsForEach * ((seconds + minute - 1) / minute)})
	return State(game)
}

func (d *draft) end(reason engine.EndReason) {
	d.reveal(0)
	d.Public.OnTurn, d.Public.End = 0, reason
}
