package tournaments

import (
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
)

// Pairing is how a tournament decides who meets whom. These and the other strings here are stored.
type Pairing string

// The ways to pair.
const (
	RoundRobin Pairing = "ROUND_ROBIN"
	Swiss      Pairing = "SWISS"
)

// Tournament is one at one moment. It is never modified once it is handed out, and holds no secret.
type Tournament struct {
	ID      string
	Title   string
	Pairing Pairing
	Status  play.Status
	// Organiser is the zero value once their account is deleted.
	Organiser auth.Player
	CreatedAt time.Time
	Template  play.Template
	// LastRound is the round that ends the tournament, or 0 if that is not known.
	LastRound int
	// Rounds has the bouts of each round that has been started, with any bye last.
	Rounds [][]Bout
	// Standings has every entrant, best first.
	Standings []Standing
	// Running has the games of the bouts that are not decided, by their ids.
	Running map[string]play.View

	row, version int
	// written is set once a command has tried to store a change to this version.
	written bool
	// people is everyone with a row, by number. It includes those who have only asked.
	people []Entrant
}

// Entry is where a player stands with a tournament.
type Entry string

// The kinds of entry.
const (
	// Asking is a latecomer whom the organiser has yet to admit.
	Asking    Entry = "ASKING"
	Playing   Entry = "PLAYING"
	Withdrawn Entry = "WITHDRAWN"
)

// Entrant is a player's place in a tournament. It outlasts their account.
type Entrant struct {
	Number int
	Player auth.Player
	Entry  Entry
}

// Outcome is how a bout ended. It is empty until then.
type Outcome string

// The outcomes. A bye is won by First.
const (
	FirstWins  Outcome = "FIRST_WINS"
	SecondWins Outcome = "SECOND_WINS"
	Draw       Outcome = "DRAW"
	// Void counts for neither entrant.
	Void Outcome = "VOID"
)

// Results returns what an outcome means for each side. Both are empty if it means nothing.
func (o Outcome) Results() [2]engine.Result {
	switch o {
	case FirstWins:
		return [2]engine.Result{engine.Won, engine.Lost}
	case SecondWins:
		return [2]engine.Result{engine.Lost, engine.Won}
	case Draw:
		return [2]engine.Result{engine.Drawn, engine.Drawn}
	}
	return [2]engine.Result{}
}

// lostBy is the outcome in which one side loses, counting them from 0.
func lostBy(side int) Outcome { return [2]Outcome{SecondWins, FirstWins}[side] }

// Bout is two entrants who meet in a round, or one who has a bye.
type Bout struct {
	// Sides are in the order of the game's seats. The second is the zero value for a bye.
	Sides [2]Entrant
	// GameID is empty if the bout has no game, or no longer has one.
	GameID  string
	Outcome Outcome
	Awarded bool
	// Scores are set for a game that keeps them and decided the bout.
	Scores [2]*int

	row int
}

// IsBye reports whether the bout has only one side.
func (b Bout) IsBye() bool { return b.Sides[1].Number == 0 }

func (b Bout) isOpen() bool { return b.Outcome == "" }

// openBouts are all in the newest round.
func (t *Tournament) openBouts() []Bout {
	if len(t.Rounds) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Rounds[len(t.Rounds)-1]), func(b Bout) bool { return !b.isOpen() })
}

// With returns the people who have one of these kinds of entry, by number.
func (t *Tournament) With(entries ...Entry) []Entrant {
	return slices.DeleteFunc(slices.Clone(t.people), func(e Entrant) bool { return !slices.Contains(entries, e.Entry) })
}

// EntrantOf returns a player's place, or the zero value.
func (t *Tournament) EntrantOf(playerID string) Entrant {
	return t.find(func(e Entrant) bool { return e.Player.ID == playerID })
}

func (t *Tournament) entrant(number int) Entrant {
	return t.find(func(e Entrant) bool { return e.Number == number })
}

func (t *Tournament) find(matches func(Entrant) bool) Entrant {
	if i := slices.IndexFunc(t.people, matches); i >= 0 {
		return t.people[i]
	}
	return Entrant{}
}
