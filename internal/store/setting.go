package store

import (
	"context"

	"github.com/parlor/parlor/ent"
)

// Setting returns a value that all nodes share. The first node ever to ask for it stores its own initial one.
func (s *Store) Setting(ctx context.Context, name string, initial []byte) ([]byte, error) {
	row, err := s.Read.Setting.Get(ctx, name)
	if ent.IsNotFound(err) {
		err = s.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			if err := LockSetting(ctx, tx, name, initial); err != nil {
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

// LockSetting makes other transactions that write the setting wait for this one. It stores the initial value if there is none.
func LockSetting(ctx context.Context, tx *ent.Client, name string, initial []byte) error {
	_, err := tx.ExecContext(ctx, "INSERT INTO settings (id, value) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET value = settings.value", name, initial)
	return err
}

// PutSetting stores a value in place of any earlier one.
func PutSetting(ctx context.Context, tx *ent.Client, name string, value []byte) error {
	_, err := tx.ExecContext(ctx, "INSERT INTO settings (id, value) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET value = excluded.value", name, value)
	return err
}
