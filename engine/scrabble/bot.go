package scrabble

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/analysis"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

const (
	// beginnerLength is the most tiles in a word that BEGINNER forms.
	beginnerLength = 4
	// BEGINNER aims each turn at a score from beginnerLeast to beginnerMost.
	beginnerLeast, beginnerMost = 4, 9
	// easyLength is the most tiles in a word that EASY forms.
	easyLength = 5
	// EASY aims each turn at a score from easyLeast to easyMost.
	easyLeast, easyMost = 11, 28
)

// Choose returns a move for the viewer, whose turn it is. No level forms an offensive word.
func (r Rules) Choose(ctx context.Context, view View, level engine.Level, random *rand.Rand) (Move, error) {
	if err := ctx.Err(); err != nil {
		return Move{}, err
	}
	if view.Hand == nil {
		return Move{}, errors.New("a Scrabble bot needs a rack")
	}
	dictionary, err := r.dictionary(view.Public.options())
	if err != nil {
		return Move{}, err
	}
	if move, decided := dictionary.answer(&view.Public); decided {
		return move, nil
	}
	s, err := dictionary.search(&view.Public.Board, dictionary.set.Count(view.Hand.Rack))
	if err != nil {
		return Move{}, err
	}
	defer searches.Put(s)
	var play movegen.Play
	switch level {
	case engine.Beginner:
		play, err = s.modestMove(ctx, s.situation(&view, dictionary.childVocabulary(s, &view.Public)), beginnerLeast, beginnerMost, random)
	case engine.Easy:
		play, err = s.modestMove(ctx, s.situation(&view, dictionary.vocabulary(s, &view.Public, easyLength)), easyLeast, easyMost, random)
	case engine.Medium:
		play = analysis.Glance(&s.generator, s.situation(&view, dictionary.vocabulary(s, &view.Public, kit.Size)))
	case engine.Hard:
		play, err = analysis.Ponder(ctx, &s.generator, s.situation(&view, dictionary.inoffensive), random)
	default:
		err = engine.Invalid("opponents", "Choose a beginner, an easy, a medium or a hard computer opponent.").Because(engine.BadRequest)
	}
	if err != nil {
		return Move{}, err
	}
	return s.move(&play), nil
}

// situation describes the turn of a player who forms only known words.
func (s *search) situation(view *View, known func(word string) bool) *analysis.Situation {
	public, set := &view.Public, s.position.Set()
	return &analysis.Situation{
		Position: &s.position,
		Rack:     &s.rack,
		Leaves:   leaves.For(set),
		Unseen:   unseen(set, view),
		Bag:      public.TilesInBag,
		Leads:    public.leads(view.Seat),
		LastIdle: public.lastIdleTurn(),
		Accept:   func(play *movegen.Play) bool { return s.position.AllWords(play, known) },
	}
}

// modestMove draws a score to aim at, and picks at random among the plays nearest to it.
func (s *search) modestMove(ctx context.Context, situation *analysis.Situation, least, most int32, random *rand.Rand) (movegen.Play, error) {
	const tieBreaks = 1 << 16
	aim := least + random.Int32N(most-least+1)
	var nearest movegen.Play
	var distance int32
	err := s.generator.All(ctx, &s.position, &s.rack, func(plays []movegen.Play) {
		for i, play := range plays {
			off := max(play.Score-aim, aim-play.Score)*tieBreaks + random.Int32N(tieBreaks)
			if (nearest.Len() == 0 || off < distance) && situation.Accept(&plays[i]) {
				nearest, distance = play, off
			}
		}
	})
	if err == nil && nearest.Len() == 0 {
		return analysis.Glance(&s.generator, situation), nil
	}
	return nearest, err
}

// move turns a play that places nothing into an exchange of the tiles not kept, or into a pass.
func (s *search) move(play *movegen.Play) Move {
	set := s.position.Set()
	switch {
	case play.Len() > 0:
		return Move{Kind: TurnPlay, Tiles: tilesOf(set, play)}
	case play.Kept != s.rack.All:
		return Move{Kind: TurnExchange, Exchange: set.Write(s.rack.Tiles(s.rack.All &^ play.Kept))}
	}
	return Move{Kind: TurnPass}
}
