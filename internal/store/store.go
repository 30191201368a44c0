// Package store opens SQLite or PostgreSQL, migrates it, and makes writes durable.
package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/semaphore"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/metrics"
)

// Work is what runs inside a transaction. It must use the context and client it is given. A write
// may run more than once, so it must leave no trace outside the transaction but its last result.
type Work func(ctx context.Context, tx *ent.Client) error

// InOrder joins several pieces of work into one, which stops at the first that fails.
func InOrder(works ...Work) Work {
	return func(ctx context.Context, tx *ent.Client) error {
		for _, work := range works {
			if err := work(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	}
}

// Store is an open, migrated database.
type Store struct {
	// Read runs single queries. It sees every write that has returned.
	Read *ent.Client
	// IsNew reports whether opening the database is what set it up.
	IsNew bool

	postgres *pgx.ConnConfig // nil for SQLite
	dialect  string
	pool     *sql.DB
	writer   writer
	failing  atomic.Bool
	// browsers is the share of the pool that [Store.Browse] may use.
	browsers *semaphore.Weighted
}

// writer is how one of the two databases commits.
type writer interface {
	write(ctx context.Context, work Work) error
	writeShort(ctx context.Context, work Work) error
	writtenByOthers(ctx context.Context) (bool, error)
	close() error
}

func observeCommit(instruments *metrics.Metrics, writes int, started time.Time) {
	instruments.CommitWrites.Observe(float64(writes))
	instruments.CommitSeconds.Observe(time.Since(started).Seconds())
}

// Option changes how [Open] opens a database.
type Option func(*openOptions)

type openOptions struct{ connections int }

// WithConnections bounds the connections to PostgreSQL. Zero leaves [DefaultConnections], and any
// other number must be at least [MinConnections].
func WithConnections(connections int) Option {
	return func(o *openOptions) { o.connections = connections }
}

// Open opens a SQLite file or a PostgreSQL URL and brings it to the newest format. It refuses a
// database that is damaged, foreign or from a newer version, without changing it.
func Open(ctx context.Context, database string, instruments *metrics.Metrics, options ...Option) (*Store, error) {
	var chosen openOptions
	for _, option := range options {
		option(&chosen)
	}
	if err := checkLocation(database); err != nil {
		return nil, err
	}
	if IsPostgres(database) {
		return openPostgres(ctx, database, cmp.Or(chosen.connections, DefaultConnections), instruments)
	}
	return openSQLite(ctx, database, instruments)
}

func newStore(name string, pool *sql.DB, w writer) *Store {
	browsers := semaphore.NewWeighted(int64(max(1, pool.Stats().MaxOpenConnections/2)))
	return &Store{Read: newClient(name, pool), dialect: name, pool: pool, writer: w, browsers: browsers}
}

// Write runs work in a transaction and returns once that is on disk. If work fails, none of it is
// kept. A cancelled context does not abandon a write that has begun, so the caller always learns of
// a commit and can publish it.
func (s *Store) Write(ctx context.Context, work Work) error {
	return s.writeWith(ctx, s.writer.write, work)
}

// WriteShort is [Store.Write] for work that runs no query but [Fetch] and [SelectRare], and whose statements
// each change one row if it asks. PostgreSQL then gets it in a group with other such writes.
// Any other work is stored too, only no faster.
func (s *Store) WriteShort(ctx context.Context, work Work) error {
	return s.writeWith(ctx, s.writer.writeShort, work)
}

func (s *Store) writeWith(ctx context.Context, write func(context.Context, Work) error, work Work) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	err := write(context.WithoutCancel(ctx), work)
	if IsUnavailable(err) {
		s.failing.Store(true)
	}
	return err
}

// View runs several queries against one moment of the database.
func (s *Store) View(ctx context.Context, work Work) error {
	options := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	return transact(ctx, s.dialect, s.pool, options, work)
}

func transact(ctx context.Context, name string, pool *sql.DB, options *sql.TxOptions, work Work) error {
	ctx, cancel := statementContext(ctx, name)
	defer cancel()
	tx, err := pool.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after the commit, and work's error says more.
	if err := work(ctx, newClient(name, tx)); err != nil {
		return err
	}
	return tx.Commit()
}

// WrittenByOthers reports whether another process may have written since the last call.
func (s *Store) WrittenByOthers(ctx context.Context) (bool, error) {
	return s.writer.writtenByOthers(ctx)
}

// probeSize is more than one move needs, so that a nearly full disk does not pass for a healthy one.
const probeSize = 128 << 10

// Ready checks that the database answers and, if a write has failed, that it takes writes again.
func (s *Store) Ready(ctx context.Context) error {
	if !s.failing.Load() {
		_, err := s.Read.Setting.Query().Exist(ctx)
		return err
	}
	probe := make([]byte, probeSize)
	_, _ = rand.Read(probe) // never fails
	err := s.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		return PutSetting(ctx, tx, "probe", probe)
	})
	if err == nil {
		s.failing.Store(false)
	}
	return err
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	if s.postgres != nil {
		// Its queue writes through the pool.
		return errors.Join(s.writer.close(), s.pool.Close())
	}
	// The writer goes last: SQLite's last connection folds the WAL back into the one file.
	return errors.Join(s.pool.Close(), s.writer.close())
}
