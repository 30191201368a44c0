// Package scrabble has the rules of the crossword game for two to four players, a move generator,
// computer opponents and the review of a finished game. Rows and columns count from 1.
package scrabble

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

const mostSeats = 4

// Rules is the game of Scrabble, with its computer opponents.
type Rules struct {
	// Dictionary finds the word list that a game names. Its errors reach the caller unchanged.
	Dictionary func(id string) (*Dictionary, error)
}

// Options are the choices made when a game is created. [Dictionary.Options] fills in the word list and its language.
type Options struct {
	// Lexicon is the id of the word list.
	Lexicon string `json:"lexicon"`
	// Language is the tag of the word list's language, or empty for English.
	Language string `json:"language,omitempty"`
	// Challenges other than [Void] are for two players.
	Challenges ChallengeRule `json:"challenges,omitempty"`
	// Casual allows hints and takebacks, and keeps the game off the top scores.
	Casual bool `json:"casual,omitempty"`
}

// Public is what everybody sees.
type Public struct {
	Board Board `json:"board"`
	// RackSizes says how many tiles each seat holds.
	RackSizes  []int `json:"racks"`
	TilesInBag int   `json:"bag"`
	// Turns is the log. Scores, and who has left, follow from it.
	Turns []Turn `json:"log,omitempty"`
	// Lexicon is the id of the word list.
	Lexicon string `json:"lexicon"`
	// Language is the tag of the tiles' language, or empty for English.
	Language string `json:"language,omitempty"`
	// Challenges is the rule for words outside the list.
	Challenges ChallengeRule `json:"challenges,omitempty"`
	// Casual is as in [Options], and Help says who has made use of it.
	Casual bool   `json:"casual,omitempty"`
	Help   []Help `json:"help,omitempty"`
	// OnTurn is the seat that must move. It is 0 before the start and after the end.
	OnTurn int `json:"turn,omitempty"`
	// End says why the game is over. It is empty until then.
	End engine.EndReason `json:"end,omitempty"`
}

// tileSet needs no word list.
func (p Public) tileSet() *tileset.Set {
	set, ok := tilesFor(p.Language)
	if !ok {
		panic("scrabble: there are no tiles for the language " + p.Language)
	}
	return set
}

func tilesFor(language string) (*tileset.Set, bool) { return tileset.Of(cmp.Or(language, "en")) }

func (p Public) set() *kit.Set { return kit.Of(p.tileSet()) }

func (p Public) options() Options {
	return Options{Lexicon: p.Lexicon, Language: p.Language, Challenges: p.Challenges, Casual: p.Casual}
}

// CanExchange reports whether the bag holds enough tiles for an exchange.
func (p Public) CanExchange() bool { return p.TilesInBag >= kit.RackSize }

// Hand is what one seat alone sees.
type Hand struct {
	// Rack has one letter for each tile, in alphabetical order, with blanks last as "?".
	Rack string `json:"rack"`
	// Hint is nil unless the seat has asked for one this turn.
	Hint *Hint `json:"hint,omitempty"`
}

// Secret is what nobody sees.
type Secret struct {
	// Bag is written as a rack is. Tiles are drawn from it at random.
	Bag string `json:"bag"`
	// Drawn is the tiles drawn after a play that can still be challenged.
	Drawn string `json:"drawn,omitempty"`
	// Verdicts has, in a game with challenges, a character for each word in the log: + if it is good, else *.
	Verdicts string `json:"verdicts,omitempty"`
	// Racks has the rack before each turn of a casual game, with a space between them.
	Racks string `json:"racks,omitempty"`
}

// Move is what a player does with a turn.
type Move struct {
	// Kind is [TurnPlay], [TurnExchange], [TurnPass] or [Challenge].
	Kind TurnKind `json:"kind"`
	// Tiles holds the tiles of a play, in any order.
	Tiles []Tile `json:"tiles,omitempty"`
	// Exchange holds the tiles to swap, written as on a rack.
	Exchange string `json:"exchange,omitempty"`
}

// State is a whole game at one moment.
type State = engine.State[Public, Hand, Secret]

// View is what one viewer knows of a game.
type View = engine.View[Public, Hand]

// Seating checks that the word list exists, and seats two to four, or two if there are challenges.
func (r Rules) Seating(options Options) (engine.Seating, error) {
	if _, err := r.dictionary(options); err != nil {
		return engine.Seating{}, err
	}
	if !options.Challenges.known() {
		return engine.Seating{}, engine.Invalid("challenges", "There is no such rule for challenges.").Because(engine.BadRequest)
	}
	if options.Challenges != Void {
		if options.Casual {
			return engine.Seating{}, engine.Invalid("challenges", "A casual game has no challenges.").Because("CASUAL_WITH_CHALLENGES")
		}
		return engine.Seating{Min: 2, Max: 2, PassAround: true}, nil
	}
	return engine.Seating{Min: 2, Max: mostSeats, PassAround: true}, nil
}

