package scrabble

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/analysis"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Position is what the player on turn knows. The other racks are taken to be full, as far as the tiles go.
type Position struct {
	Board Board
	Rack  string
	// Leads holds the player's score less that of each of one to three opponents, in the order in which they move.
	Leads []int
}

// Choice is a move that a rack allows, and how good it is.
type Choice struct {
	// Kind is [TurnPlay], [TurnExchange] or [TurnPass].
	Kind TurnKind
	// Play is set for a [TurnPlay], and ExchangedTiles for a [TurnExchange].
	Play           *Play
	ExchangedTiles string
	// Leave is the tiles kept.
	Leave string
	// Equity is the score plus the value of the leave, in points. After a search of the endgame, it is
	// the points that the move was found to gain on the opponent by the end.
	Equity float64
	// WinChance is the chance to win after the move, if all play well. A draw counts as half.
	WinChance float64
	// EndgameGain is set if a search finished, and so proved that gain.
	EndgameGain *int
}

// Verdict is a move beside the best ones of its turn.
type Verdict struct {
	// Choices holds up to five of the best moves that form no offensive word, best first.
	Choices []Choice
	// Played is the move itself, and EquityLost how much less equity it has than the best. That is never negative.
	Played     Choice
	EquityLost float64
}

// Analyze returns the first moves of a position by equity, best first. None forms an offensive word.
func (d *Dictionary) Analyze(position Position, first int) ([]Choice, error) {
	return d.analyze(position, first, func(s *search, situation *analysis.Situation) []analysis.Choice {
		return analysis.Quick(&s.generator, situation, first)
	})
}

// AnalyzeDeeply is [Dictionary.Analyze] against one opponent, by the chance to win. It plays on with random
// racks, or searches if the bag is empty. It stops after a fixed amount of work, which gives the same
// answer each time, or with the best that it has when the deadline of ctx passes.
func (d *Dictionary) AnalyzeDeeply(ctx context.Context, position Position, first int) ([]Choice, error) {
	if len(position.Leads) != 1 {
		return nil, engine.Invalid("leads", "A deep analysis needs exactly one opponent.").Because(engine.BadRequest)
	}
	choices, err := d.analyze(position, first, func(s *search, situation *analysis.Situation) []analysis.Choice {
		return analysis.Deep(ctx, &s.generator, situation, first, rand.New(rand.NewPCG(1, 1)))
	})
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	return choices, err
}

func (d *Dictionary) analyze(position Position, first int, rank func(*search, *analysis.Situation) []analysis.Choice) ([]Choice, error) {
	if first < 0 {
		return nil, engine.Invalid("first", "Ask for zero moves or more.").Because(engine.BadRequest)
	}
	s, situation, err := d.study(&position)
	if err != nil {
		return nil, err
	}
	defer searches.Put(s)
	if first == 0 {
		return nil, nil
	}
	return d.choices(s, &position.Board, rank(s, situation)), nil
}

// Judge weighs a move as a review does: by equity, or by a short search if the bag is empty and there is
// one opponent. A move that the rules forbid is a refusal, but a word outside the list is only marked.
func (d *Dictionary) Judge(ctx context.Context, position Position, move Move) (Verdict, error) {
	s, situation, err := d.study(&position)
	if err != nil {
		return Verdict{}, err
	}
	defer searches.Put(s)
	return d.judge(ctx, s, situation, &position.Board, move)
}

func (d *Dictionary) judge(ctx context.Context, s *search, situation *analysis.Situation, board *Board, move Move) (Verdict, error) {
	made, err := d.playOf(s, board, move, situation.Bag)
	if err != nil {
		return Verdict{}, err
	}
	best, judged := analysis.Judge(ctx, &s.generator, situation, reviewedPlays, made)
	verdict := Verdict{Choices: d.choices(s, board, best), Played: d.choice(s, board, &judged)}
	verdict.EquityLost = max(0, verdict.Choices[0].Equity-verdict.Played.Equity)
	return verdict, ctx.Err()
}

// mostLead is beyond any real game, and keeps sums of equity small.
const mostLead = 9999

