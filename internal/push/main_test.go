package push_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	jobrow "github.com/parlor/parlor/ent/job"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

type (
	vars   = apitest.Vars
	game   = apitest.Game
	client = apitest.Client
)

// rig is a server that may send to one stand-in and nowhere else.
type rig struct {
	*servertest.Parlor

	t       *testing.T
	service *pushtest.Service
}

func start(t *testing.T, database string, service *pushtest.Service, changes ...func(*servertest.Settings)) *rig {
	t.Helper()
	services, err := push.ParseServices(service.URL)
	apitest.Must(t, err)
	changes = append(changes, func(s *servertest.Settings) { s.PushServices = services })
	return &rig{servertest.Start(t, database, changes...), t, service}
}

func each(t *testing.T, test func(*testing.T, *rig)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, database string) { test(t, start(t, database, pushtest.Start(t))) })
}

func once(t *testing.T, changes ...func(*servertest.Settings)) *rig {
	t.Helper()
	t.Parallel()
	return start(t, storetest.SQLite(t), pushtest.Start(t), changes...)
}

// person is an account with one subscribed browser.
type person struct {
	client

	phone *pushtest.Browser
}

func (r *rig) person(name string) person {
	account := r.SignUp(name)
	return person{account, r.service.Subscribe(account)}
}

// seat starts a game between these people, and forgets the alerts of that.
func (r *rig) seat(input vars, people ...person) game {
	g := people[0].Create(input)
	for _, joining := range people[1:] {
		g = joining.Mutate("joinGame", apitest.On(g))
	}
	r.settle()
	for _, seated := range people {
		seated.phone.Rest()
	}
	return g
}

// pair seats Ann and Bob at Tic-Tac-Toe, with Ann on turn.
func (r *rig) pair() (g game, ann, bob person) {
	ann, bob = r.person("Ann"), r.person("Bob")
	return r.seat(apitest.TicTacToe, ann, bob), ann, bob
}

// settle waits until each alert has been sent, dropped or put off.
func (r *rig) settle() {
	r.t.Helper()
	apitest.Eventually(r.t, "the outbox to rest", func() bool {
		busy := jobrow.Or(jobrow.DueAtLTE(r.Node.Now().UnixMilli()), jobrow.TriesGT(0))
		return !r.Node.Store.Read.Job.Query().Where(busy).ExistX(r.t.Context())
	})
}

// expect checks all that a browser has been sent since the last look.
func (r *rig) expect(browser *pushtest.Browser, want ...string) {
	r.t.Helper()
	r.settle()
	var got []string
	for _, sent := range browser.Rest() {
		got = append(got, sent.Text())
	}
	apitest.Same(r.t, "the alerts", got, want)
}

func (p person) look(g game, looking bool) {
	p.Do(`mutation ($id: ID!, $looking: Boolean!) { lookAtGame(gameId: $id, looking: $looking) }`, vars{"id": g.ID, "looking": looking}, nil)
}

// afterFirstMark is what Bob is told of Ann's first move.
const afterFirstMark = "Your turn in Tic-Tac-Toe | Ann marked row 1, column 1."

// hurry spares a test the wait for a first retry.
func (r *rig) hurry() {
	r.t.Helper()
	apitest.Eventually(r.t, "a retry", func() bool {
		// A job that is being tried is due much later than one that waits for its first retry.
		soon := jobrow.DueAtLTE(r.Node.Now().Add(5 * time.Second).UnixMilli())
		r.Write(func(ctx context.Context, tx *ent.Client) error {
			return tx.Job.Update().Where(soon).SetDueAt(0).Exec(ctx)
		})
		return !r.Node.Store.Read.Job.Query().ExistX(r.t.Context())
	})
}

func pushKey(c client) string {
	var server struct{ PushKey string }
	c.Do(`{ server { pushKey } }`, nil, &server)
	return server.PushKey
}
