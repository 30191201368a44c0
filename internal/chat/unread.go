package chat

import (
	"context"

	"github.com/parlor/parlor/ent"
	memberrow "github.com/parlor/parlor/ent/chatmember"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/store"
)

// unread selects from the messages m that a member c has yet to read. They are counted when asked
// for, so a block or a deleted account leaves no count to put right.
const unread = `FROM messages m WHERE ` + shown + ` AND m.number > c.read_through AND m.sender_id <> c.player_id`

// Unread is a game with messages that a player has not read.
type Unread struct {
	GameID string
	Count  int
	Latest Message
}

// Unread returns the caller's 100 games with the newest unread messages, newest first.
func (s *Service) Unread(ctx context.Context) ([]Unread, error) {
	caller, err := auth.Require(ctx)
	if err != nil {
		return nil, err
	}
	byPlayer, err := s.unreadOf(ctx, caller.Player.ID)
	return byPlayer[caller.Player.ID], err
}

// unreadOf answers for up to [store.BatchSize] players in one query, which visits only chats with news.
func (s *Service) unreadOf(ctx context.Context, playerIDs ...string) (map[string][]Unread, error) {
	byPlayer := map[string][]Unread{}
	if s.opts.Off {
		return byPlayer, nil
	}
	list, args := store.List(playerIDs)
	rows, err := store.Select[messageRow](ctx, s.opts.Store.Read, `SELECT c.player_id, g.code, (SELECT count(*) `+unread+`) AS unread, `+messageColumns+`
		FROM (SELECT c.*, row_number() OVER (PARTITION BY c.player_id ORDER BY c.news_at DESC, c.game_id DESC) AS place
			FROM chat_members c WHERE c.player_id IN `+list+` AND c.news_at > 0 AND EXISTS (SELECT 1 `+unread+`)) c
		JOIN games g ON g.id = c.game_id
		JOIN messages m ON m.id = (SELECT m.id `+unread+` ORDER BY m.number DESC LIMIT 1)
		JOIN players p ON p.id = m.sender_id
		WHERE c.place <= 100 ORDER BY c.place`, args...)
	for _, row := range rows {
		byPlayer[row.ReaderID] = append(byPlayer[row.ReaderID], Unread{GameID: row.GameID, Count: row.Unread, Latest: row.message()})
	}
	return byPlayer, err
}

// MarkRead notes that the caller has read a game's messages up to a number, and returns how far they
// have now read. The mark never moves back, nor past the last message.
func (s *Service) MarkRead(ctx context.Context, gameID string, through int) (int, error) {
	at, err := s.enter(ctx, gameID, "through", through)
	if err != nil {
		return 0, err
	}
	var mark int
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		// The lock comes first, so that the look for unread messages sees one that is being sent.
		member, err := tx.ChatMember.Query().Where(memberrow.GameID(at.GameRow), memberrow.PlayerID(at.PlayerID), store.ForUpdate).Only(ctx)
		if err != nil {
			return ent.MaskNotFound(err)
		}
		mark = max(member.ReadThrough, min(through, at.Last))
		_, err = tx.ExecContext(ctx, `UPDATE chat_members AS c SET read_through = $1,
			news_at = CASE WHEN EXISTS (SELECT 1 `+unread+` AND m.number > $1) THEN news_at ELSE 0 END WHERE id = $2`, mark, member.ID)
		return err
	})
	if err == nil {
		s.Recount(at.PlayerID)
	}
	return mark, err
}

// UnreadText returns what a message says, or "" if it needs a player's attention no more: they have
// read up to it, it is gone, or they are not shown it.
func (s *Service) UnreadText(ctx context.Context, gameID, playerID string, number int) (string, error) {
	texts, err := store.Select[string](ctx, s.opts.Store.Read, `SELECT coalesce((SELECT m.text `+unread+` AND m.number = $1), '')
		FROM chat_members c WHERE c.game_id = (SELECT id FROM games WHERE code = $2) AND c.player_id = $3`, number, gameID, playerID)
	if len(texts) == 0 || s.opts.Off {
		return "", err
	}
	return texts[0], err
}
