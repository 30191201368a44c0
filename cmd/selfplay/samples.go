package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

// sample is a move of self-play, what was thought of it, and how its game ended.
type sample struct {
	// bag and leads are those before the move.
	bag            int
	leads          []int
	equity, chance float64
	// out reports whether the move used the player's last tile.
	out bool
	// won holds the mover's share of the win, then each opponent's in the order of leads.
	won []float64
}

// sample plays games in which everyone takes the move of highest equity, and returns all their moves.
func (j job) sample(ctx context.Context, seed uint64, games, seats int) ([]sample, error) {
	dictionary := scrabble.NewDictionary(j.words)
	samples, played := make([][]sample, games), j.progress(fmt.Sprint(seats, " players"), games)
	running, ctx := errgroup.WithContext(ctx)
	running.SetLimit(runtime.GOMAXPROCS(0))
	for number := range samples {
		running.Go(func() (err error) {
			defer played()
			if err = ctx.Err(); err == nil {
				samples[number], err = sampleGame(dictionary, seats, rand.New(rand.NewPCG(seed, uint64(number))))
			}
			return err
		})
	}
	err := running.Wait()
	return slices.Concat(samples...), err
}

func sampleGame(dictionary *scrabble.Dictionary, seats int, random *rand.Rand) (samples []sample, err error) {
	rules := scrabble.Rules{Dictionary: func(string) (*scrabble.Dictionary, error) { return dictionary, nil }}
	game := rules.Start(rules.Setup(dictionary.Options(), seats, random), random)
	first := game.Public.OnTurn - 1
	for game.Public.End == "" {
		seat, standing := game.Public.OnTurn-1, rules.Standing(game.Public).Seats
		position := scrabble.Position{Board: game.Public.Board, Rack: game.Hands[seat].Rack}
		for later := 1; later < seats; later++ {
			position.Leads = append(position.Leads, *standing[seat].Score-*standing[(seat+later)%seats].Score)
		}
		choices, err := dictionary.Analyze(position, 1)
		if err != nil {
			return nil, err
		}
		best, bag := choices[0], game.Public.TilesInBag
		samples = append(samples, sample{bag: bag, leads: position.Leads, equity: best.Equity, chance: best.WinChance, out: bag == 0 && best.Leave == ""})
		move := scrabble.Move{Kind: best.Kind, Exchange: best.ExchangedTiles}
		if best.Play != nil {
			move.Tiles = best.Play.Tiles
		}
		if game, err = rules.Play(game, move, random); err != nil {
			return nil, err
		}
	}
	shares := winShares(rules.Standing(game.Public))
	for turn := range samples {
		seat := (first + turn) % seats
		samples[turn].won = slices.Concat(shares[seat:], shares[:seat])
	}
	return samples, nil
}

// winShares parts one win among the seats that did not lose.
func winShares(standing engine.Standing) []float64 {
	shares, winners := make([]float64, len(standing.Seats)), 0.0
	for i, seat := range standing.Seats {
		if seat.Result != engine.Lost {
			shares[i], winners = 1, winners+1
		}
	}
	for i := range shares {
		shares[i] /= winners
	}
	return shares
}
