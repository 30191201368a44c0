package push_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/servertest"
)

func (r *rig) subscriptions() int {
	return r.Node.Store.Read.PushSubscription.Query().CountX(r.t.Context())
}

func TestABadSubscriptionIsRefusedAndNotStored(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		ann, browser, elsewhere := r.SignUp("Ann"), r.service.Browser(), forbidden(t)
		for field, values := range map[string][]string{
			"endpoint": {
				"", elsewhere + "/x", r.service.URL + "@" + strings.TrimPrefix(elsewhere, "http://"),
				browser.Endpoint + "\x00", browser.Endpoint + strings.Repeat("x", 2048),
			},
			"p256dh": {"", "!", "B" + strings.Repeat("A", 86)},
			"auth":   {"", "AAAA"},
		} {
			for _, value := range values {
				err := pushtest.Add(ann, apitest.With(browser.Arguments(), field, value))
				apitest.Same(t, value, apitest.DetailsOf(t, err), vars{"code": "INVALID_VALUE", "field": field})
			}
		}
		bot, _ := ann.APIToken()
		apitest.Same(t, "without a token", apitest.Code(pushtest.Add(r.Client, browser.Arguments())), "UNAUTHENTICATED")
		apitest.Same(t, "with an API token", apitest.Code(pushtest.Add(bot, browser.Arguments())), "FORBIDDEN")
		apitest.Same(t, "the subscriptions", r.subscriptions(), 0)
	})
}

func TestWithoutServicesThereIsNoKeyAndNoSubscribing(t *testing.T) {
	p := servertest.Once(t)
	apitest.Same(t, "the key", pushKey(p.Client), "")
	apitest.Same(t, "the code", apitest.Code(pushtest.Add(p.Guest(), pushtest.Start(t).Browser().Arguments())), "INVALID_VALUE")
}

func TestOnlyItsOwnerRemovesASubscription(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		g, ann, bob := r.pair()
		remove := func(who person, endpoint string) {
			who.Do(`mutation ($endpoint: String!) { removePushSubscription(endpoint: $endpoint) }`, vars{"endpoint": endpoint}, nil)
		}
		apitest.Must(t, pushtest.Add(bob.client, bob.phone.Arguments()))
		remove(ann, bob.phone.Endpoint)
		remove(ann, "\x00")
		ann.Step(g.ID)
		r.expect(bob.phone, afterFirstMark)
		remove(bob, bob.phone.Endpoint)
		ann.Mutate("resign", apitest.On(g))
		r.expect(bob.phone)
	})
}

func TestASubscriptionEndsWithItsSession(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		g, ann, bob := r.pair()
		merged, deleted := r.Guest(), r.Guest()
		r.service.Subscribe(merged)
		r.service.Subscribe(deleted)
		merged.Session(`signIn(username: "Ann", password: "` + apitest.Password + `", keepGuestGames: true)`)
		deleted.Do(`mutation { deleteAccount }`, nil, nil)
		apitest.Same(t, "the subscriptions", r.subscriptions(), 2)

		r.Wait(29 * servertest.Day)
		ann.client = ann.Session("refreshSession")
		r.Wait(2 * servertest.Day)
		ann.Step(g.ID)
		r.expect(bob.phone)
	})
}

func TestABrowserGetsTheAlertsOfWhoeverSubscribedItLast(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		g, ann, bob := r.pair()
		apitest.Must(t, pushtest.Add(ann.client, bob.phone.Arguments()))
		ann.Step(g.ID)
		r.expect(bob.phone)
		bob.Step(g.ID)
		r.expect(bob.phone, "Your turn in Tic-Tac-Toe | Bob marked row 1, column 2.")
	})
}

func TestAnEleventhDeviceReplacesTheOldest(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		g, ann, bob := r.pair()
		r.Wait(time.Second)
		browsers := make([]*pushtest.Browser, 10)
		codes := apitest.Together(len(browsers), func(i int) string {
			browsers[i] = r.service.Browser()
			return apitest.Code(pushtest.Add(bob.client, browsers[i].Arguments()))
		})
		apitest.Same(t, "the codes", codes, map[string]int{"": 10})
		ann.Step(g.ID)
		r.expect(bob.phone)
		for _, browser := range browsers {
			r.expect(browser, afterFirstMark)
		}
	})
}
