package play

import (
	"context"
	"fmt"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	scorerow "github.com/parlor/parlor/ent/score"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
)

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

// SubmitScore puts the caller's win on its table, once. An open table is deleted with it.
func (s *Service) SubmitScore(ctx context.Context, callerID, gameID, name string) (Score, error) {
	name, err := names.Clean("user", name, names.PlayerLength)
	if err != nil {
		return Score{}, err
	}
	_, err = s.update(ctx, gameID, func(current *game, _ bool) (*change, error) {
		winner := current.winningSeat(callerID)
		switch {
		case current.seatOf(callerID) == engine.Spectator:
			return nil, notSeated(callerID)
		case current.Status != Finished:
			return nil, engine.Refuse(engine.GameNotOver, "Finish the game first.")
		case current.match.Standing().Table == "":
			return nil, engine.Invalid("gameId", "This game has no table of top scores.")
		case winner == 0:
			return nil, engine.Refuse(refusal.GameNotWon, "Only a win goes on the table of top scores.")
		case current.scored:
			return nil, nil
		}
		next := current.next(s.now())
		next.scored, next.Deleted = true, current.OpenTable
		return &change{next: next, also: func(ctx context.Context, tx *ent.Client) error {
			return insertScore(ctx, tx, next, winner, name)
		}}, nil
	})
	if err != nil {
		return Score{}, err
	}
	row, err := s.opts.Store.Read.Score.Query().Where(scorerow.GameCode(gameID)).Only(ctx)
	if ent.IsNotFound(err) {
		return Score{}, engine.Refuse(refusal.Forbidden, "The host has removed this score.")
	}
	if err != nil {
		return Score{}, err
	}
	return scoreOf(row), nil
}

func insertScore(ctx context.Context, tx *ent.Client, g *game, winner int, name string) error {
	standing := g.match.Standing()
	points := *standing.Seats[winner-1].Score
	rank := -points
	if standing.LowestFirst {
		rank = points
	}
	create := tx.Score.Create().SetBoard(standing.Table).SetKind(g.Kind).SetScore(points).SetRank(rank).
		SetName(name).SetSortName([]byte(names.Fold(name))).SetGameCode(g.ID).SetCreatedAt(g.UpdatedAt.UnixMilli())
	if !g.OpenTable {
		create.SetPlayerID(g.seats[winner-1].player.ID)
	}
	return create.Exec(ctx)
}

// scoresAtOnce bounds the memory of reading a whole table.
const scoresAtOnce = 1000

// TopScores visits part of a table: best first, then by name, then oldest first.
func (s *Service) TopScores(ctx context.Context, table string, limit, offset int, visit func(Score)) error {
	if offset < 0 {
		return engine.Invalid("offset", "The offset cannot be negative.")
	}
	order := []string{scorerow.FieldRank, scorerow.FieldSortName, scorerow.FieldID}
	all := s.opts.Store.Read.Score.Query().Where(scorerow.Board(table)).Order(ent.Asc(order...))
	for next := all.Clone().Offset(offset); limit > 0; limit -= scoresAtOnce {
		rows, err := next.Limit(min(limit, scoresAtOnce)).All(ctx)
		for _, row := range rows {
			visit(scoreOf(row))
		}
		if len(rows) < scoresAtOnce {
			return err
		}
		last := rows[len(rows)-1]
		next = all.Clone().Where(func(scores *entsql.Selector) {
			scores.Where(entsql.CompositeGT(order, last.Rank, last.SortName, last.ID))
		})
	}
	return nil
}

// FindScores returns the newest scores whose name contains text, on any table. It is for the host.
func (s *Service) FindScores(ctx context.Context, text string, limit int) ([]Score, error) {
	rows, err := s.opts.Store.Read.Score.Query().Where(scorerow.NameContainsFold(text)).
		Order(ent.Desc(scorerow.FieldID)).Limit(limit).All(ctx)
	scores := make([]Score, len(rows))
	for i, row := range rows {
		scores[i] = scoreOf(row)
	}
	return scores, err
}

// RemoveScore takes a score off its table for good. It is for the host.
func (s *Service) RemoveScore(ctx context.Context, id int) error {
	return s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		err := tx.Score.DeleteOneID(id).Exec(ctx)
		if ent.IsNotFound(err) {
			return fmt.Errorf("there is no score with the id %d", id)
		}
		return err
	})
}
