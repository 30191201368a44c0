package store

import (
	"context"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/setting"
)

// Setting returns a value that all nodes share. The first node ever to ask for it stores its own initial one.
func (s *Store) Setting(ctx context.Context, name string, initial []byte) ([]byte, error) {
	row, err := s.Read.Setting.Get(ctx, name)
	if ent.IsNotFound(err) {
		err = s.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			if err := tx.Setting.Create().SetID(name).SetValue(initial).OnConflictColumns(setting.FieldID).Ignore().Exec(ctx); err != nil {
				return err
			}
			row, err = tx.Setting.Get(ctx, name)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	return row.Value, nil
}