// dictionary finds the word list of a game, which must be one for its tiles.
func (r Rules) dictionary(options Options) (*Dictionary, error) {
	dictionary, err := r.Dictionary(options.Lexicon)
	if err != nil {
		return nil, err
	}
	if set, _ := tilesFor(options.Language); set != dictionary.set.Set {
		return nil, fmt.Errorf("a Scrabble game has the language %q, and its word list %q", options.Language, dictionary.set.Language())
	}
	return dictionary, nil
}

// Setup puts all the tiles in the bag.
func (Rules) Setup(options Options, seats int, _ *rand.Rand) State {
	public := Public{
		RackSizes: make([]int, seats), Lexicon: options.Lexicon, Language: options.Language,
		Challenges: options.Challenges, Casual: options.Casual,
	}
	set := public.set()
	public.TilesInBag = set.Full.Len()
	return State{Public: public, Secret: Secret{Bag: set.Write(set.Full)}}
}

// Start deals the racks and draws the first player.
func (Rules) Start(state State, random *rand.Rand) State {
	game := edit(state)
	game.Hands = make([]Hand, len(game.Public.RackSizes))
	for i := range game.Hands {
		game.draw(i+1, kit.Tiles{}, kit.RackSize, random)
	}
	game.Public.OnTurn = 1 + random.IntN(len(game.Hands))
	return State(game)
}

// Play places tiles, exchanges, passes or challenges for the seat on turn.
func (r Rules) Play(state State, move Move, random *rand.Rand) (State, error) {
	if state.Public.LastPlayWentOut() && move.Kind != TurnPass && move.Kind != Challenge {
		return State{}, engine.Refuse(engine.Forbidden, "Your opponent has played their last tile. Pass to end the game, or challenge the play.").
			Because("OPPONENT_WENT_OUT")
	}
	game, turnTaken := edit(state), true
	game.rememberRack()
	var err error
	switch move.Kind {
	case Challenge:
		turnTaken, err = game.challenge()
	case TurnPlay:
		err = r.place(&game, move.Tiles, random)
	case TurnExchange:
		err = game.exchange(move.Exchange, random)
	case TurnPass:
		game.log(Turn{Seat: game.Public.OnTurn, Kind: TurnPass})
	default:
		err = engine.Invalid("kind", "Play tiles, exchange or pass.").Because(engine.BadRequest)
	}
	if err != nil {
		return State{}, err
	}
	if game.Public.CanChallenge() {
		game.nextTurn()
		return State(game), nil
	}
	game.Secret.Drawn = ""
	if game.wentOut() || game.Public.stalled() {
		game.settleRacks()
	} else if turnTaken {
		game.nextTurn()
	}
	return State(game), nil
}

// Forfeit takes a seat out. If two or more play on, its tiles go back into the bag. A play that
// has not been challenged stands.
func (Rules) Forfeit(state State, seat int, reason engine.EndReason, _ *rand.Rand) State {
	game := edit(state)
	kind := TurnResign
	if reason == engine.TimedOut {
		kind = TurnTimeout
	}
	game.log(Turn{Seat: seat, Kind: kind})
	if len(game.Public.playing()) == 1 {
		game.end(reason)
		return State(game)
	}
	if len(game.Hands) > 0 {
		game.putBack(game.rack(seat))
		game.Hands[seat-1], game.Public.RackSizes[seat-1] = Hand{}, 0
	}
	if game.Public.stalled() {
		game.settleRacks()
	} else if game.Public.OnTurn == seat {
		game.nextTurn()
	}
	return State(game)
}

// Rematch keeps the word list and the rules.
func (Rules) Rematch(public Public) (Options, error) { return public.options(), nil }

// draft is a copy of a state that may be changed.
type draft State

func edit(state State) draft {
	state.Hands = slices.Clone(state.Hands)
	// A hint is for the position that it was asked in.
	for i := range state.Hands {
		state.Hands[i].Hint = nil
	}
	state.Public.RackSizes = slices.Clone(state.Public.RackSizes)
	state.Public.Turns = slices.Clip(state.Public.Turns)
	return draft(state)
}

