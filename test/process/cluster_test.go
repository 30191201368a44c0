package process

import (
	"context"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// admin is the test's own connection to its scratch database.
type admin struct {
	t    *testing.T
	conn *pgx.Conn
}

func connect(t *testing.T, database string) admin {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close(context.WithoutCancel(t.Context())) })
	return admin{t, conn}
}

func (a admin) exec(statements string) {
	a.t.Helper()
	_, err := a.conn.Exec(a.t.Context(), statements)
	must(a.t, err)
}

func (a admin) holds(condition string) (holds bool) {
	a.t.Helper()
	must(a.t, a.conn.QueryRow(a.t.Context(), "SELECT "+condition).Scan(&holds))
	return holds
}

func (a admin) waitUntil(condition string) {
	a.t.Helper()
	apitest.Eventually(a.t, condition, func() bool { return a.holds(condition) })
}

const (
	sessions  = " FROM pg_stat_activity WHERE datname = current_database() AND "
	listeners = sessions + "query LIKE 'LISTEN%'"
	blocked   = sessions + "wait_event = 'advisory'"
)

// waitForDisconnection returns once PostgreSQL has finished the last commits of a killed server.
func waitForDisconnection(t *testing.T, database string) {
	t.Helper()
	if store.IsPostgres(database) {
		db := connect(t, database)
		db.waitUntil("count(*) = 0" + sessions + "application_name = 'parlor'")
		must(t, db.conn.Close(t.Context()))
	}
}

// twoNodes returns once both are listening. The statements may put a function in the schema
// `faults`, where it takes the place of PostgreSQL's own for the first node alone.
func twoNodes(t *testing.T, faults string) (a, b *server, db admin) {
	t.Helper()
	database := storetest.Postgres(t)
	db = connect(t, database)
	db.exec("CREATE SCHEMA faults; " + faults)
	a, b = launch(t, database+"&search_path=public,faults,pg_catalog"), launch(t, database)
	a.ready()
	b.ready()
	db.waitUntil("count(*) = 2" + listeners + " AND state = 'idle'")
	return a, b, db
}

func (a admin) url() string { return a.conn.Config().ConnString() }

func TestNodesThatStartTogetherShareOneKeyAndEveryWordList(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	nodes := []*server{launch(t, database), launch(t, database), launch(t, database, "--lexicon", otherWords(t))}
	for _, node := range nodes {
		node.ready()
	}
	for i, node := range nodes {
		guest := node.Guest()
		var me apitest.Player
		if guest.At(nodes[(i+1)%len(nodes)].URL).Do("{ me { id name isGuest } }", nil, &me); me != guest.Player {
			t.Errorf("the next node takes %v for %v", guest.Player, me)
		}
	}
	connect(t, database).waitUntil("count(*) = count(DISTINCT version_id) FROM parlor_migrations")
	g, players := nodes[0].Table(scrabbleFor("HUMAN"))
	nodes[0].kill()
	wantShortWordsIn(t, g, nodes[2], players)
}

func TestNoticesCrossNodes(t *testing.T) {
	t.Parallel()
	a, b, _ := twoNodes(t, "")
	finished, players := a.Table(ticTacToe)
	players[0].Mutate("resign", apitest.Vars{"gameId": finished.ID})
	players[1].Create(hangmanGame)
	mine := players[1].At(b.URL).Subscribe("subscription { myGamesUpdated { id rematchId } }")
	mine.NextGame()
	// The repair does not follow a player's finished games, so only a notice can bring this.
	rematch := players[0].Mutate("rematch", apitest.Vars{"gameId": finished.ID})
	mine.Until(func(seen apitest.Game) bool { return seen.RematchID == rematch.ID })
}

