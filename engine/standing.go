package engine

// Standing is the part of a game's progress that reads the same in every game.
type Standing struct {
	// Turn is the seat that must move. It is 0 once the game is over.
	Turn int
	// MidTurn reports whether the last move was only a part of the turn, so that it earns no time on a clock.
	MidTurn bool
	// End says why the game is over. It is empty until then.
	End EndReason
	// Seats has one entry for each seat, in order.
	Seats []SeatStanding
	// Table names the table of top scores that a winner may enter. It is empty in an unranked game.
	Table string
	// LowestFirst reports whether a lower score ranks higher on that table.
	LowestFirst bool
	// Unranked tells the winner why this result does not go on that table. It is empty if it does.
	Unranked string
}

// SeatStanding is how one seat is doing.
type SeatStanding struct {
	// Score is nil for a seat that keeps no score.
	Score *int
	// Result is empty while the seat is still playing.
	Result Result
}

// Over reports whether the game has ended.
func (s Standing) Over() bool { return s.End != "" }

// Result is how a game ended for one seat.
type Result string

// The ways a game ends for a seat.
const (
	Won   Result = "WON"
	Lost  Result = "LOST"
	Drawn Result = "DRAWN"
)

// EndReason is why a game ended, or why a seat left it.
type EndReason string

// The reasons for a game to end.
const (
	Completed EndReason = "COMPLETED"
	Resigned  EndReason = "RESIGNED"
	TimedOut  EndReason = "TIMED_OUT"
)
