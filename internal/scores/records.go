package scores

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/play"
)

// Record is a player's results in one kind of game.
type Record struct {
	Kind             string
	Won, Lost, Drawn int
}

// Records returns a player's results, with an entry for each kind of game.
func (s *Service) Records(ctx context.Context, playerID string) ([]Record, error) {
	var counts []struct {
		Kind   string `json:"kind"`
		Result string `json:"result"`
		Count  int    `json:"count"`
	}
	err := s.db.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		return tx.Seat.Query().Where(seatrow.PlayerID(playerID), seatrow.Status(string(play.Finished))).
			GroupBy(seatrow.FieldKind, seatrow.FieldResult).Aggregate(ent.Count()).Scan(ctx, &counts)
	})
	records := make([]Record, len(s.rules))
	for i, rules := range s.rules {
		results := map[engine.Result]int{}
		for _, row := range counts {
			if row.Kind == rules.Kind() {
				results[engine.Result(row.Result)] = row.Count
			}
		}
		records[i] = Record{Kind: rules.Kind(), Won: results[engine.Won], Lost: results[engine.Lost], Drawn: results[engine.Drawn]}
	}
	return records, err
}
