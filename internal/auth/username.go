package auth

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// takeUsername gives an account the keys of a username, unless another's looks like it. The same
// username, and a look-alike that is signing up at this moment, are left to the unique indexes.
func takeUsername(ctx context.Context, tx *ent.Client, row *ent.PlayerMutation, account Player) error {
	key, likeness := names.Fold(account.Name), names.Likeness(account.Name)
	alike, err := tx.Player.Query().Where(player.Likeness(likeness), player.UsernameKeyNEQ(key), player.IDNEQ(account.ID)).Exist(ctx)
	if alike {
		return engine.Refuse(refusal.NameTaken, "That username looks too much like one that is taken. Choose another.").
			Because("USERNAME_TOO_SIMILAR")
	}
	row.SetUsernameKey(key)
	row.SetLikeness(likeness)
	return err
}

func nameTakenIf(err error) error {
	if store.IsDuplicate(err) {
		return engine.Refuse(refusal.NameTaken, "That username is taken. Choose another, or sign in.").Because("USERNAME_TAKEN")
	}
	return err
}

// fillLikenesses gives a likeness to each account that was stored without one. Such accounts may look
// alike, so each is tied to its id. Two nodes write the same values in the same order.
func fillLikenesses(ctx context.Context, db *store.Store) error {
	for after := ""; ; {
		accounts, err := db.Read.Player.Query().Where(player.UsernameKeyNotNil(), player.LikenessIsNil(), player.IDGT(after)).
			Order(player.ByID()).Limit(store.BatchSize).All(ctx)
		if len(accounts) == 0 {
			return err
		}
		err = db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			for _, account := range accounts {
				update := tx.Player.Update().Where(player.ID(account.ID)).SetLikeness(names.Likeness(account.Name)).SetLikenessTie(account.ID)
				if err := update.Exec(ctx); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		after = accounts[len(accounts)-1].ID
	}
}
