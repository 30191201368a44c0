// Package hangman is the rules of Hangman: guess a phrase one letter or digit at a time.
package hangman

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
)

// MaxTries is the number of wrong guesses that loses, unless [Options] has another.
const MaxTries = 5

// The range of [Options.MaxTries].
const (
	fewestTries = 3
	mostTries   = 10
)

// AlreadyGuessed refuses a letter that was guessed before. It costs no try.
const AlreadyGuessed engine.Code = "ALREADY_GUESSED"

// setter is the seat of a player who set the phrase.
const setter = 1

// Options says where the phrase comes from, and how hard it is to guess.
type Options struct {
	// Phrases is the set to draw from. Empty means [Classic].
	Phrases PhraseSet `json:"phrases,omitempty"`
	// Phrase takes the place of a drawn one. Seat 1 has set it, and seat 2 guesses.
	Phrase *string `json:"phrase,omitempty"`
	// Solo leaves out the seat that set Phrase, so that the guesser plays alone.
	Solo bool `json:"solo,omitempty"`
	// Clue is shown with Phrase from the start.
	Clue string `json:"clue,omitempty"`
	// MaxTries is from 3 to 10. Nil means [MaxTries], and a game with any other number is unranked.
	MaxTries *int `json:"maxTries,omitempty"`
	// Gentle asks for the tries to be drawn without a gallows. It changes no rule.
	Gentle bool `json:"gentle,omitempty"`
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
	// Solo, Clue and Gentle are as in [Options].
	Solo   bool   `json:"solo,omitempty"`
	Clue   string `json:"clue,omitempty"`
	Gentle bool   `json:"gentle,omitempty"`
	// ExtraTries is how many more wrong guesses than [MaxTries] it takes to lose. It may be negative.
	ExtraTries int `json:"extraTries,omitempty"`
}

// MaxTries returns the number of wrong guesses that loses this game.
func (p Public) MaxTries() int { return MaxTries + p.ExtraTries }

// hasSetter reports whether whoever set the phrase has a seat.
func (p Public) hasSetter() bool { return p.Phrases == "" && !p.Solo }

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
	if seat != setter || !public.hasSetter() {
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
	if tries := options.MaxTries; tries != nil && (*tries < fewestTries || *tries > mostTries) {
		return engine.Seating{}, engine.Invalid("maxTries", "Allow from {min} to {max} misses.").
			Because("MISSES_OUT_OF_RANGE", "min", fewestTries, "max", mostTries)
	}
	if options.Phrase == nil {
		if options.Clue != "" {
			return engine.Seating{}, engine.Invalid("clue", "Only a phrase of your own can have a clue.").Because(engine.BadRequest)
		}
		return engine.Seating{Min: 1, Max: 1, Shared: true}, nil
	}
	if err := cmp.Or(checkPhrase(tidy(*options.Phrase)), checkClue(tidyClue(options.Clue))); err != nil {
		return engine.Seating{}, err
	}
	if options.Solo {
		return engine.Seating{Min: 1, Max: 1}, nil
	}
	return engine.Seating{Min: 2, Max: 2}, nil
}

// Setup draws the phrase, or takes the player's own, and hides it.
func (Rules) Setup(options Options, _ int, random *rand.Rand) State {
	state := State{Public: Public{Guesses: []string{}, Gentle: options.Gentle}}
	if options.MaxTries != nil {
		state.Public.ExtraTries = *options.MaxTries - MaxTries
	}
	if options.Phrase != nil {
		state.Secret.Phrase = tidy(*options.Phrase)
		state.Public.Solo, state.Public.Clue = options.Solo, blankOut(state.Secret.Phrase, tidyClue(options.Clue))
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
	if public.Phrase == state.Secret.Phrase || public.Tries == public.MaxTries() {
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
	if !public.hasSetter() {
		standing.Seats = standing.Seats[1:]
	}
	if public.Phrases != "" {
		standing.Table = Table(public.Phrases)
		if public.ExtraTries != 0 {
			standing.Unranked = "Only a game with the usual five misses goes on the table of top scores."
		}
	}
	guesser := len(standing.Seats)
	var guesserWon bool
	switch {
	case public.Forfeiter != 0:
		standing.End, guesserWon = public.Forfeit, public.Forfeiter != guesser
	case public.Solution != "":
		standing.End, guesserWon = engine.Completed, public.Tries < public.MaxTries()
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
	options := Options{Phrases: public.Phrases, Gentle: public.Gentle}
	if public.ExtraTries != 0 {
		options.MaxTries = new(public.MaxTries())
	}
	return options, nil
}
