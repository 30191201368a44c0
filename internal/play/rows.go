package play

import (
	"context"
	"slices"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/store"
)

// writeChange encodes a change outside the transaction, and returns the statements that store it.
func writeChange(current *game, c *change) (store.Work, error) {
	if c.next.Deleted {
		return func(ctx context.Context, tx *ent.Client) error {
			return conflictUnless(tx.Game.Delete().Where(gamerow.ID(current.row), gamerow.Version(current.Version)).Exec(ctx))
		}, nil
	}
	snapshot, err := c.next.match.Save()
	return func(ctx context.Context, tx *ent.Client) error {
		if err := updateGame(ctx, tx, current, c.next, snapshot); err != nil {
			return err
		}
		if err := updateSeats(ctx, tx, current, c.next); err != nil || c.move == nil {
			return err
		}
		return appendMove(ctx, tx, c.next, c.move)
	}, err
}

func conflictUnless(rows int, err error) error {
	if err == nil && rows == 0 {
		return errConflict
	}
	return err
}

// The two statements of a plain move are written out: ent takes longer to build them than SQLite
// takes to run them, and would do so while every other write waits.
const (
	updateSnapshotSQL = `UPDATE games SET version = $1, updated_at = $2, snapshot = $3 WHERE id = $4 AND version = $5`
	appendMoveSQL     = `INSERT INTO moves (game_id, version, created_at, seat, action, payload, hand, actor, idempotency_key)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`
)

// execOnce runs a statement that changes one row, or none if it has lost a race.
func execOnce(ctx context.Context, tx *ent.Client, statement string, args ...any) error {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	return conflictUnless(int(rows), err)
}

// updateGame names an indexed column only if it may have changed, which spares most moves every index.
func updateGame(ctx context.Context, tx *ent.Client, current, next *game, snapshot []byte) error {
	if current.Status == InProgress && next.Status == InProgress && next.dueAt.Equal(current.dueAt) {
		return execOnce(ctx, tx, updateSnapshotSQL, next.Version, next.UpdatedAt.UnixMilli(), snapshot, current.row, current.Version)
	}
	update := tx.Game.Update().Where(gamerow.ID(current.row), gamerow.Version(current.Version)).
		SetVersion(next.Version).SetUpdatedAt(next.UpdatedAt.UnixMilli()).SetSnapshot(snapshot)
	if current.Status != InProgress || next.Status != InProgress {
		update.SetStatus(string(next.Status)).SetJoinable(next.joinable()).SetScored(next.scored).SetRematchCode(next.RematchID)
	}
	if next.dueAt.IsZero() {
		update.ClearDueAt()
	} else {
		update.SetDueAt(next.dueAt.UnixMilli())
	}
	return conflictUnless(update.Save(ctx))
}

func updateSeats(ctx context.Context, tx *ent.Client, current, next *game) error {
	for i, s := range next.seats {
		if s == current.seats[i] && next.Status == current.Status {
			continue
		}
		update := tx.Seat.Update().Where(seatrow.GameID(next.row), seatrow.Number(i+1)).
			SetOccupant(string(s.occupant)).SetStatus(string(next.Status)).SetResult(recordedResult(next, i))
		switch {
		case s.player.ID == current.seats[i].player.ID:
		case s.hasPlayer():
			update.SetPlayerID(s.player.ID)
		default:
			update.ClearPlayerID()
		}
		if err := update.Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}

// recordedResult is empty until the game is over, and for a player who played against themselves.
func recordedResult(g *game, index int) string {
	same := func(other seat) bool { return other.player.ID == g.seats[index].player.ID }
	if g.Status != Finished || slices.ContainsFunc(g.seats[:index], same) || slices.ContainsFunc(g.seats[index+1:], same) {
		return ""
	}
	return string(g.match.Standing().Seats[index].Result)
}

func appendMove(ctx context.Context, tx *ent.Client, next *game, entry *logEntry) error {
	return execOnce(ctx, tx, appendMoveSQL, next.row, next.Version, next.UpdatedAt.UnixMilli(),
		entry.seat, entry.action, entry.payload, entry.hand, entry.actorID, entry.key)
}

// writeNew encodes a new game, and returns the statements that store it and set its row.
func writeNew(g *game, key *string, requestHash []byte) (store.Work, error) {
	snapshot, err := g.match.Save()
	return func(ctx context.Context, tx *ent.Client) error {
		create := tx.Game.Create().SetCode(g.ID).SetKind(g.Kind).SetStatus(string(g.Status)).SetVersion(g.Version).
			SetListed(g.Listed).SetOpenTable(g.OpenTable).SetJoinable(g.joinable()).SetScored(false).
			SetTurnSeconds(g.TurnSeconds).SetCreatorID(g.creatorID).SetNillableCreateKey(key).SetCreateHash(requestHash).
			SetRematchCode("").SetRematchOf(g.rematchOf).SetSnapshot(snapshot).
			SetCreatedAt(g.CreatedAt.UnixMilli()).SetUpdatedAt(g.UpdatedAt.UnixMilli())
		if !g.dueAt.IsZero() {
			create.SetDueAt(g.dueAt.UnixMilli())
		}
		row, err := create.Save(ctx)
		if err != nil {
			return err
		}
		g.row = row.ID
		return tx.Seat.MapCreateBulk(g.seats, func(create *ent.SeatCreate, i int) {
			create.SetGameID(g.row).SetNumber(i + 1).SetOccupant(string(g.seats[i].occupant)).
				SetKind(g.Kind).SetStatus(string(g.Status)).SetResult("")
			if g.seats[i].hasPlayer() {
				create.SetPlayerID(g.seats[i].player.ID)
			}
		}).Exec(ctx)
	}, err
}
