package push

import (
	_ "embed"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/sentence"
)

//go:embed sentences.json
var translations string

var sentences = sentence.NewCatalog(translations)

// maxQuoted characters of a message are more than a notification shows.
const maxQuoted = 140

// notification is what a browser is sent. docs/api.md describes it.
type notification struct {
	GameID   string            `json:"gameId"`
	Title    string            `json:"title"`
	Body     string            `json:"body"`
	Language sentence.Language `json:"language"`
	Waiting  int               `json:"waiting"`
}

// actorOf returns the player who caused an alert. The computer has no id.
func actorOf(a alert, game play.View) auth.Player {
	if a.Reason == declined {
		return game.Seats()[a.Seat-1].DeclinedBy
	}
	return game.Seats()[a.Seat-1].Player
}

// actorName is a player's own text, or a sentence for somebody who has no name.
func actorName(a alert, game play.View) any {
	actor := actorOf(a, game)
	switch {
	case game.Seats()[a.Seat-1].Bot != "":
		return sentences.New("The computer", nil)
	case actor.ID == play.DeletedID:
		return sentences.New("Former player", nil)
	}
	return actor.Name
}

// word says how the game stands for its viewer, and what has happened.
func (s *Service) word(a alert, game play.View, message string, spoken sentence.Language) *notification {
	facts := game.Facts()
	var body sentence.Sentence
	if a.Reason == reminded {
		body = timeLeft(game.Deadline().Sub(s.opts.Now()))
	} else {
		body = s.deed(a, game, message)
	}
	title := headline(a, game, sentence.Args{"game": s.opts.Kinds.Of(facts.Kind).Title})
	return &notification{GameID: facts.ID, Title: title.In(spoken), Body: body.In(spoken), Language: spoken}
}

// headline goes by the game and not by the alert where it can, since it replaces an earlier one.
func headline(a alert, game play.View, args sentence.Args) sentence.Sentence {
	seats := game.Seats()
	result := seats[slices.IndexFunc(seats, isMine)].Result
	switch {
	case isOnTurn(game):
		return sentences.New("Your turn in {game}", args)
	case isInvited(game) && game.Facts().IsArranged():
		return sentences.New("Your tournament game of {game} is ready", args)
	case isInvited(game):
		return sentences.New("A game of {game}?", args)
	case a.Reason == wrote:
		return sentences.New("A message in {game}", args)
	case result == engine.Won:
		return sentences.New("You won at {game}", args)
	case result == engine.Lost:
		return sentences.New("You lost at {game}", args)
	case result == engine.Drawn:
		return sentences.New("A draw at {game}", args)
	}
	return sentences.New("Your game of {game}", args)
}

func (s *Service) deed(a alert, game play.View, message string) sentence.Sentence {
	name, facts := actorName(a, game), game.Facts()
	args := sentence.Args{"name": name}
	switch {
	case a.Reason == invited && facts.IsRematch():
		return sentences.New("{name} wants a rematch.", args)
	case a.Reason == invited:
		return sentences.New("{name} invited you to play.", args)
	case a.Reason == paired:
		return sentences.New("You play {name} in this round.", args)
	case a.Reason == declined && facts.IsRematch():
		return sentences.New("{name} declined the rematch.", args)
	case a.Reason == declined:
		return sentences.New("{name} declined the invitation.", args)
	case a.Reason == started:
		return sentences.New("{name} joined, and the game has begun.", args)
	case a.Reason == tookBack:
		return sentences.New("{name} took back a move.", args)
	case a.Reason == resigned:
		return sentences.New("{name} resigned.", args)
	case a.Reason == timedOut && game.Seats()[a.Seat-1].IsMine:
		return sentences.New("You ran out of time.", nil)
	case a.Reason == timedOut:
		return sentences.New("{name} ran out of time.", args)
	case a.Reason == wrote:
		args["message"] = shortened(message)
		return sentences.New("{name}: {message}", args)
	}
	return s.opts.Kinds.Of(facts.Kind).Tell(game.For("").State(), name)
}

func timeLeft(left time.Duration) sentence.Sentence {
	switch {
	case left >= 90*time.Minute:
		return sentences.New("You have about {hours} hours left to move.", sentence.Args{"hours": int(left.Round(time.Hour).Hours())})
	case left >= 90*time.Second:
		return sentences.New("You have {minutes} minutes left to move.", sentence.Args{"minutes": int(left.Round(time.Minute).Minutes())})
	}
	return sentences.New("Your time is nearly up.", nil)
}

func shortened(message string) string {
	letters := []rune(strings.Join(strings.Fields(message), " "))
	if len(letters) > maxQuoted {
		letters = append(letters[:maxQuoted], '…')
	}
	return string(letters)
}
