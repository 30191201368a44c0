// Package hangman is the rules of Hangman: guess a phrase one letter or digit at a time.
package hangman

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
)

// MaxTries is the number of wrong guesses that loses.
const MaxTries = 5

// AlreadyGuessed refuses a letter that was guessed before. It costs no try.
const AlreadyGuessed engine.Code = "ALREADY_GUESSED"

// setter is the seat of a player who set the phrase.
const setter = 1

// Options says where the phrase comes from.
type Options struct {
	// Phrases is the set to draw from. Empty means [Classic].
	Phrases PhraseSet `json:"phrases,omitempty"`
	// Phrase takes the place of a drawn one. Seat 1 has set it, and seat 2 guesses.
	Phrase *string `json:"phrase,omitempty"`
}

// Move is a guess.
type Move struct {
	// Letter is one of a to z or 0 to 9, in either case.
	Letter string `json:"letter"`
}

// Public is what everybody sees.
type Public struct {
	// Phrase is in lower case, with an underscore for each letter or digit not yet guessed.
	Phrase string `json:"phrase"`
	// Guesses are in lower case, in the order they were made.
	Guesses []string `json:"guesses"`
	// Tries is the number of wrong guesses.
	Tries int `json:"tries"`
	// Solution is the whole phrase. It is empty until the game is over.
	Solution string `json:"solution,omitempty"`
	// Phrases is the set that the phrase was drawn from. It is empty if a player set the phrase.
	Phrases PhraseSet `json:"phrases,omitempty"`
	// Forfeiter is the seat that forfeited, or 0.
	Forfeiter int `json:"forfeiter,omitempty"`
	// Forfeit says why that seat forfeited.
	Forfeit engine.EndReason `json:"forfeit,omitempty"`
}

// Misses returns the wrong guesses, in the order they were made.
func (p Public) Misses() []string {
	misses := make([]string, 0, p.Tries)
	for _, guess := range p.Guesses {
		if !reveals(guess, p.Phrase) {
			misses = append(misses, guess)
		}
	}
	return misses
}

// Secret is what nobody sees.
type Secret struct {
	// Phrase is the whole phrase.
	Phrase string `json:"phrase"`
}

// WrittenBy implements [engine.Authored]: whoever set the phrase may see it.
func (s Secret) WrittenBy(seat int, public Public) string {
	if seat != setter || public.Phrases != "" {
		return ""
	}
	return s.Phrase
}

// State is a game at one moment.
type State = engine.State[Public, engine.None, Secret]

// View is what one viewer knows.
type View = engine.View[Public, engine.None]

// Rules implements [engine.Rules].
type Rules struct{}

// Seating seats one guesser, after the player who set the phrase if there is one.
func (Rules) Seating(options Options) (engine.Seating, error) {
	if options.Phrases.phrases() == nil {
		return engine.Seating{}, engine.Invalid("phrases", "Choose %s or %s.", Classic, CommonWords).Because(engine.BadRequest)
	}
	if options.Phrase == nil {
		return engine.Seating{Min: 1, Max: 1, Shared: true}, nil
	}
	if err := checkPhrase(tidy(*options.Phrase)); err != nil {
		return engine.Seating{}, err
	}
	return engine.Seating{Min: 2, Max: 2}, nil
}

// Setup draws the phrase, or takes the player's own, and hides it.
func (Rules) Setup(options Options, _ int, random *rand.Rand) State {
	state := State{Public: Public{Guesses: []string{}}}
	if options.Phrase != nil {
		state.Secret.Phrase = tidy(*options.Phrase)
	} else {
		phrases := options.Phrases.phrases()
		state.Public.Phrases = options.Phrases.orDefault()
		state.Secret.Phrase = phrases[random.IntN(len(phrases))]
	}
	state.Public.Phrase = mask(state.Secret.Phrase, nil)
	return state
}

// Start changes nothing, because the phrase is already in place.
func (Rules) Start(state State, _ *rand.Rand) State { return state }

// Play reveals every place of a right guess, accented or not, and counts a wrong one as a try.
func (Rules) Play(state State, move Move, _ *rand.Rand) (State, error) {
	if len(move.Letter) != 1 || !isKey(rune(move.Letter[0])) {
		return State{}, engine.Invalid("letter", "Guess one letter from A to Z or one digit.").Because("GUESS_NOT_A_LETTER")
	}
	letter, public := strings.ToLower(move.Letter), &state.Public
	if slices.Contains(public.Guesses, letter) {
		return State{}, engine.Refuse(AlreadyGuessed, "You have already guessed {letter}. Try another.").
			Because("ALREADY_GUESSED", "letter", strings.ToUpper(letter))
	}
	public.Guesses = append(slices.Clip(public.Guesses), letter)
	public.Phrase = mask(state.Secret.Phrase, public.Guesses)
	if !reveals(letter, state.Secret.Phrase) {
		public.Tries++
	}
	if public.Phrase == state.Secret.Phrase || public.Tries == MaxTries {
		public.Solution = state.Secret.Phrase
	}
	return state, nil
}

// Forfeit ends the game as a loss for the seat, and reveals the phrase.
func (Rules) Forfeit(state State, seat int, reason engine.EndReason, _ *rand.Rand) State {
	state.Public.Forfeiter, state.Public.Forfeit = seat, reason
	state.Public.Solution = state.Secret.Phrase
	return state
}

// Standing scores the guesser by their tries. Whoever set the phrase wins if the guesser loses.
func (Rules) Standing(public Public) engine.Standing {
	tries := public.Tries
	standing := engine.Standing{Seats: []engine.SeatStanding{{}, {Score: &tries}}, LowestFirst: true}
	if public.Phrases != "" {
		standing.Seats, standing.Table = standing.Seats[1:], Table(public.Phrases)
	}
	guesser := len(standing.Seats)
	var guesserWon bool
	switch {
	case public.Forfeiter != 0:
		standing.End, guesserWon = public.Forfeit, public.Forfeiter != guesser
	case public.Solution != "":
		standing.End, guesserWon = engine.Completed, public.Tries < MaxTries
	default:
		standing.Turn = guesser
		return standing
	}
	for i := range standing.Seats {
		standing.Seats[i].Result = engine.Lost
		if (i+1 == guesser) == guesserWon {
			standing.Seats[i].Result = engine.Won
		}
	}
	return standing
}

// Rematch draws again from the same set. It refuses a game whose phrase a player set.
func (Rules) Rematch(public Public) (Options, error) {
	if public.Phrases == "" {
		return Options{}, engine.Invalid("gameId", "A game with a player's own phrase has no rematch. Start one with a new phrase.").
			Because("OWN_PHRASE_HAS_NO_REMATCH")
	}
	return Options{Phrases: public.Phrases}, nil
}
