package push_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// failOnce has a browser's next push answered with a status, but only after what the test does meanwhile.
func failOnce(browser *pushtest.Browser, status int, cause, meanwhile func()) {
	release := make(chan struct{})
	defer close(release)
	browser.AnswerWith(func(w http.ResponseWriter, _ *http.Request) {
		<-release
		w.WriteHeader(status)
	})
	cause()
	browser.Next()
	browser.Answer(http.StatusCreated)
	meanwhile()
}

func TestAnAlertThatHasBeenOvertakenIsNotSentAgain(t *testing.T) {
	t.Parallel()
	for name, overtake := range map[string]func(r *rig, g game, ann, bob person){
		"answered":   func(_ *rig, g game, _, bob person) { bob.Step(g.ID) },
		"seen":       func(_ *rig, g game, _, bob person) { bob.look(g, false) },
		"signed out": func(_ *rig, _ game, _, bob person) { bob.Do(`mutation { signOut }`, nil, nil) },
		"another user": func(r *rig, _ game, ann, bob person) {
			apitest.Must(r.t, pushtest.Add(ann.client, bob.phone.Arguments()))
		},
		"blocked": func(_ *rig, _ game, ann, bob person) {
			bob.Do(`mutation ($id: ID!) { blockPlayer(id: $id) }`, vars{"id": ann.Player.ID}, nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := once(t)
			g, ann, bob := r.pair()
			failOnce(bob.phone, http.StatusServiceUnavailable, func() { ann.Step(g.ID) }, func() { overtake(r, g, ann, bob) })
			r.hurry()
			r.expect(bob.phone)
		})
	}
}

func TestNoDeviceIsAlertedToWhatOneOfThemShows(t *testing.T) {
	each(t, func(_ *testing.T, r *rig) {
		g, ann, bob := r.pair()
		desktop := person{client: r.Session(apitest.SignIn("Bob", apitest.Password))}
		desktop.look(g, true)
		ann.Step(g.ID)
		r.expect(bob.phone)
		desktop.look(g, true)
		r.Wait(time.Minute)
		r.expect(bob.phone)

		desktop.look(g, true)
		bob.Mutate("resign", apitest.On(g))
		ann.Mutate("rematch", apitest.On(g))
		r.expect(bob.phone)
	})
}

func TestAlertsResumeWhenALookEndsOrFallsSilent(t *testing.T) {
	r := once(t)
	g, ann, bob := r.pair()
	bob.Watch(g.ID) // A socket is no look: a hidden tab has one.
	bob.look(g, true)
	bob.look(g, false)
	ann.Step(g.ID)
	r.expect(bob.phone, afterFirstMark)

	ann.look(g, true)
	bob.Step(g.ID)
	r.expect(ann.phone)
	r.Wait(time.Minute)
	r.expect(ann.phone, "Your turn in Tic-Tac-Toe | Bob marked row 1, column 2.")

	look := `mutation { lookAtGame(gameId: "` + g.ID + `") }`
	apitest.Same(t, "the refusals", []string{r.CodeOfQuery(look), r.Guest().CodeOfQuery(look), ann.CodeOfQuery(`mutation { lookAtGame(gameId: "none") }`)},
		[]string{"UNAUTHENTICATED", "FORBIDDEN", "GAME_NOT_FOUND"})
}

func TestTwoNodesShareKeysSubscriptionsAndLooksAndSendOnce(t *testing.T) {
	t.Parallel()
	database, service := storetest.Postgres(t), pushtest.Start(t)
	one, other := start(t, database, service), start(t, database, service)
	apitest.Same(t, "the key", pushKey(other.Client), pushKey(one.Client))
	ann, bob := other.person("Ann"), person{client: one.SignUp("Bob")}
	g := bob.Mutate("joinGame", apitest.On(ann.Create(apitest.TicTacToe)))
	ann.phone.Next()

	// The other node has never known Bob to have a subscription.
	bob.phone = service.Subscribe(bob.client)
	ann.Step(g.ID)
	one.expect(bob.phone, afterFirstMark)

	ann.look(g, true)
	bob.Step(g.ID)
	one.expect(ann.phone)
}
