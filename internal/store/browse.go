package store

import (
	"context"
)

// Browse is [Store.View] for lists and other reads of many rows. Together these hold at most half of
// the connections, so that the few rows which a move needs never wait behind them.
func (s *Store) Browse(ctx context.Context, work Work) error {
	waiting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := s.browsers.Acquire(waiting, 1); err != nil {
		return err
	}
	defer s.browsers.Release(1)
	return s.View(ctx, work)
}
