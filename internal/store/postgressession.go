package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// timeouts are PostgreSQL's own limits on a session, which hold even when this process is frozen
// and its deadlines cannot fire. Zero is no limit, whatever the database's default is.
type timeouts struct {
	// statement includes the wait for locks.
	statement time.Duration
	// idleInTransaction and idle are waits for the client's next statement.
	idleInTransaction, idle time.Duration
	// unread is how long the client may leave its socket full. A listener that does so keeps
	// PostgreSQL from emptying its queue of notifications.
	unread time.Duration
}

var (
	// Every statement of a frozen node ends within the first limit, even one that was queueing for
	// a lock, and its transaction within the second. Their sum is how long it can hold a game.
	whileServing = timeouts{statement: patience, idleInTransaction: 3 * time.Second, unread: patience}
	// A migration may take as long as it needs, but a frozen node must not keep others from starting.
	whileMigrating = timeouts{idleInTransaction: patience, idle: patience, unread: patience}
	// A backup or a restore goes at the pace of this machine's disk, and holds up no game.
	whileCopying = timeouts{}
)

// statementSQL sets up a session. It passes over a setting that an older PostgreSQL lacks.
func (t timeouts) statementSQL() string {
	// A connection keeps its plans. By PostgreSQL's default, which is for spinning disks, a plan made while
	// the tables are small reads all of them, and goes on doing so as they grow.
	rows := []string{"('random_page_cost', '1.1')"}
	for name, limit := range map[string]time.Duration{
		"statement_timeout": t.statement, "idle_in_transaction_session_timeout": t.idleInTransaction,
		"idle_session_timeout": t.idle, "tcp_user_timeout": t.unread,
	} {
		rows = append(rows, fmt.Sprintf("('%s', '%d')", name, limit.Milliseconds()))
	}
	// The limits above do not run while PostgreSQL waits for the rest of a batch, so it also probes a silent peer.
	probes := fmt.Sprintf("('tcp_keepalives_idle', '%[1]d'), ('tcp_keepalives_interval', '%[1]d')", int(t.unread.Seconds()))
	rows = append(rows, probes)
	return "SELECT set_config(name, value, false) FROM (VALUES " + strings.Join(rows, ", ") +
		") AS wanted (name, value) WHERE current_setting(name, true) IS NOT NULL"
}

// on returns a config whose connections have the timeouts. They are set by a statement, because
// PgBouncer refuses them as start-up parameters.
func (t timeouts) on(config *pgx.ConnConfig) *pgx.ConnConfig {
	config = config.Copy()
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		ctx, cancel := context.WithTimeout(ctx, config.ConnectTimeout)
		defer cancel()
		err := conn.Exec(ctx, t.statementSQL()).Close()
		if pgconn.Timeout(err) {
			return errNoAnswer
		}
		return err
	}
	return config
}

func postgresPool(config *pgx.ConnConfig, size int) *sql.DB {
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	return pool
}

// migrationLock is the advisory lock under which one node migrates while the others wait.
const migrationLock = 0x7061726c6f72 // "parlor"

// underMigrationLock keeps servers from starting while work runs. The lock belongs to the pool's
// only connection, so no statement of work can outlive it.
func underMigrationLock(ctx context.Context, config *pgx.ConnConfig, limits timeouts, work func(pool *sql.DB) error) error {
	config = limits.on(config)
	setTimeouts := config.AfterConnect
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		if err := setTimeouts(ctx, conn); err != nil {
			return err
		}
		return conn.Exec(ctx, fmt.Sprintf("SELECT pg_advisory_lock(%d)", migrationLock)).Close()
	}
	pool := postgresPool(config, 1)
	defer pool.Close()
	// The wait for the lock comes here, and not under the deadline of work's first query.
	if err := pool.PingContext(ctx); err != nil {
		return err
	}
	return work(pool)
}

// awaitMigrationLock returns once nobody is migrating or restoring. PostgreSQL takes the lock and
// gives it back in answer to one message, so a node that freezes here holds nothing.
func awaitMigrationLock(ctx context.Context, pool *sql.DB) error {
	_, err := pool.ExecContext(ctx, fmt.Sprintf("SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(%d)", migrationLock))
	return err
}
