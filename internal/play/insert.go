package play

import (
	"context"
	"strings"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/store"
)

// insertGame also sets the game's row, though perhaps only at the commit.
func insertGame(ctx context.Context, tx *ent.Client, g *game, snapshot []byte, keyed *receipt) error {
	fixed := []column{
		{gamerow.FieldCode, g.ID}, {gamerow.FieldKind, g.Kind}, {gamerow.FieldListed, g.Listed}, {gamerow.FieldOpenTable, g.OpenTable},
		{gamerow.FieldTurnSeconds, g.TurnSeconds}, {gamerow.FieldFreeFirstTurn, g.FreeFirstTurn}, {gamerow.FieldClockSeconds, g.Clock.Seconds},
		{gamerow.FieldIncrementSeconds, g.Clock.IncrementSeconds}, {gamerow.FieldOvertimeSeconds, g.Clock.OvertimeSeconds},
		{gamerow.FieldEventKind, orNull(g.Event.Kind)}, {gamerow.FieldEventCode, orNull(g.Event.ID)},
		{gamerow.FieldRematchOf, g.RematchOf}, {gamerow.FieldCreatedAt, g.CreatedAt.UnixMilli()}, {gamerow.FieldSnapshot, snapshot},
	}
	if keyed != nil {
		fixed = append(fixed, column{gamerow.FieldCreateKey, keyed.key}, column{gamerow.FieldCreateHash, keyed.hash})
	}
	statement, args := insertStatement(gamerow.Table, append(fixed, g.columns()...))
	if err := store.Fetch(ctx, tx, statement+" RETURNING id", args, &g.row); err != nil {
		return err
	}
	seats := make([][]column, len(g.seats))
	for i := range seats {
		seats[i] = append(g.seatColumns(i), column{seatrow.FieldGameID, rowOf(g.ID)}, column{seatrow.FieldNumber, i + 1}, column{seatrow.FieldKind, g.seatKind()})
	}
	statement, args = insertStatement(seatrow.Table, seats...)
	_, err := tx.ExecContext(ctx, statement, args...)
	return err
}

// rowOf stands for the row of the game with this id, in an insert.
type rowOf string

// insertStatement takes rows that all have the same columns.
func insertStatement(table string, rows ...[]column) (statement string, args []any) {
	bind := binding(&args)
	names, values := make([]string, len(rows[0])), make([]string, len(rows))
	for i, row := range rows {
		places := make([]string, len(row))
		for j, c := range row {
			names[j] = c.name
			if gameID, ok := c.value.(rowOf); ok {
				places[j] = "(SELECT id FROM games WHERE code = " + bind(string(gameID)) + ")"
			} else {
				places[j] = bind(c.value)
			}
		}
		values[i] = "(" + strings.Join(places, ", ") + ")"
	}
	return "INSERT INTO " + table + " (" + strings.Join(names, ", ") + ") VALUES " + strings.Join(values, ", "), args
}
