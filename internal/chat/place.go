package chat

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// place is a seat of a game, with how far the game's chat has come.
type place struct {
	GameID  string `sql:"code"`
	GameRow int    `sql:"game_id"`
	Seat    int    `sql:"number"`
	// PlayerID is empty unless a player has taken the seat. One that is only reserved gives no right to the chat.
	PlayerID string `sql:"player_id"`
	Last     int    `sql:"last_number"`
}

// placesAt returns every seat of up to [store.BatchSize] games, in order, without decoding a game.
func placesAt(ctx context.Context, tx *ent.Client, gameIDs ...string) ([]place, error) {
	list, args := store.List(gameIDs)
	return store.Select[place](ctx, tx, `SELECT g.code, s.game_id, s.number, coalesce(chats.last_number, 0) AS last_number,
			CASE WHEN s.occupant = 'PLAYER' THEN coalesce(s.player_id, '') ELSE '' END AS player_id
		FROM games g JOIN seats s ON s.game_id = g.id LEFT JOIN chats ON chats.game_id = g.id
		WHERE g.code IN `+list+` ORDER BY s.number`, args...)
}

// placeOf returns a player's first seat at a game, or refuses them.
func placeOf(ctx context.Context, tx *ent.Client, gameID, playerID string) (place, error) {
	if !names.IsID(gameID) {
		return place{}, play.NotFound()
	}
	places, err := placesAt(ctx, tx, gameID)
	if err != nil {
		return place{}, err
	}
	if len(places) == 0 {
		return place{}, play.NotFound()
	}
	if i := slices.IndexFunc(places, func(at place) bool { return at.PlayerID == playerID }); i >= 0 {
		return places[i], nil
	}
	return place{}, engine.Refuse(refusal.Forbidden, "A game's chat is for those who have taken a seat at it.").Because("CHAT_NEEDS_SEAT")
}
