package graph

import (
	"cmp"
	"context"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/play"
)

func init() {
	kinds[games.Scrabble] = kind{
		options:      scrabbleOptions,
		optionsField: "scrabble",
		state:        stateFrom(presentScrabble),
		scoreTable:   func(choice tableChoice) string { return scrabble.TableOf(choice.language) },
	}
}

func scrabbleOptions(ctx context.Context, r *Resolver, input model.CreateGameInput) (any, bool, error) {
	if input.Kind != games.Scrabble {
		return nil, input.Scrabble != nil, nil
	}
	chosen := cmp.Or(input.Scrabble, &model.ScrabbleOptions{Challenges: model.ChallengeRuleVoid})
	words, err := r.Words.ForNewGame(ctx, chosen.Lexicon)
	if err != nil {
		return nil, false, err
	}
	options := words.Options()
	if chosen.Challenges != model.ChallengeRuleVoid {
		options.Challenges = scrabble.ChallengeRule(chosen.Challenges)
	}
	options.Casual = chosen.Casual
	// A request that spells out only defaults is the same as one without options.
	return options, chosen.Lexicon != nil || options != words.Options(), nil
}

func presentScrabble(view scrabble.View) model.GameState {
	public := view.Public
	state := &model.Scrabble{
		Board: public.Board.Rows(), RackSizes: public.RackSizes, TilesInBag: public.TilesInBag,
		UnseenTiles: scrabble.Unseen(view), CanExchange: public.CanExchange(), PassEndsGame: public.PassEndsGame(),
		Log: public.Turns, TurnCount: len(public.Turns), Lexicon: public.Lexicon, Language: cmp.Or(public.Language, "en"),
		Challenges:   cmp.Or(model.ChallengeRule(public.Challenges), model.ChallengeRuleVoid),
		CanChallenge: view.Seat == public.OnTurn && public.CanChallenge(), LastPlayWentOut: public.LastPlayWentOut(),
		Casual: public.Casual, Help: public.Help,
	}
	if view.Hand != nil {
		state.Rack, state.Hint = &view.Hand.Rack, presentHint(view.Hand.Hint)
	}
	return state
}

// presentLog shapes the whole log, or its last lines.
func presentLog(log []scrabble.Turn, last *int) ([]model.ScrabbleTurn, error) {
	if last != nil {
		if *last < 0 {
			return nil, engine.Invalid("last", "`last` cannot be negative.").Because(engine.BadRequest)
		}
		log = log[max(0, len(log)-*last):]
	}
	return mapped(log, presentTurn), nil
}

func presentTurn(turn scrabble.Turn) model.ScrabbleTurn {
	return model.ScrabbleTurn{
		Seat: turn.Seat, Kind: model.ScrabbleTurnKind(turn.Kind), Play: turn.Play,
		Exchanged: orNull(turn.Exchanged), Leftover: orNull(turn.Leftover), Score: turn.Score, Total: turn.Total,
		BadWords: strings.Fields(turn.BadWords),
	}
}

func presentReviewTurn(turn scrabble.ReviewTurn) model.ScrabbleReviewTurn {
	line := model.ScrabbleReviewTurn{
		Turn: new(presentTurn(turn.Turn)), Board: turn.Board.Rows(), Rack: orNull(turn.Rack),
		ExchangedTiles: orNull(turn.ExchangedTiles), BestPlays: turn.BestPlays, PointsMissed: turn.PointsMissed,
		IsPartial: turn.Partial, Note: orNull(turn.Note),
		Number: orNull(turn.Number), Leads: turn.Leads, WinChances: turn.WinChances,
	}
	if turn.Verdict != nil {
		verdict := presentVerdict(*turn.Verdict)
		line.Choices, line.Played, line.EquityLost = verdict.Choices, verdict.Played, verdict.EquityLost
	}
	return line
}

// scrabblePosition reads the arguments of the queries that work on any board.
func (r *Resolver) scrabblePosition(rows []string, lexicon *string) (*scrabble.Dictionary, scrabble.Board, error) {
	words, err := r.Words.Choose(lexicon)
	if err != nil {
		return nil, scrabble.Board{}, err
	}
	board, err := words.ParseBoard(rows)
	return words, board, err
}

// scrabbleRecord is a finished game with everything that was hidden while it ran.
type scrabbleRecord struct {
	public  scrabble.Public
	records []scrabble.Record
	names   []string
}

func (r *Resolver) finishedScrabble(ctx context.Context, gameID string) (scrabbleRecord, error) {
	game, err := r.Reader.Get(ctx, "", gameID)
	if err != nil {
		return scrabbleRecord{}, err
	}
	view, ok := game.State().(scrabble.View)
	if !ok {
		return scrabbleRecord{}, engine.Invalid("gameId", "This is not a game of Scrabble.").Because("NOT_SCRABBLE")
	}
	history, err := play.History[scrabble.Hand, scrabble.Move](ctx, r.Reader, game)
	return scrabbleRecord{
		public:  view.Public,
		records: mapped(history, func(played play.Played[scrabble.Hand, scrabble.Move]) scrabble.Record { return scrabble.Record(played) }),
		names: mapped(game.For(caller(ctx).ID).ShownSeats(), func(seat play.Seat) string {
			if seat.Bot != "" {
				return "Computer " + string(seat.Bot)
			}
			return cmp.Or(seat.Name, seat.Player.Name)
		}),
	}, err
}
