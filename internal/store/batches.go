package store

import (
	"context"
	"slices"

	"github.com/parlor/parlor/ent"
)

// BatchSize is how many ids go in one statement: few enough that a move does not notice the wait.
const BatchSize = 200

// DeleteInBatches finds rows without holding the writer, then deletes them a batch at a time.
// Rows may change in between, so remove should test them again.
func DeleteInBatches[ID any](ctx context.Context, s *Store,
	find func(context.Context) ([]ID, error), remove func(context.Context, *ent.Client, []ID) (int, error),
) error {
	ids, err := find(ctx)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ids, BatchSize) {
		err := s.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			_, err := remove(ctx, tx, batch)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
