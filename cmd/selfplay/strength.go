package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"text/tabwriter"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

type strength struct {
	Seed   uint64         `default:"2000" help:"The seed of all the games."`
	Games  int            `default:"2000" help:"The number of games for each pairing."`
	Levels []engine.Level `default:"BEGINNER,EASY,MEDIUM,HARD" enum:"BEGINNER,EASY,MEDIUM,HARD" help:"The levels to measure."`
}

// outcome is how one game went for the level being measured.
type outcome struct {
	// won is 1 for a win, 0.5 for a draw and 0 for a loss.
	won, score, otherScore float64
	turns                  int
	thought, longest       time.Duration
}

// pairing is a level and its opponent: itself, or a player who always takes the top score.
type pairing struct {
	level  engine.Level
	mirror bool
}

func (p pairing) opponent() string {
	if p.mirror {
		return string(p.level)
	}
	return "top score"
}

// Run prints a line for each pairing.
func (s *strength) Run(ctx context.Context, j job) error {
	if s.Games < 2 {
		return errors.New("--games must be at least 2")
	}
	dictionary := scrabble.NewDictionary(j.words)
	dictionary.Prepare()
	var pairings []pairing
	for _, level := range s.Levels {
		// The weaker levels are meant for players about as strong as they are.
		if level != engine.Hard {
			pairings = append(pairings, pairing{level, true})
		}
		pairings = append(pairings, pairing{level, false})
	}
	table := tabwriter.NewWriter(j.results, 0, 0, 2, ' ', 0)
	report := []byte("Level\tAgainst\tGames\tWins (95% interval)\tMean score\tOpponent's\tMean turn\tLongest turn\n")
	for _, p := range pairings {
		outcomes, played := make([]outcome, s.Games), j.progress(string(p.level)+" against "+p.opponent(), s.Games)
		games, ctx := errgroup.WithContext(ctx)
		games.SetLimit(runtime.GOMAXPROCS(0))
		for number := range outcomes {
			games.Go(func() (err error) {
				defer played()
				outcomes[number], err = s.play(ctx, dictionary, p, number)
				return err
			})
		}
		if err := games.Wait(); err != nil {
			return err
		}
		report = fmt.Appendf(report, "%s\t%s\t%s\n", p.level, p.opponent(), summarize(outcomes))
	}
	_, err := table.Write(report)
	return errors.Join(err, table.Flush())
}

// play runs one game through the same rules as the server, so the level, in seat 1, sees only its
// own view. Who goes first is drawn at random.
func (s *strength) play(ctx context.Context, dictionary *scrabble.Dictionary, p pairing, number int) (outcome, error) {
	var seed engine.Seed
	binary.LittleEndian.PutUint64(seed[:], s.Seed)
	binary.LittleEndian.PutUint64(seed[8:], uint64(number))
	rules := scrabble.Rules{Dictionary: func(string) (*scrabble.Dictionary, error) { return dictionary, nil }}
	match, err := engine.Define("SCRABBLE", rules).New(dictionary.Options(), 2, seed)
	if err != nil {
		return outcome{}, err
	}
	random := rand.New(rand.NewPCG(s.Seed, uint64(number)))
	var result outcome
	for match = match.Start(); !match.Standing().Over(); {
		seat, started := match.Standing().Turn, time.Now()
		var move any
		if seat == 1 || p.mirror {
			move, err = match.Choose(ctx, p.level, random)
		} else {
			view, _ := match.View(seat).(scrabble.View)
			move, err = topScore(ctx, dictionary, view)
		}
		if err != nil {
			return outcome{}, err
		}
		if took := time.Since(started); seat == 1 {
			result.turns, result.thought, result.longest = result.turns+1, result.thought+took, max(result.longest, took)
		}
		if match, err = match.Play(seat, move); err != nil {
			return outcome{}, fmt.Errorf("game %d: %w", number, err)
		}
	}
	seats := match.Standing().Seats
	result.won = map[engine.Result]float64{engine.Won: 1, engine.Drawn: 0.5}[seats[0].Result]
	result.score, result.otherScore = float64(*seats[0].Score), float64(*seats[1].Score)
	return result, nil
}

// topScore plays the highest-scoring play in the whole list, and passes when there is none.
func topScore(ctx context.Context, dictionary *scrabble.Dictionary, view scrabble.View) (scrabble.Move, error) {
	plays, _, err := dictionary.Plays(ctx, view.Public.Board, view.Hand.Rack, 1)
	if len(plays) == 0 {
		return scrabble.Move{Kind: scrabble.TurnPass}, err
	}
	return scrabble.Move{Kind: scrabble.TurnPlay, Tiles: plays[0].Tiles}, nil
}
