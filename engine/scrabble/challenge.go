package scrabble

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// ChallengeRule says what becomes of words outside the list. Under any rule but [Void] they may be
// played, come off if the opponent challenges them, and read as valid until then or until the end.
type ChallengeRule string

// The rules differ in what it costs to challenge a good play.
const (
	// Void refuses a play with such a word, so there is nothing to challenge.
	Void ChallengeRule = ""
	// Single makes it free.
	Single ChallengeRule = "SINGLE"
	// Double makes it cost the challenger's turn.
	Double ChallengeRule = "DOUBLE"
	// FivePoint adds five points to the play.
	FivePoint ChallengeRule = "FIVE_POINT"
)

const challengeBonus = 5

// The characters of [Secret.Verdicts].
const (
	goodWord = '+'
	badWord  = '*'
)

func (c ChallengeRule) known() bool { return c == Void || c == Single || c == Double || c == FivePoint }

// CanChallenge reports whether the seat on turn may challenge the last play.
func (p Public) CanChallenge() bool {
	return p.Challenges != Void && len(p.Turns) > 0 && p.Turns[len(p.Turns)-1].Kind == TurnPlay
}

// LastPlayWentOut reports whether the game waits only for the seat on turn to pass or to challenge.
func (p Public) LastPlayWentOut() bool { return p.CanChallenge() && slices.Contains(p.RackSizes, 0) }

// challengerKeptTurn reports whether the seat on turn has just challenged, and has still to move.
func (p Public) challengerKeptTurn() bool {
	if len(p.Turns) == 0 {
		return false
	}
	last := p.Turns[len(p.Turns)-1].Kind
	return last.IsRuling() && (last != TurnChallengeLost || p.Challenges != Double)
}

// answersLastPlay reports whether a line of a finished game comes after the play that went out.
func (p Public) answersLastPlay(line int) bool {
	is := func(kind TurnKind) func(Turn) bool { return func(turn Turn) bool { return turn.Kind == kind } }
	return !slices.ContainsFunc(p.Turns[line:], is(TurnPlay)) && slices.ContainsFunc(p.Turns[line:], is(TurnRackBonus))
}

// conceal moves the truth about a new play's words into the secret.
func (d *draft) conceal(words []Word) {
	for i, word := range words {
		verdict := badWord
		if word.Valid {
			verdict = goodWord
		}
		d.Secret.Verdicts += string(verdict)
		words[i].Valid = true
	}
}

// reveal marks the bad words in the log, from one of its lines on.
func (d *draft) reveal(from int) {
	verdicts := d.Secret.Verdicts
	if verdicts == "" {
		return
	}
	d.Public.Turns = slices.Clone(d.Public.Turns)
	for i := len(d.Public.Turns) - 1; i >= from; i-- {
		if turn := &d.Public.Turns[i]; turn.Kind == TurnPlay {
			play, first := *turn.Play, len(verdicts)-len(turn.Play.Words)
			play.Words = slices.Clone(play.Words)
			for j := range play.Words {
				play.Words[j].Valid = verdicts[first+j] == goodWord
			}
			turn.Play, verdicts = &play, verdicts[:first]
		}
	}
}

// challenge rules on the last play, and reports whether that was the challenger's turn.
func (d *draft) challenge() (turnLost bool, err error) {
	switch {
	case d.Public.Challenges == Void:
		return false, engine.Refuse(engine.Forbidden, "This game has no challenges. Every word was checked when it was played.").Because("NO_CHALLENGES")
	case !d.Public.CanChallenge():
		return false, engine.Refuse(engine.Forbidden, "You can challenge only the play just made, and only once.").Because("NOTHING_TO_CHALLENGE")
	}
	last := len(d.Public.Turns) - 1
	d.reveal(last)
	played := d.Public.Turns[last]
	switch bad := badWords(played.Play.Words); {
	case len(bad) > 0:
		d.withdraw(played)
		d.log(Turn{Seat: played.Seat, Kind: TurnWithdrawn, BadWords: strings.Join(bad, " "), Score: -played.Score})
		return false, nil
	case d.Public.Challenges == FivePoint:
		d.log(Turn{Seat: played.Seat, Kind: TurnChallengeBonus, Score: challengeBonus})
	default:
		d.log(Turn{Seat: d.Public.OnTurn, Kind: TurnChallengeLost})
	}
	return d.Public.Challenges == Double, nil
}

// withdraw returns the last play's tiles to their rack, and those drawn after it to the bag.
func (d *draft) withdraw(played Turn) {
	set := d.Public.set()
	kept, _ := set.Count(d.rack(played.Seat)).Without(set.Count(d.Secret.Drawn))
	d.undo(played, tidy(set, set.Write(kept)+set.Write(countTiles(set, played.Play.Tiles))))
}

// noteDrawn remembers what the seat on turn has drawn to the tiles that it kept.
func (d *draft) noteDrawn(kept kit.Tiles) {
	set := d.Public.set()
	drawn, _ := set.Count(d.rack(d.Public.OnTurn)).Without(kept)
	d.Secret.Drawn = set.Write(drawn)
}

// badWords lists those that are not valid, each once.
func badWords(words []Word) (bad []string) {
	for _, word := range words {
		if !word.Valid && !slices.Contains(bad, word.Text) {
			bad = append(bad, word.Text)
		}
	}
	return bad
}

// answer returns the computer's move if the last play decides it: it challenges exactly the phonies,
// and accepts a good play that went out.
func (d *Dictionary) answer(public *Public) (move Move, decided bool) {
	if !public.CanChallenge() {
		return Move{}, false
	}
	tiles := public.Turns[len(public.Turns)-1].Play.Tiles
	if before := public.Board.without(tiles); len(badWords(d.score(&before, tiles).Words)) > 0 {
		return Move{Kind: Challenge}, true
	}
	return Move{Kind: TurnPass}, public.LastPlayWentOut()
}
