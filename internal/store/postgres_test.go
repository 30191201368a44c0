package store

import (
	"context"
	"crypto/tls"
	"database/sql"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"entgo.io/ent/dialect"
	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestANodeThatFreezesWhileMigratingDoesNotKeepOthersFromStarting(t *testing.T) {
	t.Parallel()
	for name, statement := range map[string]string{
		"between transactions": "SELECT 1", "in a transaction": "BEGIN; CREATE TABLE players (half text)",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := storetest.Postgres(t)
			config, err := postgresConfig(database)
			must(t, err)
			ctx, cancel := context.WithTimeout(t.Context(), apitest.Patience)
			defer cancel()
			must(t, underMigrationLock(ctx, config, whileMigrating, func(locked *sql.DB) error {
				frozen, err := locked.Conn(ctx)
				must(t, err)
				defer frozen.Close()
				_, err = frozen.ExecContext(ctx, statement)
				must(t, err)
				must(t, prepare(ctx, database, migrationsFor(dialect.Postgres)))
				if _, err := frozen.ExecContext(ctx, "COMMIT"); !IsUnavailable(err) {
					t.Errorf("the frozen node went on without its lock, and got %v", err)
				}
				return nil
			}))
		})
	}
}

func TestAListenerThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	frozen, err := open(t, database).Connect(t.Context())
	must(t, err)
	defer frozen.Close(t.Context())
	_, err = frozen.Exec(t.Context(), "LISTEN flood")
	must(t, err)
	listener := func() []string {
		return column(t, database, "SELECT coalesce(wait_event, '') FROM pg_stat_activity WHERE query = 'LISTEN flood'")
	}
	apitest.Eventually(t, "its socket to fill", func() bool {
		execute(t, database, "SELECT pg_notify('flood', n || repeat('.', 7000)) FROM generate_series(1, 200) AS n")
		return slices.Contains(listener(), "ClientWrite")
	})
	apitest.Eventually(t, "PostgreSQL to drop it", func() bool {
		time.Sleep(100 * time.Millisecond) // Each look costs a connection.
		return len(listener()) == 0
	})
}

func TestSlowCopiesAndMigrationsAreNotCutOff(t *testing.T) {
	t.Parallel()
	file, rows := someBackup(t)
	slowly := func(t Transfer) Transfer {
		t.Progress = func(done, _ int64) {
			if done == 1 {
				time.Sleep(patience + time.Second/2)
			}
		}
		return t
	}
	for name, work := range map[string]func(t *testing.T, database string) error{
		"backup": func(t *testing.T, database string) error {
			return Backup(t.Context(), slowly(transfer(database, storetest.SQLite(t))))
		},
		"restore": func(t *testing.T, database string) error { return Restore(t.Context(), slowly(forced(database, file))) },
		"migration": func(t *testing.T, database string) error {
			return prepare(t.Context(), database, withMigration(t, dialect.Postgres, "SELECT pg_sleep(5.5);"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := storetest.Postgres(t)
			must(t, Restore(t.Context(), transfer(database, file)))
			// These stand for the host's own limits, which must not apply either.
			must(t, work(t, database+"&statement_timeout=5000&idle_in_transaction_session_timeout=1000"))
			wantRows(t, database, rows)
		})
	}
}

func TestAWriteThatPostgresEndsIsUnavailableAndTheNextOneWorks(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	s := open(t, database)
	err := s.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		must(t, addPlayer("frozen")(ctx, tx))
		// This waits for the row until PostgreSQL has ended the transaction.
		execute(t, database, "INSERT INTO players (id, name, created_at, seen_at) VALUES ('frozen', '', 0, 0) ON CONFLICT DO NOTHING")
		return nil
	})
	if !IsUnavailable(err) {
		t.Errorf("the write gave %v", err)
	}
	must(t, s.Write(t.Context(), addPlayer("next")))
}

