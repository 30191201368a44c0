package chat

import (
	"context"
	"time"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	messagerow "github.com/parlor/parlor/ent/message"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// maxMessages is for each player at a game, so that nobody can use up the others' room.
const maxMessages = 1000

// Send stores a message from the caller, and only then shows it. A repeat of a key returns the first message.
func (s *Service) Send(ctx context.Context, gameID, text string, key *string) (Message, error) {
	sender, err := s.admit(ctx)
	if err != nil {
		return Message{}, err
	}
	sent := Sent{Message: Message{Sender: sender, IdempotencyKey: key}}
	if sent.Text, err = clean(text); err != nil {
		return Message{}, err
	}
	if err := play.CheckKey(key); err != nil {
		return Message{}, err
	}
	at, err := placeOf(ctx, s.opts.Store.Read, gameID, sender.ID)
	if err != nil {
		return Message{}, err
	}
	if sent.Game, err = s.opts.Games.Get(ctx, "", gameID); err != nil {
		return Message{}, err
	}
	if err = s.opts.Rates.Message(sender.ID); err == nil {
		err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error { return s.store(ctx, tx, &sent) })
	}
	if err != nil {
		// A repeat fails on the unique key, unless a limit stops it first.
		return s.sentBefore(ctx, at, sent.Message, err)
	}
	s.publish(gameID, sent.ReaderIDs)
	return sent.Message, nil
}

// store gives a message its number, seat, time and readers, and writes it.
func (s *Service) store(ctx context.Context, tx *ent.Client, sent *Sent) error {
	game := sent.Game.Facts()
	// Until a game starts, nobody may sit down or get up during a message. Later, no move waits for one.
	lock := store.ForKeyShare
	if game.Status == play.Waiting {
		lock = store.ForShare
	}
	gameRow, err := tx.Game.Query().Where(gamerow.Code(game.ID), lock).OnlyID(ctx)
	if ent.IsNotFound(err) {
		return play.NotFound()
	} else if err != nil {
		return err
	}
	// This row stays locked until the commit, so numbers are stored in order and a failure leaves no gap.
	if _, err := tx.ExecContext(ctx, `INSERT INTO chats (game_id, last_number, sealed_through) VALUES ($1, 1, 0)
		ON CONFLICT (game_id) DO UPDATE SET last_number = chats.last_number + 1`, gameRow); err != nil {
		return err
	}
	at, err := placeOf(ctx, tx, game.ID, sent.Sender.ID)
	if err != nil {
		return err
	}
	if err := at.checkRoom(ctx, tx); err != nil {
		return err
	}
	now := s.opts.Now().UnixMilli()
	sent.Number, sent.Seat, sent.SentAt = at.Last, at.Seat, time.UnixMilli(now)
	if err := tx.Message.Create().SetGameID(gameRow).SetNumber(sent.Number).SetSeat(sent.Seat).SetSenderID(sent.Sender.ID).
		SetText(sent.Text).SetNillableIdempotencyKey(sent.IdempotencyKey).SetSentAt(now).Exec(ctx); err != nil {
		return err
	}
	if sent.ReaderIDs, err = at.tellOthers(ctx, tx, now); err != nil || s.opts.Recording == nil {
		return err
	}
	if record := s.opts.Recording(*sent); record != nil {
		return record(ctx, tx)
	}
	return nil
}

func (at place) checkRoom(ctx context.Context, tx *ent.Client) error {
	if at.Last <= maxMessages {
		return nil
	}
	written, err := tx.Message.Query().Where(messagerow.SenderID(at.PlayerID), messagerow.GameID(at.GameRow)).Count(ctx)
	if err == nil && written >= maxMessages {
		return refusal.OverLimit("messagesPerGame", "You have sent {max} messages in this game, which is the most. A new game has room again.").
			Because("TOO_MANY_MESSAGES", "max", maxMessages)
	}
	return err
}

// tellOthers marks the newest message as unread, and returns the other players who are shown it.
func (at place) tellOthers(ctx context.Context, tx *ent.Client, now int64) ([]string, error) {
	if at.Last == 1 {
		// Those who sit down later are let in by [Recording].
		if _, err := tx.ExecContext(ctx, `INSERT INTO chat_members (game_id, player_id, hidden_through, read_through, news_at)
			SELECT DISTINCT game_id, player_id, 0, 0, 0 FROM seats WHERE game_id = $1 AND occupant = 'PLAYER' AND player_id IS NOT NULL`,
			at.GameRow); err != nil {
			return nil, err
		}
	}
	return store.Select[string](ctx, tx, `UPDATE chat_members SET news_at = $1 WHERE game_id = $2 AND player_id <> $3
		AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = chat_members.player_id AND b.blocked_id = $3) RETURNING player_id`, now, at.GameRow, at.PlayerID)
}

// sentBefore returns the message that was sent with the same key, or else the error that led here.
func (s *Service) sentBefore(ctx context.Context, at place, repeat Message, cause error) (Message, error) {
	if repeat.IdempotencyKey == nil || store.IsUnavailable(cause) {
		return Message{}, cause
	}
	earlier, err := s.opts.Store.Read.Message.Query().
		Where(messagerow.SenderID(at.PlayerID), messagerow.GameID(at.GameRow), messagerow.IdempotencyKey(*repeat.IdempotencyKey)).Only(ctx)
	switch {
	case ent.IsNotFound(err):
		return Message{}, cause
	case err != nil:
		return Message{}, err
	case earlier.Text != repeat.Text:
		return Message{}, play.KeyReused()
	}
	repeat.Number, repeat.Seat, repeat.SentAt = earlier.Number, earlier.Seat, time.UnixMilli(earlier.SentAt)
	return repeat, nil
}