// study checks that a position could come up in a game, and takes a search for it from the pool. The caller puts that back.
func (d *Dictionary) study(position *Position) (*search, *analysis.Situation, error) {
	if len(position.Leads) < 1 || len(position.Leads) >= mostSeats {
		return nil, nil, engine.Invalid("leads", "Give a lead over each of one to three opponents.").Because(engine.BadRequest)
	}
	if slices.ContainsFunc(position.Leads, func(lead int) bool { return lead < -mostLead || lead > mostLead }) {
		return nil, nil, engine.Invalid("lead", "Give a lead of no more than {max} points either way.").Because("LEAD_TOO_LARGE", "max", mostLead)
	}
	rack, err := parseRack(d.set, "rack", position.Rack)
	if err != nil {
		return nil, nil, err
	}
	unseen, err := d.unseenFrom(&position.Board, rack)
	if err != nil {
		return nil, nil, err
	}
	s, err := d.search(&position.Board, rack)
	if err != nil {
		return nil, nil, err
	}
	return s, &analysis.Situation{
		Position: &s.position,
		Rack:     &s.rack,
		Leaves:   leaves.For(d.set),
		Unseen:   unseen,
		Bag:      max(0, unseen.Len()-len(position.Leads)*kit.RackSize),
		Leads:    position.Leads,
		Accept:   func(play *movegen.Play) bool { return s.position.AllWords(play, d.inoffensive) },
	}, nil
}

// unseenFrom returns the tiles that are neither on a board nor on a rack, and refuses if those have more than the set.
func (d *Dictionary) unseenFrom(board *Board, rack kit.Tiles) (kit.Tiles, error) {
	grid, err := board.grid(d.set)
	if err != nil {
		return kit.Tiles{}, err
	}
	seen := rack
	for row := range grid {
		for _, square := range &grid[row] {
			if square != 0 {
				seen[square.Kind()]++
			}
		}
	}
	for kind := d.set.First; kind <= kit.Blank; kind++ {
		if seen[kind] > d.set.Full[kind] {
			return kit.Tiles{}, engine.Invalid("board", "The board and the rack have {used} of the tile {tile}, and the game has only {count}.").
				Because("TOO_MANY_OF_A_TILE", "used", int(seen[kind]), "tile", d.set.Tile(kind).Face, "count", int(d.set.Full[kind]))
		}
	}
	unseen, _ := d.set.Full.Without(seen)
	if unseen.Len() == 0 {
		return kit.Tiles{}, engine.Invalid("board", "No tile is left for an opponent, so this game is over. Take a tile off the board.").
			Because("NO_TILE_FOR_OPPONENT")
	}
	return unseen, nil
}

// playOf is the inverse of [search.move]. It refuses a move that the rack, the board or the bag does not allow.
func (d *Dictionary) playOf(s *search, board *Board, move Move, bag int) (movegen.Play, error) {
	rack := s.rack.Tiles(s.rack.All)
	switch move.Kind {
	case TurnPlay:
		play, err := d.Score(*board, move.Tiles)
		if err != nil {
			return movegen.Play{}, err
		}
		kept, err := take(rack, countTiles(d.set, play.Tiles))
		if err != nil {
			return movegen.Play{}, err
		}
		tiles := make([]movegen.Tile, len(play.Tiles))
		for i, tile := range play.Tiles {
			tiles[i] = movegen.Tile{Row: tile.Row - 1, Column: tile.Column - 1, Square: d.set.Square(tile.char())}
		}
		return s.position.NewPlay(tiles, s.rack.Part(kept), int32(play.Score)), nil
	case TurnExchange:
		_, kept, err := giveBack(d.set, rack, move.Exchange, bag)
		return movegen.Play{Kept: s.rack.Part(kept)}, err
	case TurnPass:
		return movegen.Play{Kept: s.rack.All}, nil
	default:
		return movegen.Play{}, engine.Invalid("kind", "Play tiles, exchange or pass.").Because(engine.BadRequest)
	}
}

func (d *Dictionary) choices(s *search, board *Board, found []analysis.Choice) []Choice {
	choices := make([]Choice, len(found))
	for i := range found {
		choices[i] = d.choice(s, board, &found[i])
	}
	return choices
}

func (d *Dictionary) choice(s *search, board *Board, found *analysis.Choice) Choice {
	move := s.move(&found.Play)
	choice := Choice{
		Kind: move.Kind, ExchangedTiles: move.Exchange, Leave: d.set.Write(s.rack.Tiles(found.Kept)),
		Equity: float64(found.Equity) / movegen.Point, WinChance: found.WinChance,
	}
	if move.Kind == TurnPlay {
		choice.Play = new(d.score(board, move.Tiles))
	}
	if found.Solved {
		choice.EndgameGain = new(int(found.Equity / movegen.Point))
	}
	return choice
}
