package scrabble

import (
	"context"
	"sync"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Plays returns the first legal plays of a rack on any board, highest score first, and how many
// there are in all. One tile counts once; an opening counts once across and once down.
func (d *Dictionary) Plays(ctx context.Context, board Board, rack string, first int) (plays []Play, total int, err error) {
	tiles, err := parseRack(d.set, "rack", rack)
	if err != nil {
		return nil, 0, err
	}
	if first < 0 {
		return nil, 0, engine.Invalid("first", "Ask for zero plays or more.").Because(engine.BadRequest)
	}
	s, err := d.search(&board, tiles)
	if err != nil {
		return nil, 0, err
	}
	defer searches.Put(s)
	ranking := movegen.Ranking{Size: first}
	err = s.generator.All(ctx, &s.position, &s.rack, func(found []movegen.Play) {
		total += len(found)
		ranking.Offer(found)
	})
	if err != nil {
		return nil, 0, err
	}
	return d.describe(&board, ranking.Plays()), total, nil
}

// search is a position and a rack, with the memory to search them.
type search struct {
	position  movegen.Position
	rack      movegen.Rack
	generator movegen.Generator
}

var searches = sync.Pool{New: func() any { return new(search) }}

// search takes a search from the pool. The caller puts it back.
func (d *Dictionary) search(board *Board, rack kit.Tiles) (*search, error) {
	grid, err := board.grid(d.set)
	if err != nil {
		return nil, err
	}
	graph, err := d.graph()
	if err != nil {
		return nil, err
	}
	s, _ := searches.Get().(*search)
	s.position.Load(d.set, graph, &grid)
	s.rack.Set(d.set, rack)
	return s, nil
}

// best returns up to count plays with the highest scores among those whose words are all accepted.
func (s *search) best(count int, accept func(word string) bool) []movegen.Play {
	ranking := movegen.Ranking{Size: count, Accept: func(play *movegen.Play) bool { return s.position.AllWords(play, accept) }}
	return s.generator.Rank(&s.position, &s.rack, &movegen.Leaves{}, &ranking)
}

func (d *Dictionary) describe(board *Board, found []movegen.Play) []Play {
	plays := make([]Play, len(found))
	for i := range found {
		plays[i] = d.score(board, tilesOf(d.set, &found[i]))
	}
	return plays
}

func tilesOf(set *kit.Set, play *movegen.Play) []Tile {
	tiles := make([]Tile, 0, play.Len())
	for tile := range play.Tiles() {
		tiles = append(tiles, tileAt(square{tile.Row + 1, tile.Column + 1}, set.Char(tile.Square)))
	}
	return tiles
}