// wantCaughtUp makes changes on node a, between fault and after, and waits for every kind of subscriber on node b to see them.
func wantCaughtUp(t *testing.T, a, b *server, fault, after func()) {
	t.Helper()
	g, players := b.Table(ticTacToe)
	leaver, doomed := b.Guest(), players[0].Create(ticTacToe)
	game := players[1].Watch(g.ID)
	deleted := b.Watch(doomed.ID)
	mine := players[1].Subscribe("subscription { myGamesUpdated { id version } }")
	lobby := b.Subscribe("subscription { lobbyUpdated { id } }")
	signedOut := leaver.Connect()
	for _, socket := range []apitest.Socket{game, deleted, mine, lobby} {
		socket.Next(nil)
	}

	fault()
	moved := players[0].At(a.URL).Step(g.ID)
	created := players[1].At(a.URL).Create(ticTacToe)
	players[0].At(a.URL).Do(`mutation ($id: ID!) { deleteGame(gameId: $id) }`, apitest.Vars{"id": doomed.ID}, nil)
	leaver.At(a.URL).Do("mutation { signOut }", nil, nil)
	after()

	game.Until(func(seen apitest.Game) bool { return seen.Version == moved.Version })
	versions := map[string]int{}
	mine.Until(func(seen apitest.Game) bool {
		versions[seen.ID] = seen.Version
		return versions[moved.ID] == moved.Version && versions[created.ID] == created.Version
	})
	for open := []apitest.Game(nil); !slices.EqualFunc(open, []string{created.ID}, func(g apitest.Game, id string) bool { return g.ID == id }); {
		lobby.Next(&open)
	}
	if message, err := deleted.Receive(); err != nil || message.Type == "next" && message.Into(nil) == nil {
		t.Errorf("the deleted game's subscription should end, and got %s %s (%v)", message.Type, message.Payload, err)
	}
	wantSignedOut(t, leaver, signedOut)
}

func wantSignedOut(t *testing.T, who apitest.Client, socket apitest.Socket) {
	t.Helper()
	if code := socket.Closed(); code != 4403 {
		t.Errorf("the socket closed with %d", code)
	}
	if err := who.Try("{ me { id } }", nil, nil); apitest.Code(err) != "UNAUTHENTICATED" {
		t.Errorf("the old token gave %v", err)
	}
}

func TestEverySubscriberHearsOfAnotherNodesChanges(t *testing.T) {
	t.Parallel()
	a, b, _ := twoNodes(t, "")
	wantCaughtUp(t, a, b, func() {}, func() {})
}

func TestLostNoticesAreRepaired(t *testing.T) {
	t.Parallel()
	a, b, db := twoNodes(t, `CREATE TABLE faults.lost (payload text);
		CREATE FUNCTION faults.pg_notify(text, text) RETURNS void LANGUAGE sql AS 'INSERT INTO faults.lost VALUES ($2)'`)
	wantCaughtUp(t, a, b, func() {}, func() { db.waitUntil("count(*) > 0 FROM faults.lost") })
}

func TestADroppedListenerCatchesUpAndListensAgain(t *testing.T) {
	t.Parallel()
	a, b, db := twoNodes(t, "")
	wantCaughtUp(t, a, b, func() { db.exec("SELECT pg_terminate_backend(pid, 5000)" + listeners) }, func() {})
	wantText(t, b.log.String(), "reconnecting")
	db.waitUntil("count(*) = 2" + listeners)
}

func TestANodeThatDiesBetweenCommitAndNoticeIsRepaired(t *testing.T) {
	t.Parallel()
	a, b, db := twoNodes(t, `SELECT pg_advisory_lock(1);
		CREATE FUNCTION faults.pg_notify(text, text) RETURNS void LANGUAGE sql AS 'SELECT pg_advisory_xact_lock(1)'`)
	wantCaughtUp(t, a, b, func() {}, func() {
		db.waitUntil("count(*) > 0" + blocked)
		a.kill()
	})
}

func TestOtherNodesTakeUpComputerTurnsAndDeadlines(t *testing.T) {
	t.Parallel()
	a, b, db := twoNodes(t, "")
	c := start(t, db.url())
	// The computer's move waits inside its transaction for as long as the test holds the lock.
	db.exec(`SELECT pg_advisory_lock(1);
		CREATE FUNCTION faults.stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
		CREATE TRIGGER stall BEFORE INSERT ON moves FOR EACH ROW WHEN (NEW.seat = 2) EXECUTE FUNCTION faults.stall()`)
	g, players := a.Table(scrabbleFor("HARD_BOT"))
	if g.Turn.IsMine {
		g = players[0].Step(g.ID)
	}
	db.waitUntil("count(*) > 0" + blocked)
	timed, _ := a.Table(shortestTurn)
	a.kill()
	db.exec("SELECT pg_advisory_unlock(1)")

	players[0].At(b.URL).Watch(g.ID).Until(func(seen apitest.Game) bool { return seen.Turn.IsMine })
	wantOneTimeout(t, db.url(), timed)
	for _, kind := range []string{"SCRABBLE", "TIC_TAC_TOE"} {
		series := `parlor_moves_total{kind="` + kind + `"}`
		apitest.Eventually(t, "just one of the other nodes to have moved in "+kind, func() bool { return b.metric(series)+c.metric(series) == 1 })
	}
	audit(t, db.url(), []apitest.Game{g})
}
