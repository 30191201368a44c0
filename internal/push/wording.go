package push

import (
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/sentence"
)

// maxQuoted characters of a message are more than a notification shows.
const maxQuoted = 140

// notification is what a browser is sent. docs/api.md describes it.
type notification struct {
	GameID  string `json:"gameId"`
	Title   string `json:"title"`
	Body    string `json:"body"`
	Waiting int    `json:"waiting"`
}

// actorOf returns the player who caused an alert. The computer has a name but no id.
func actorOf(a alert, game play.View) auth.Player {
	seat := game.Seats()[a.Seat-1]
	switch {
	case a.Reason == declined:
		return seat.DeclinedBy
	case seat.Bot != "":
		return auth.Player{Name: sentence.New("The computer", nil).String()}
	}
	return seat.Player
}

// word says how the game stands for its viewer, and what has happened.
func (s *Service) word(a alert, game play.View, message string) *notification {
	facts := game.Facts()
	args := sentence.Args{"game": s.opts.Kinds.Of(facts.Kind).Title}
	var body sentence.Sentence
	if a.Reason == reminded {
		body = timeLeft(game.Deadline().Sub(s.opts.Now()))
	} else {
		body = s.deed(a, game, message)
	}
	return &notification{GameID: facts.ID, Title: sentence.New(headline(a, game), args).String(), Body: body.String()}
}

// headline goes by the game and not by the alert where it can, since it replaces an earlier one.
func headline(a alert, game play.View) string {
	seats := game.Seats()
	result := seats[slices.IndexFunc(seats, isMine)].Result
	switch {
	case isOnTurn(game):
		return "Your turn in {game}"
	case isInvited(game):
		return "A game of {game}?"
	case a.Reason == wrote:
		return "A message in {game}"
	case result == engine.Won:
		return "You won at {game}"
	case result == engine.Lost:
		return "You lost at {game}"
	case result == engine.Drawn:
		return "A draw at {game}"
	}
	return "Your game of {game}"
}

func (s *Service) deed(a alert, game play.View, message string) sentence.Sentence {
	name, facts := actorOf(a, game).Name, game.Facts()
	args := sentence.Args{"name": name}
	switch {
	case a.Reason == invited && facts.IsRematch:
		return sentence.New("{name} wants a rematch.", args)
	case a.Reason == invited:
		return sentence.New("{name} invited you to play.", args)
	case a.Reason == declined && facts.IsRematch:
		return sentence.New("{name} declined the rematch.", args)
	case a.Reason == declined:
		return sentence.New("{name} declined the invitation.", args)
	case a.Reason == started:
		return sentence.New("{name} joined, and the game has begun.", args)
	case a.Reason == resigned:
		return sentence.New("{name} resigned.", args)
	case a.Reason == timedOut && game.Seats()[a.Seat-1].IsMine:
		return sentence.New("You ran out of time.", nil)
	case a.Reason == timedOut:
		return sentence.New("{name} ran out of time.", args)
	case a.Reason == wrote:
		args["message"] = shortened(message)
		return sentence.New("{name}: {message}", args)
	}
	return s.opts.Kinds.Of(facts.Kind).Tell(game.For("").State(), name)
}

func timeLeft(left time.Duration) sentence.Sentence {
	switch {
	case left >= 90*time.Minute:
		return sentence.New("You have about {hours} hours left to move.", sentence.Args{"hours": int(left.Round(time.Hour).Hours())})
	case left >= 90*time.Second:
		return sentence.New("You have {minutes} minutes left to move.", sentence.Args{"minutes": int(left.Round(time.Minute).Minutes())})
	}
	return sentence.New("Your time is nearly up.", nil)
}

func shortened(message string) string {
	letters := []rune(strings.Join(strings.Fields(message), " "))
	if len(letters) > maxQuoted {
		letters = append(letters[:maxQuoted], '…')
	}
	return string(letters)
}
