package chat

import (
	"context"
	"slices"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// ofGame is the condition that a row belongs to the game whose id is the first argument.
const ofGame = `game_id = (SELECT id FROM games WHERE code = $1)`

// Recording is for [play.Options], and keeps a chat's members those who sit at its game.
func Recording(change play.Change) store.Work {
	facts := change.After.Facts()
	goneID, newID := reseated(change)
	if facts.Deleted || goneID == "" && newID == "" {
		return nil
	}
	return func(ctx context.Context, tx *ent.Client) error {
		// Writing the row waits for a message that is being sent. Most games have no chat, and end here.
		rows, err := store.SelectRare[int](ctx, tx, `UPDATE chats SET last_number = last_number WHERE `+ofGame+` RETURNING game_id`, facts.ID)
		switch {
		case err != nil || len(rows) == 0:
			return err
		case goneID == "":
			return letIn(ctx, tx, rows[0], newID)
		case newID == "":
			return letOut(ctx, tx, rows[0], goneID)
		}
		return handOver(ctx, tx, ` AND game_id = $3`, newID, goneID, rows[0])
	}
}

// reseated returns who has lost a seat by a change and who has got one. It is both where a guest's
// seat passes to their account, and neither for a seat that is only reserved.
func reseated(change play.Change) (goneID, newID string) {
	if change.Cause == play.Moved || change.Cause == play.Created {
		return "", ""
	}
	before, after := sitters(change.Before), sitters(change.After)
	for i := range before {
		if before[i] != after[i] {
			return before[i], after[i]
		}
	}
	return "", ""
}

// sitters returns for each seat the player who has taken it and still exists, or "".
func sitters(game play.View) []string {
	seats, playerIDs := game.Seats(), game.PlayerIDs()
	ids := make([]string, len(seats))
	for i, seat := range seats {
		if !seat.IsReserved && slices.Contains(playerIDs, seat.Player.ID) {
			ids[i] = seat.Player.ID
		}
	}
	return ids
}

func letIn(ctx context.Context, tx *ent.Client, gameRow int, playerID string) error {
	return store.ExecAll(ctx, tx, []any{gameRow, playerID},
		`WITH chat AS (SELECT * FROM chats WHERE game_id = $1)
		INSERT INTO chat_members (game_id, player_id, hidden_through, read_through, news_at)
		SELECT game_id, p.id, sealed_through, 0, coalesce((SELECT sent_at FROM messages m
			WHERE m.game_id = chat.game_id AND m.number > sealed_through ORDER BY m.number DESC LIMIT 1), 0)
		FROM chat, players p WHERE p.id = $2 ON CONFLICT DO NOTHING`)
}

// letOut takes a player's messages along, and closes what the others have said so far to newcomers.
// So a message's seat is always its sender's, and no stranger reads what was meant for someone else.
func letOut(ctx context.Context, tx *ent.Client, gameRow int, playerID string) error {
	if _, err := tx.ExecContext(ctx, `UPDATE chats SET sealed_through = last_number WHERE game_id = $1`, gameRow); err != nil {
		return err
	}
	return store.ExecAll(ctx, tx, []any{gameRow, playerID},
		`DELETE FROM messages WHERE game_id = $1 AND sender_id = $2`,
		`DELETE FROM chat_members WHERE game_id = $1 AND player_id = $2`)
}

// Inherit gives an account what a guest wrote and read. [Recording] has done so for each game as its
// seat passed, so this finds only a chat that began at that very moment.
func Inherit(ctx context.Context, tx *ent.Client, guestID, accountID string) error {
	return handOver(ctx, tx, "", accountID, guestID)
}

// handOver gives the rows of the player $2 that meet a further condition to the player $1. Where
// both sat at one game, $1 keeps their own mark and retry keys.
func handOver(ctx context.Context, tx *ent.Client, and string, args ...any) error {
	return store.ExecAll(ctx, tx, args,
		`UPDATE messages SET sender_id = CAST($1 AS text), idempotency_key = CASE WHEN EXISTS (SELECT 1 FROM messages own
			WHERE own.sender_id = $1 AND own.game_id = messages.game_id AND own.idempotency_key = messages.idempotency_key)
			THEN NULL ELSE idempotency_key END WHERE sender_id = $2`+and,
		`UPDATE chat_members SET player_id = CAST($1 AS text) WHERE player_id = $2`+and+` AND NOT EXISTS (SELECT 1 FROM chat_members own
			WHERE own.game_id = chat_members.game_id AND own.player_id = $1)`)
}
