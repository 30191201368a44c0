package scrabble

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
	"github.com/parlor/parlor/engine/scrabble/internal/strategy"
)

const (
	// easyLength is the most letters in a word that EASY forms.
	easyLength = 5
	// EASY aims each turn at a score from easyLeast to easyMost.
	easyLeast, easyMost = 8, 26
)

// Choose returns a move for the viewer, whose turn it is. No level forms an offensive word.
func (r Rules) Choose(ctx context.Context, view View, level engine.Level, random *rand.Rand) (Move, error) {
	if err := ctx.Err(); err != nil {
		return Move{}, err
	}
	if view.Hand == nil {
		return Move{}, errors.New("a Scrabble bot needs a rack")
	}
	dictionary, err := r.Dictionary(view.Public.Lexicon)
	if err != nil {
		return Move{}, err
	}
	b := bot{search: dictionary.search(&view.Public.Board, kit.Count(view.Hand.Rack)), view: &view, random: random}
	defer searches.Put(b.search)
	switch level {
	case engine.Easy:
		return b.casual(ctx, dictionary.vocabularies(easyLength), b.modestPlay)
	case engine.Medium:
		return b.casual(ctx, dictionary.vocabularies(kit.Size), b.soundPlay)
	case engine.Hard:
		return b.expert(ctx)
	}
	return Move{}, engine.Invalid("opponents", "Choose an easy, a medium or a hard computer opponent.")
}

// bot is a computer opponent during one turn.
type bot struct {
	*search
	view   *View
	random *rand.Rand
}

// picker returns a play that forms only known words, or the zero Play.
type picker func(ctx context.Context, known func(word string) bool) (movegen.Play, error)

// casual plays from the first vocabulary that allows it. Failing that it exchanges, or else passes.
func (b *bot) casual(ctx context.Context, vocabularies []func(string) bool, pick picker) (Move, error) {
	for _, known := range vocabularies {
		if play, err := pick(ctx, known); err != nil || play.Len() > 0 {
			return b.move(&play), err
		}
	}
	if !b.view.Public.CanExchange() {
		return Move{Kind: TurnPass}, nil
	}
	var values movegen.Leaves
	leaves.Trained.Fill(&values, &b.rack)
	exchange := strategy.BestExchange(&b.rack, &values)
	return b.move(&exchange), nil
}

// modestPlay draws a score to aim at, and picks at random among the plays nearest to it.
func (b *bot) modestPlay(ctx context.Context, known func(string) bool) (movegen.Play, error) {
	const tieBreaks = 1 << 16
	aim := easyLeast + b.random.Int32N(easyMost-easyLeast+1)
	var nearest movegen.Play
	var distance int32
	err := b.generator.All(ctx, &b.position, &b.rack, func(plays []movegen.Play) {
		for i := range plays {
			play := &plays[i]
			off := max(play.Score-aim, aim-play.Score)*tieBreaks + b.random.Int32N(tieBreaks)
			if (nearest.Len() == 0 || off < distance) && b.position.AllWords(play, known) {
				nearest, distance = *play, off
			}
		}
	})
	return nearest, err
}

// soundPlay takes the top score.
func (b *bot) soundPlay(_ context.Context, known func(string) bool) (movegen.Play, error) {
	if plays := b.best(1, &movegen.Leaves{}, known); len(plays) > 0 {
		return plays[0], nil
	}
	return movegen.Play{}, nil
}

func (b *bot) expert(ctx context.Context) (Move, error) {
	public, seat := &b.view.Public, b.view.Seat
	situation := strategy.Situation{
		Position: &b.position,
		Rack:     &b.rack,
		Unseen:   kit.Unseen(&public.Board.grid, b.rack.Tiles(b.rack.All)),
		Bag:      public.TilesInBag,
		Accept:   func(play *movegen.Play) bool { return b.position.AllWords(play, inoffensive) },
		LastIdle: public.idleTurns(seat) >= idleRounds-1,
	}
	for _, other := range public.playing() {
		if other != seat {
			situation.Opponents++
			situation.Lead = public.score(seat) - public.score(other)
		}
	}
	play, err := strategy.Choose(ctx, &b.generator, &situation, b.random)
	return b.move(&play), err
}

// move turns a play that places nothing into an exchange of the tiles not kept, or into a pass.
func (b *bot) move(play *movegen.Play) Move {
	switch {
	case play.Len() > 0:
		return Move{Kind: TurnPlay, Tiles: tilesOf(play)}
	case play.Kept != b.rack.All:
		return Move{Kind: TurnExchange, Exchange: b.rack.Tiles(b.rack.All &^ play.Kept).String()}
	}
	return Move{Kind: TurnPass}
}
