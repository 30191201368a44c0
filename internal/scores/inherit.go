package scores

import (
	"context"

	"github.com/parlor/parlor/ent"
	scorerow "github.com/parlor/parlor/ent/score"
)

// Inherit makes a guest's scores their heir's, under the names that they were saved with.
func Inherit(ctx context.Context, tx *ent.Client, guestID, heirID string) error {
	return tx.Score.Update().Where(scorerow.PlayerID(guestID)).SetPlayerID(heirID).Exec(ctx)
}
