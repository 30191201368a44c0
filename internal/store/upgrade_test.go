package store

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestGamesOfTheFirstFormatGiveDatesDeadlinesAndPeople(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		const first = "00001_initial.sql"
		text, err := fs.ReadFile(migrationsFor(dialectOf(database)), first)
		must(t, err)
		must(t, prepare(t.Context(), database, fstest.MapFS{first: {Data: text}}))
		db := connect(t, database)
		if !IsPostgres(database) {
			must(t, db.Close())
			db = sqlitePool(database, forWriting)
		}
		_, err = db.ExecContext(t.Context(), `
			INSERT INTO games (id, code, status, due_at, updated_at, kind, version, listed, open_table, joinable, scored,
				turn_seconds, creator_id, rematch_code, rematch_of, created_at, snapshot)
			SELECT column1, column2, column3, column4, column5, '', 1, true, false, false, false, 60, '', '', '', 0, '' FROM (VALUES
				(1, 'rematched', 'FINISHED', NULL, 900000), (2, 'timed', 'IN_PROGRESS', 360000, 300000), (3, 'computer', 'IN_PROGRESS', 400000, 400000)
			) AS old;
			INSERT INTO players (id, name, created_at, seen_at) VALUES ('ann', 'Ann', 0, 0), ('bo', 'Bo', 0, 0);
			INSERT INTO seats (game_id, number, player_id, occupant, kind, status, result) VALUES
				(1, 1, 'ann', 'PLAYER', '', 'FINISHED', 'WON'), (1, 2, 'bo', 'PLAYER', '', 'FINISHED', 'LOST'),
				(2, 1, 'ann', 'PLAYER', '', 'IN_PROGRESS', ''), (2, 2, 'bo', 'PLAYER', '', 'IN_PROGRESS', '');
			INSERT INTO moves (game_id, version, seat, action, actor, created_at) VALUES (1, 2, 1, 'PLAY', '', 100000), (1, 3, 1, 'PLAY', '', 130000)`)
		must(t, errors.Join(err, db.Close()))

		must(t, open(t, database).Close())
		for query, want := range map[string][]string{
			"SELECT played_at FROM games ORDER BY id":                                                    {"130000", "300000", "400000"},
			"SELECT played_minute FROM games ORDER BY id":                                                {"2", "5", "6"},
			"SELECT coalesce(due_at, 0) FROM games ORDER BY id":                                          {"0", "360000", "1"},
			"SELECT coalesce(ended_at, 0) FROM seats ORDER BY id":                                        {"130000", "130000", "0", "0"},
			"SELECT player_id || won || lost || drawn || ' ' || played_at FROM acquaintances ORDER BY 1": {"ann100 300000", "bo010 300000"},
			"SELECT beat_at + lost FROM uptimes":                                                         {"900000"},
		} {
			if got := column(t, database, query); !slices.Equal(got, want) {
				t.Errorf("%s gave %q, want %q", query, got, want)
			}
		}
	})
}

func TestAnUpgradeSaysHowFarItHasComeAndASetUpDoesNot(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		var log apitest.Log
		ctx, name := WithUpgradeLog(t.Context(), slog.New(slog.NewTextHandler(&log, nil))), dialectOf(database)
		must(t, prepare(ctx, database, migrationsFor(name)))
		must(t, prepare(ctx, database, withMigration(t, name, "CREATE TABLE more (id integer);")))
		if said := log.String(); !strings.Contains(said, `"upgrading the database" step=1 of=1`) || strings.Contains(said, fmt.Sprint("of=", builtInFormat)) {
			t.Errorf("the log says %q", said)
		}
	})
}
