package graph

import (
	"context"
	"strconv"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/scores"
)

// atDesk makes a call that only a host may.
func atDesk[T any](ctx context.Context, hosts *host.Service, call func(host.Desk) (T, error)) (none T, err error) {
	desk, err := hosts.Desk(ctx)
	if err != nil {
		return none, err
	}
	return call(desk)
}

// hostList reads a page of one of a host's lists.
func hostList[T any](ctx context.Context, hosts *host.Service, first, offset int, read func(host.Desk, host.Page) ([]T, error)) ([]T, error) {
	return atDesk(ctx, hosts, func(desk host.Desk) ([]T, error) {
		if offset < 0 {
			return nil, engine.Invalid("offset", "The offset cannot be negative.").Because(engine.BadRequest)
		}
		if err := checkPageSize("first", first); err != nil || first == 0 {
			return []T{}, err
		}
		return read(desk, host.Page{First: first, Offset: offset})
	})
}

func presentServerInvitation(made host.Invitation) model.ServerInvitation {
	return model.ServerInvitation{
		ID: made.ID, Note: made.Note, Uses: made.Uses, MaxUses: orNull(made.MaxUses), CreatedAt: made.CreatedAt, ExpiresAt: orNull(made.ExpiresAt),
	}
}

func presentHostScore(score scores.Score) model.HostScore {
	return model.HostScore{ID: strconv.Itoa(score.ID), Kind: model.GameKind(score.Kind), User: score.Name, Score: score.Score, CreatedAt: score.CreatedAt}
}

func presentOpenGame(game host.OpenGame) model.OpenGame {
	return model.OpenGame{ID: game.ID, Kind: model.GameKind(game.Kind), Visibility: visibilityOf(game.Listed), Names: game.Names, CreatedAt: game.CreatedAt}
}

func presentHostAction(action host.Action) model.HostAction {
	return model.HostAction{
		ID: strconv.Itoa(action.ID), Kind: model.HostActionKind(action.Kind), HostName: orNull(action.HostName),
		Subject: action.Subject, NewName: orNull(action.NewName), CreatedAt: action.CreatedAt,
	}
}
