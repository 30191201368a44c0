package host

import (
	"context"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Member is a player as a host sees them.
type Member struct {
	Player auth.Player
	IsHost bool
	// SeenAt is right to within an hour.
	SeenAt time.Time
	// PlayedAt is nil for a player who has no games.
	PlayedAt *time.Time
}

// Members returns the players whose name contains text, or who have it as their id, last seen first.
func (d Desk) Members(ctx context.Context, text string, page Page) ([]Member, error) {
	var rows []*ent.Player
	err := d.s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		rows, err = tx.Player.Query().Where(player.Or(store.Containing(player.FieldName, text), player.ID(store.AsText(text)))).
			Order(ent.Desc(player.FieldSeenAt, player.FieldID)).Limit(page.First).Offset(page.Offset).All(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	played, err := d.s.opts.Games.LastPlayed(ctx, ids)
	members := make([]Member, len(rows))
	for i, row := range rows {
		members[i] = Member{Player: auth.PlayerOf(row), IsHost: row.IsHost, SeenAt: time.UnixMilli(row.SeenAt)}
		if at, ok := played[row.ID]; ok {
			members[i].PlayedAt = &at
		}
	}
	return members, err
}

func (d Desk) player(ctx context.Context, id string) (*ent.Player, error) {
	row, err := d.s.opts.Store.Read.Player.Get(ctx, store.AsText(id))
	return row, goneIfMissing(err)
}

// Rename changes a guest's name or an account's username.
func (d Desk) Rename(ctx context.Context, playerID, name string) (auth.Player, error) {
	row, err := d.player(ctx, playerID)
	if err != nil {
		return auth.Player{}, err
	}
	after := auth.PlayerOf(row)
	action := on(renamed, after)
	if after.IsGuest {
		after.Name, err = names.Clean("name", name, names.PlayerLength)
	} else {
		after.Name, err = names.NewUsername(name)
	}
	if err != nil || after.Name == row.Name {
		return after, err
	}
	action.NewName = after.Name
	return after, d.logged(ctx, action, func(ctx context.Context) error { return d.s.opts.Auth.Rename(ctx, after) })
}

// Remove deletes a player with their scores, and ends their connections.
func (d Desk) Remove(ctx context.Context, playerID string) error {
	row, err := d.player(ctx, playerID)
	if err != nil {
		return err
	}
	if row.IsHost {
		return engine.Refuse(refusal.Forbidden, "A host cannot be removed. End their time as a host first.").Because("REMOVE_HOST")
	}
	return d.logged(ctx, on(removedPlayer, auth.PlayerOf(row)), func(ctx context.Context) error { return d.s.opts.Auth.Remove(ctx, row.ID) })
}

// Link makes a link that signs one device in as a player.
func (d Desk) Link(ctx context.Context, playerID string) (link auth.DeviceLink, err error) {
	row, err := d.player(ctx, playerID)
	if err != nil {
		return link, err
	}
	err = d.logged(ctx, on(madeLink, auth.PlayerOf(row)), func(ctx context.Context) (err error) {
		link, err = d.s.opts.Auth.LinkFor(ctx, row.ID)
		return err
	})
	return link, err
}

// ResetPassword gives an account a random password, which it returns, and ends its sessions and API tokens.
func (d Desk) ResetPassword(ctx context.Context, playerID string) (password string, err error) {
	row, err := d.account(ctx, playerID)
	if err != nil {
		return "", err
	}
	err = d.logged(ctx, on(resetPassword, auth.PlayerOf(row)), func(ctx context.Context) (err error) {
		password, err = d.s.opts.Auth.ResetPassword(ctx, row.ID)
		return err
	})
	return password, err
}

func (d Desk) account(ctx context.Context, playerID string) (*ent.Player, error) {
	row, err := d.player(ctx, playerID)
	if err == nil && auth.PlayerOf(row).IsGuest {
		return nil, engine.Refuse(refusal.Forbidden, "This player is a guest. They must create an account first.").Because("PLAYER_IS_GUEST")
	}
	return row, err
}
