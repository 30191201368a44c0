package host

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/scores"
)

// OpenGame is all that a host is told of a game with a free seat.
type OpenGame struct {
	ID, Kind  string
	Listed    bool
	Names     []string
	CreatedAt time.Time
}

func openGameOf(view play.View) OpenGame {
	facts := view.Facts()
	game := OpenGame{ID: facts.ID, Kind: facts.Kind, Listed: facts.Listed, CreatedAt: facts.CreatedAt}
	for _, seat := range view.Seats() {
		if seat.Player.ID != "" && !seat.IsReserved {
			game.Names = append(game.Names, seat.Player.Name)
		}
	}
	return game
}

// OpenGames returns the games that have a free seat, listed or not, newest first.
func (d Desk) OpenGames(ctx context.Context, page Page) ([]OpenGame, error) {
	views, err := d.s.opts.Games.WithFreeSeats(ctx, page.First, page.Offset)
	games := make([]OpenGame, len(views))
	for i, view := range views {
		games[i] = openGameOf(view)
	}
	return games, err
}

// RemoveGame deletes a game that has a free seat.
func (d Desk) RemoveGame(ctx context.Context, id string) error {
	view, err := d.s.opts.Games.Get(ctx, "", id)
	if engine.CodeOf(err) == refusal.GameNotFound {
		return ErrGone
	}
	if err != nil {
		return err
	}
	action := Action{Kind: removedGame, SubjectID: id, Subject: strings.Join(openGameOf(view).Names, ", ")}
	return d.logged(ctx, action, func(ctx context.Context) error { return d.s.opts.Play.DeleteOpen(ctx, id) })
}

// Scores returns the scores on any table whose name contains text, newest first.
func (d Desk) Scores(ctx context.Context, text string, page Page) ([]scores.Score, error) {
	return d.s.opts.Scores.Find(ctx, text, page.First, page.Offset)
}

// RemoveScore takes a score off its table for good.
func (d Desk) RemoveScore(ctx context.Context, id string) error {
	number, _ := strconv.Atoi(id) // No score has the id 0.
	row, err := d.s.opts.Store.Read.Score.Get(ctx, number)
	if err != nil {
		return goneIfMissing(err)
	}
	return d.logged(ctx, Action{Kind: removedScore, SubjectID: strconv.Itoa(row.ID), Subject: row.Name}, func(ctx context.Context) error {
		return d.s.opts.Scores.Remove(ctx, row.ID)
	})
}
