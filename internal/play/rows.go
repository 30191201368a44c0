package play

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/store"
)

// encode does the slow part of storing an edit outside the transaction, and returns the rest.
func (e *edit) encode(db *store.Store) (store.Work, error) {
	before, after := e.Before.game, e.After.game
	if after.Deleted {
		return func(ctx context.Context, tx *ent.Client) error {
			return conflictUnless(tx.Game.Delete().Where(gamerow.ID(before.row), gamerow.Version(before.Version)).Exec(ctx))
		}, nil
	}
	snapshot, err := after.match.Save()
	if e.Cause == Created {
		return func(ctx context.Context, tx *ent.Client) error {
			if err := confirmPlayers(ctx, db, tx, make([]seat, len(after.seats)), after.seats); err != nil {
				return err
			}
			return insertGame(ctx, tx, after, snapshot, e.receipt)
		}, err
	}
	statement, args := updateStatement(before, after, snapshot)
	return func(ctx context.Context, tx *ent.Client) error {
		if err := execOnce(ctx, tx, statement, args...); err != nil {
			return err
		}
		if err := confirmPlayers(ctx, db, tx, before.seats, after.seats); err != nil {
			return err
		}
		err := updateSeats(ctx, tx, before, after)
		for i := 0; i < len(e.lines) && err == nil; i++ {
			err = appendMove(ctx, tx, after, &e.lines[i])
		}
		return err
	}, err
}

// column is a name with its value, which is nil for null.
type column struct {
	name  string
	value any
}

// columns lists all that can change in a game's row, apart from its snapshot.
func (g *game) columns() []column {
	return []column{
		{gamerow.FieldVersion, g.Version},
		{gamerow.FieldStatus, string(g.Status)},
		{gamerow.FieldJoinable, g.joinable()},
		{gamerow.FieldScored, g.scored},
		{gamerow.FieldFreeTurns, g.freeTurns},
		{gamerow.FieldTimesLeft, orNull(g.left.encode())},
		{gamerow.FieldDueAt, orNull(int64(g.due))},
		{gamerow.FieldCreatorID, g.CreatorID},
		{gamerow.FieldRematchCode, g.RematchID},
		{gamerow.FieldUpdatedAt, g.UpdatedAt.UnixMilli()},
		{gamerow.FieldPlayedAt, g.PlayedAt.UnixMilli()},
		{gamerow.FieldPlayedMinute, minuteOf(g.PlayedAt.UnixMilli())},
	}
}

func minuteOf(milliseconds int64) int64 { return milliseconds / time.Minute.Milliseconds() }

// seatColumns lists all that can change in a seat's row.
func (g *game) seatColumns(index int) []column {
	s := g.seats[index]
	var playerID, endedAt any
	if s.hasPlayer() {
		playerID = s.player.ID
	}
	if g.Status == Finished {
		endedAt = g.PlayedAt.UnixMilli()
	}
	return []column{
		{seatrow.FieldOccupant, s.storedOccupant()},
		{seatrow.FieldPlayerID, playerID},
		{seatrow.FieldName, orNull(s.name)},
		{seatrow.FieldDeclinedBy, orNull(s.decliner.ID)},
		{seatrow.FieldStatus, string(g.Status)},
		{seatrow.FieldResult, recordedResult(g, index)},
		{seatrow.FieldEndedAt, endedAt},
	}
}

func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

// assignments names only the columns that differ, which spares most moves every index. Statements
// are written out because ent takes longer to build one than SQLite takes to run it, and would do
// so while every other write waits.
func assignments(bind binder, before, after []column) string {
	var parts []string
	for i, c := range after {
		if c != before[i] {
			parts = append(parts, c.name+" = "+bind(c.value))
		}
	}
	return strings.Join(parts, ", ")
}

func updateStatement(before, after *game, snapshot []byte) (statement string, args []any) {
	bind := binding(&args)
	statement = fmt.Sprintf("UPDATE games SET %s, snapshot = %s WHERE id = %s AND version = %s",
		assignments(bind, before.columns(), after.columns()), bind(snapshot), bind(before.row), bind(before.Version))
	return statement, args
}

func updateSeats(ctx context.Context, tx *ent.Client, before, after *game) error {
	// Most moves end here, and spare the other writes the wait for a comparison of columns.
	if before.Status == after.Status && after.Status != Finished && slices.Equal(before.seats, after.seats) {
		return nil
	}
	for i := range after.seats {
		var args []any
		bind := binding(&args)
		list := assignments(bind, before.seatColumns(i), after.seatColumns(i))
		if list == "" {
			continue
		}
		statement := fmt.Sprintf("UPDATE seats SET %s WHERE game_id = %s AND number = %s", list, bind(after.row), bind(i+1))
		if err := execOnce(ctx, tx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

const appendMoveSQL = `INSERT INTO moves (game_id, version, created_at, seat, action, payload, hand, actor, idempotency_key)
	VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`

func conflictUnless(rows int, err error) error {
	if err == nil && rows == 0 {
		return errConflict
	}
	return err
}

// execOnce runs a statement that changes one row, or none if it has lost a race.
func execOnce(ctx context.Context, tx *ent.Client, statement string, args ...any) error {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	return conflictUnless(int(rows), err)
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

// confirmPlayers reads those who are newly seated as they are now, and keeps them so until the
// commit. A rename or a deletion then either came first, or finds their seat.
func confirmPlayers(ctx context.Context, db *store.Store, tx *ent.Client, before, after []seat) error {
	for i, s := range after {
		if !s.hasPlayer() || s.player.ID == before[i].player.ID {
			continue
		}
		err := store.Fetch(ctx, tx, "SELECT name, username_key IS NULL FROM players WHERE id = $1"+db.ForShareSQL(),
			[]any{s.player.ID}, &after[i].player.Name, &after[i].player.IsGuest)
		switch {
		case errors.Is(err, sql.ErrNoRows) && s.occupant == reserved:
			return engine.Invalid("invite", "Someone you invited no longer plays here.").Because("INVITEE_GONE")
		case errors.Is(err, sql.ErrNoRows):
			return auth.BadToken()
		case err != nil:
			return err
		}
	}
	return nil
}