func TestLibpqsOptionsWorkAndDoNotReachTheServer(t *testing.T) {
	t.Parallel()
	plain := storetest.Postgres(t)
	for _, database := range []string{
		plain + "&keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=3&tcp_user_timeout=9000",
		plain + "&keepalives=0&gssencmode=disable&sslcompression=0&requiressl=0&load_balance_hosts=disable",
		plain + "&gssencmode=prefer&gsslib=gssapi&fallback_application_name=club&ssl_min_protocol_version=TLSv1.2",
		strings.Replace(plain, "127.0.0.1", "never-looked-up.invalid", 1) + "&hostaddr=127.0.0.1",
		strings.Replace(plain, "127.0.0.1", "", 1) + "&hostaddr=127.0.0.1",
	} {
		config, err := postgresConfig(database)
		must(t, err)
		// PgBouncer refuses all but a few start-up parameters.
		if sent := slices.Collect(maps.Keys(whileServing.on(config).RuntimeParams)); !slices.Equal(sent, []string{"application_name"}) {
			t.Errorf("%s sends %q", database, sent)
		}
		must(t, open(t, database).Ready(t.Context()))
	}
}

func TestLibpqsOptionsTakeEffect(t *testing.T) {
	t.Parallel()
	config, err := postgresConfig("postgres://db.example/parlor?hostaddr=127.0.0.1&sslmode=verify-full&ssl_min_protocol_version=TLSv1.3&fallback_application_name=club")
	must(t, err)
	if got := config.TLSConfig; got.ServerName != "db.example" || got.MinVersion != tls.VersionTLS13 || config.RuntimeParams["application_name"] != "club" {
		t.Errorf("TLS checks %q from version %x, with %q", got.ServerName, got.MinVersion, config.RuntimeParams)
	}
	got, err := libpqOptions{"keepalives_idle": "30", "keepalives_interval": "10", "keepalives_count": "3"}.takeKeepAlive()
	if must(t, err); got != (net.KeepAliveConfig{Enable: true, Idle: 30 * time.Second, Interval: 10 * time.Second, Count: 3}) {
		t.Errorf("keepalives are %+v", got)
	}
}

func TestAnOptionThatCannotWorkIsRefusedWithItsReason(t *testing.T) {
	t.Parallel()
	for option, reason := range map[string]string{
		"gssencmode=require":             "no GSSAPI",
		"sslcrl=revoked.pem":             "revoked certificates",
		"requiressl=1":                   "sslmode=require",
		"pool_max_conns=4":               "--database-connections",
		"keepalives_idle=soon":           "keepalives_idle must be a whole number",
		"hostaddr=localhost":             "one IP address",
		"hostaddr=127.0.0.1,127.0.0.2":   "one IP address",
		"ssl_min_protocol_version=SSLv3": "TLSv1.3",
	} {
		_, err := postgresConfig("postgres://127.0.0.1/parlor?" + option)
		wantError(t, err, reason)
	}
}

func TestADatabaseIsNewOnlyOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		if first, second := open(t, database).IsNew, open(t, database).IsNew; !first || second {
			t.Errorf("it was new at first: %v, and then: %v", first, second)
		}
	})
}

func TestThePoolLeavesOneConnectionForListening(t *testing.T) {
	t.Parallel()
	s, err := Open(t.Context(), storetest.Postgres(t), metrics.New(), WithConnections(5))
	must(t, err)
	defer s.Close()
	if size := s.pool.Stats().MaxOpenConnections; size != 4 {
		t.Errorf("the pool has %d", size)
	}
}

func TestAWriteThatLosesADeadlockIsTriedAgain(t *testing.T) {
	t.Parallel()
	s := open(t, storetest.Postgres(t))
	defer s.Close()
	ids := []string{"a", "b"}
	var holding sync.WaitGroup
	var writing errgroup.Group
	for _, id := range ids {
		must(t, s.Write(t.Context(), addPlayer(id)))
		holding.Add(1)
	}
	for i := range ids {
		bothHoldOne := sync.OnceFunc(func() {
			holding.Done()
			holding.Wait()
		})
		writing.Go(func() error {
			return s.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
				err := tx.Player.UpdateOneID(ids[i]).SetName("first").Exec(ctx)
				if bothHoldOne(); err != nil {
					return err
				}
				return tx.Player.UpdateOneID(ids[1-i]).SetName("second").Exec(ctx)
			})
		})
	}
	must(t, writing.Wait())
}
