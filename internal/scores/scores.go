// Package scores keeps the tables of top scores, and each player's record.
package scores

import (
	"context"
	"fmt"
	"time"

	entsql "entgo.io/ent/dialect/sql"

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
}

func scoreOf(row *ent.Score) Score {
	return Score{ID: row.ID, Kind: row.Kind, Name: row.Name, Score: row.Score, CreatedAt: time.UnixMilli(row.CreatedAt)}
}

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
		return Score{}, engine.Refuse(refusal.Forbidden, "The host has removed this score.")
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
	return func(ctx context.Context, tx *ent.Client) error {
		create := tx.Score.Create().SetBoard(standing.Table).SetKind(facts.Kind).SetScore(*winner.Score).SetRank(rank).
			SetName(change.Name).SetSortName([]byte(names.Fold(change.Name))).SetGameCode(facts.ID).SetCreatedAt(facts.UpdatedAt.UnixMilli())
		if !facts.OpenTable {
			create.SetPlayerID(winner.Player.ID)
		}
		return create.Exec(ctx)
	}
}

// scoresAtOnce bounds the memory of reading a whole table.
const scoresAtOnce = 1000

// Top visits part of a table: best first, then by name, then oldest first.
func (s *Service) Top(ctx context.Context, table string, limit, offset int, visit func(Score)) error {
	if offset < 0 {
		return engine.Invalid("offset", "The offset cannot be negative.")
	}
	order := []string{scorerow.FieldRank, scorerow.FieldSortName, scorerow.FieldID}
	for from := func(scores *entsql.Selector) { scores.Offset(offset) }; limit > 0; limit -= scoresAtOnce {
		var rows []*ent.Score
		err := s.db.Browse(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
			rows, err = tx.Score.Query().Where(scorerow.Board(table), from).Order(ent.Asc(order...)).Limit(min(limit, scoresAtOnce)).All(ctx)
			return err
		})
		for _, row := range rows {
			visit(scoreOf(row))
		}
		if len(rows) < scoresAtOnce {
			return err
		}
		last := rows[len(rows)-1]
		from = func(scores *entsql.Selector) {
			scores.Where(entsql.CompositeGT(order, last.Rank, last.SortName, last.ID))
		}
	}
	return nil
}

// Find returns the newest scores whose name contains text, on any table. It is for the host.
func (s *Service) Find(ctx context.Context, text string, limit int) ([]Score, error) {
	rows, err := s.db.Read.Score.Query().Where(scorerow.NameContainsFold(text)).
		Order(ent.Desc(scorerow.FieldID)).Limit(limit).All(ctx)
	scores := make([]Score, len(rows))
	for i, row := range rows {
		scores[i] = scoreOf(row)
	}
	return scores, err
}

// Remove takes a score off its table for good. It is for the host.
func (s *Service) Remove(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		err := tx.Score.DeleteOneID(id).Exec(ctx)
		if ent.IsNotFound(err) {
			return fmt.Errorf("there is no score with the id %d", id)
		}
		return err
	})
}