func (r Rules) place(game *draft, tiles []Tile, random *rand.Rand) error {
	set := game.Public.set()
	tiles, err := arrange(set, tiles)
	if err != nil {
		return err
	}
	kept, err := take(set.Count(game.rack(game.Public.OnTurn)), countTiles(set, tiles))
	if err != nil {
		return err
	}
	public := &game.Public
	dictionary, err := r.dictionary(public.options())
	if err != nil {
		return err
	}
	play, err := dictionary.Score(public.Board, tiles)
	if err != nil {
		return err
	}
	if public.Challenges == Void {
		if err := dictionary.checkWords(play.Words); err != nil {
			return err
		}
	}
	public.Board = public.Board.with(tiles)
	game.draw(public.OnTurn, kept, kit.RackSize-kept.Len(), random)
	if public.Challenges != Void {
		game.conceal(play.Words)
		game.noteDrawn(kept)
	}
	game.log(Turn{Seat: public.OnTurn, Kind: TurnPlay, Play: &play, Score: play.Score})
	return nil
}

func (d *Dictionary) checkWords(words []Word) error {
	unknown := badWords(words)
	if len(unknown) == 0 {
		return nil
	}
	if i := slices.IndexFunc(unknown, d.words.Contains); i >= 0 {
		refusal := engine.Refuse(UnknownWord, "{word} needs a tile with two letters on it, or a blank. Two tiles cannot stand for one.").
			Because("WORD_NEEDS_DOUBLE_TILE", "word", unknown[i])
		refusal.Details = map[string]any{"words": unknown}
		return refusal
	}
	subject := unknown[0] + " is"
	if last := len(unknown) - 1; last > 0 {
		subject = strings.Join(unknown[:last], ", ") + " and " + unknown[last] + " are"
	}
	refusal := engine.Refuse(UnknownWord, "%s not in the word list. Try another play.", subject).Because("UNKNOWN_WORDS", "words", unknown, "count", len(unknown))
	refusal.Details = map[string]any{"words": unknown}
	return refusal
}

func (d *draft) exchange(text string, random *rand.Rand) error {
	set := d.Public.set()
	given, kept, err := giveBack(set, set.Count(d.rack(d.Public.OnTurn)), text, d.Public.TilesInBag)
	if err != nil {
		return err
	}
	// The rack may be short, if the bag was empty until somebody left. It stays so.
	d.draw(d.Public.OnTurn, kept, given.Len(), random)
	d.putBack(set.Write(given))
	d.log(Turn{Seat: d.Public.OnTurn, Kind: TurnExchange, Exchanged: given.Len()})
	return nil
}

func (d *draft) rack(seat int) string { return d.Hands[seat-1].Rack }

// giveBack parts a rack for an exchange.
func giveBack(set *kit.Set, rack kit.Tiles, text string, bag int) (given, kept kit.Tiles, err error) {
	if given, err = parseRack(set, "tiles", text); err != nil {
		return given, kept, err
	}
	if kept, err = take(rack, given); err == nil && bag < kit.RackSize {
		err = engine.Refuse(BagTooSmall, "An exchange needs seven tiles in the bag. Play or pass instead.").Because("BAG_TOO_SMALL")
	}
	return given, kept, err
}

// take returns what is left of a rack after giving up tiles.
func take(rack, tiles kit.Tiles) (kit.Tiles, error) {
	kept, held := rack.Without(tiles)
	if !held {
		return kept, engine.Refuse(TilesNotInRack, "Use only the tiles on your rack.").Because("TILES_NOT_IN_RACK")
	}
	return kept, nil
}

// draw gives a seat the tiles it kept and up to count from the bag.
func (d *draft) draw(seat int, kept kit.Tiles, count int, random *rand.Rand) {
	d.Hands[seat-1], d.Secret.Bag = drawTiles(d.Public.set(), kept, count, d.Secret.Bag, random)
	d.Public.RackSizes[seat-1], d.Public.TilesInBag = utf8.RuneCountInString(d.rack(seat)), utf8.RuneCountInString(d.Secret.Bag)
}

func (d *draft) putBack(tiles string) {
	d.Secret.Bag = tidy(d.Public.set(), d.Secret.Bag+tiles)
	d.Public.TilesInBag = utf8.RuneCountInString(d.Secret.Bag)
}

// log adds a line, working out its total.
func (d *draft) log(turn Turn) {
	turn.Total = d.Public.score(turn.Seat) + turn.Score
	d.Public.Turns = append(d.Public.Turns, turn)
}

func (d *draft) nextTurn() {
	playing := d.Public.playing()
	next, _ := slices.BinarySearch(playing, d.Public.OnTurn+1)
	d.Public.OnTurn = playing[next%len(playing)]
}
