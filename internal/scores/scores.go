// Package scores keeps the tables of top scores, and each player's record.
package scores

import (
	"context"
	"math"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	scorerow "github.com/parlor/parlor/ent/score"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Service reads and writes scores.
type Service struct {
	db   *store.Store
	play *play.Service
	// rules gives the kinds of game that a record has.
	rules []engine.Game
}

// New returns a service. Its scores are stored by [Recording], which games must call.
func New(db *store.Store, games *play.Service, rules []engine.Game) *Service {
	return &Service{db: db, play: games, rules: rules}
}

// Score is an entry on a table of top scores.
type Score struct {
	ID        int
	Kind      string
	Name      string
	Score     int
	CreatedAt time.Time

	table, nameKey string
}

func scoreOf(row *ent.Score) Score {
	return Score{
		ID: row.ID, Kind: row.Kind, Name: row.Name, Score: row.Score, CreatedAt: time.UnixMilli(row.CreatedAt),
		table: row.Board, nameKey: string(row.SortName),
	}
}

var errRemoved = engine.Refuse(refusal.Forbidden, "The host has removed this score.").Because("SCORE_REMOVED")

// Submit puts the caller's win on its table, once. An open table is deleted with it.
func (s *Service) Submit(ctx context.Context, callerID, gameID, name string) (Score, error) {
	name, err := names.Clean("user", name, names.PlayerLength)
	if err != nil {
		return Score{}, err
	}
	if err := s.play.ClaimWin(ctx, callerID, gameID, name); err != nil {
		return Score{}, err
	}
	row, err := s.db.Read.Score.Query().Where(scorerow.GameCode(gameID)).Only(ctx)
	if ent.IsNotFound(err) {
		return Score{}, errRemoved
	}
	if err != nil {
		return Score{}, err
	}
	return scoreOf(row), nil
}

// Recording returns the row to store with a claimed win, and nil for any other change.
func Recording(change play.Change) store.Work {
	if change.Cause != play.WinClaimed {
		return nil
	}
	facts, standing, winner := change.After.Facts(), change.After.Standing(), change.After.Seats()[change.Seat-1]
	rank := -*winner.Score
	if standing.LowestFirst {
		rank = *winner.Score
	}
	key := names.SortKey(change.Name)
	return func(ctx context.Context, tx *ent.Client) error {
		if err := lock(ctx, tx); err != nil {
			return err
		}
		// Of equal scores the older is the better, and this one is the newest.
		best, err := challenge(ctx, tx, []*ent.Score{{ID: math.MaxInt, Board: standing.Table, SortName: key, Rank: rank}})
		if err != nil {
			return err
		}
		create := tx.Score.Create().SetBoard(standing.Table).SetKind(facts.Kind).SetScore(*winner.Score).SetRank(rank).
			SetName(change.Name).SetSortName(key).SetBest(len(best) > 0).SetGameCode(facts.ID).SetCreatedAt(facts.UpdatedAt.UnixMilli())
		if !facts.OpenTable {
			create.SetPlayerID(winner.Player.ID)
		}
		return create.Exec(ctx)
	}
}

// Find returns the newest scores whose name contains text, on any table. It is for the host.
func (s *Service) Find(ctx context.Context, text string, limit, offset int) ([]Score, error) {
	var rows []*ent.Score
	err := s.db.Browse(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		rows, err = tx.Score.Query().Where(store.Containing(scorerow.FieldName, text)).Order(ent.Desc(scorerow.FieldID)).Limit(limit).Offset(offset).All(ctx)
		return err
	})
	scores := make([]Score, len(rows))
	for i, row := range rows {
		scores[i] = scoreOf(row)
	}
	return scores, err
}

// Remove takes a score off its table for good. It is for the host.
func (s *Service) Remove(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		removed, err := remove(ctx, tx, scorerow.ID(id))
		if err == nil && removed == 0 {
			return errRemoved
		}
		return err
	})
}

// RemoveAllOf takes a player's scores off their tables, within the transaction that deletes the player.
func RemoveAllOf(ctx context.Context, tx *ent.Client, playerID string) error {
	_, err := remove(ctx, tx, scorerow.PlayerID(playerID))
	return err
}
