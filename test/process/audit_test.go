package process

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/ent/move"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
)

// inspect reads one moment of a database, without going through a server.
func inspect(t *testing.T, database string, read func(context.Context, *ent.Client)) {
	t.Helper()
	db, err := store.Open(t.Context(), database, metrics.New())
	must(t, err)
	defer db.Close()
	must(t, db.View(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		read(ctx, tx)
		return nil
	}))
}

// storedGames returns games with their seats and logs: those named, or else all.
func storedGames(t *testing.T, database string, ids ...string) (rows []*ent.Game) {
	t.Helper()
	inspect(t, database, func(ctx context.Context, tx *ent.Client) {
		query := tx.Game.Query().WithSeats().WithMoves(func(log *ent.MoveQuery) { log.Order(ent.Asc(move.FieldVersion, move.FieldID)) })
		if len(ids) > 0 {
			query.Where(game.CodeIn(ids...))
		}
		rows = query.AllX(ctx)
	})
	return rows
}

// replayer knows enough of one kind of game to play its log again.
type replayer struct {
	rules   engine.Game
	options any
	decode  func(payload []byte) (any, error)
}

func decodeAs[Move any](payload []byte) (any, error) {
	var decoded Move
	err := json.Unmarshal(payload, &decoded)
	return decoded, err
}

var replayers = sync.OnceValues(func() (map[string]replayer, error) {
	words, _, err := lexicon.Parse(shortWords())
	if err != nil {
		return nil, err
	}
	dictionary := scrabble.NewDictionary(words)
	rules := scrabble.Rules{Dictionary: func(string) (*scrabble.Dictionary, error) { return dictionary, nil }}
	return map[string]replayer{
		"HANGMAN":     {engine.Define("HANGMAN", hangman.Rules{}), hangman.Options{}, decodeAs[hangman.Move]},
		"TIC_TAC_TOE": {engine.Define("TIC_TAC_TOE", tictactoe.Rules{}), engine.None{}, decodeAs[tictactoe.Square]},
		"SCRABBLE":    {engine.Define("SCRABBLE", rules), scrabble.Options{Lexicon: words.ID()}, decodeAs[scrabble.Move]},
	}, nil
})

// positionOf describes a match in the same words as positionSeen.
func positionOf(match engine.Match) string {
	switch view := match.View(engine.Spectator).(type) {
	case hangman.View:
		return fmt.Sprint(view.Public.Phrase, view.Public.Guesses)
	case tictactoe.View:
		return fmt.Sprint(view.Public.Grid())
	case scrabble.View:
		return fmt.Sprint(view.Public.Board.Rows(), len(view.Public.Turns))
	}
	return ""
}

func positionSeen(g apitest.Game) string {
	switch g.Kind {
	case "HANGMAN":
		return fmt.Sprint(g.State.Phrase, g.State.Guesses)
	case "TIC_TAC_TOE":
		return fmt.Sprint(g.State.Grid)
	}
	return fmt.Sprint(g.State.Board, len(g.State.Turns))
}

// replay plays a game's log from the seed in its snapshot, checks that this gives the snapshot, and
// returns the position at each version. Nobody may have been renamed in the game.
func replay(t *testing.T, row *ent.Game) map[int]string {
	t.Helper()
	kinds, err := replayers()
	must(t, err)
	kind, log := kinds[row.Kind], row.Edges.Moves
	var saved struct{ Seed []byte }
	must(t, json.Unmarshal(row.Snapshot, &saved))
	match, err := kind.rules.New(kind.options, len(row.Edges.Seats), engine.Seed(saved.Seed))
	must(t, err)
	positions := map[int]string{1: positionOf(match)}
	if row.Status != "WAITING" {
		match = match.Start()
	}
	// A line for overtime shares the version of the move that ended the game.
	version := row.Version - len(slices.DeleteFunc(slices.Clone(log), isOvertime))
	positions[version] = positionOf(match)
	for _, line := range log {
		if !isOvertime(line) {
			version++
		}
		if line.Version != version {
			t.Fatalf("game %s is at version %d, and its log has %d where %d should be", row.Code, row.Version, line.Version, version)
		}
		match, err = kind.apply(match, line)
		must(t, err)
		positions[version] = positionOf(match)
	}
	replayed, err := match.Save()
	must(t, err)
	if !bytes.Equal(replayed, row.Snapshot) {
		t.Fatalf("the log of game %s gives\n%s\nand its snapshot is\n%s", row.Code, replayed, row.Snapshot)
	}
	for _, seat := range row.Edges.Seats {
		if seat.Status != row.Status || match.Standing().Over() != (row.Status == "FINISHED") {
			t.Fatalf("game %s is %s, a seat says %s, and the rules say %+v", row.Code, row.Status, seat.Status, match.Standing())
		}
	}
	return positions
}

func isOvertime(line *ent.Move) bool { return line.Action == "OVERTIME" }

func (r replayer) apply(match engine.Match, line *ent.Move) (engine.Match, error) {
	if isOvertime(line) {
		seconds, err := strconv.Atoi(string(line.Payload))
		if err != nil {
			return nil, err
		}
		return match.ChargeOvertime(line.Seat, seconds)
	}
	if line.Action != "PLAY" {
		return match.Forfeit(line.Seat, engine.EndReason(line.Action))
	}
	decoded, err := r.decode(line.Payload)
	if err != nil {
		return nil, err
	}
	return match.Play(line.Seat, decoded)
}

// audit checks that the games named, or else all, agree with their logs, and that the database has
// each of those that a client has seen.
func audit(t *testing.T, database string, seen []apitest.Game, ids ...string) {
	t.Helper()
	positions := map[string]map[int]string{}
	for _, row := range storedGames(t, database, ids...) {
		// The word of a word set is an option that only the snapshot keeps, so there is nothing to replay from.
		if row.EventKind != "WORD_SET" {
			positions[row.Code] = replay(t, row)
		}
	}
	for _, g := range seen {
		if stored := positions[g.ID][g.Version]; stored != positionSeen(g) {
			t.Fatalf("a client saw game %s at version %d as %q, and the database has %q", g.ID, g.Version, positionSeen(g), stored)
		}
	}
}
