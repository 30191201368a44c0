package auth_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestRightPasswordsAreNotCountedAndGuessesSentTogetherAre(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	p.SignUp("class4b")
	signIns := func(password string) map[string]int {
		return apitest.Together(14, func(int) string {
			for {
				err := p.Try("mutation { "+apitest.SignIn("class4b", password)+" { token } }", nil, nil)
				// A slow machine may not reach every hash in time.
				if apitest.Code(err) != "RATE_LIMITED" || apitest.ExtensionsOf(t, err)["limit"] != "passwordHashes" {
					return apitest.Code(err)
				}
			}
		})
	}
	apitest.Same(t, "a class at once", signIns(apitest.Password), map[string]int{"": 14})
	started := time.Now()
	tried := signIns("a wrong guess")["UNAUTHENTICATED"]
	if refilled := int(time.Since(started) / (30 * time.Second)); tried < 10 || tried > 10+refilled {
		t.Errorf("%d guesses were tried, and the limit is 10", tried)
	}
}

func TestAnAPITokenHasAnAllowanceOfItsOwn(t *testing.T) {
	owner := servertest.Once(t, servertest.WithRateLimits).SignUp("omar")
	bot, _ := owner.APIToken()
	other, _ := owner.APIToken()
	for range 50 {
		bot.Connect()
	}
	_, err := bot.Open(apitest.Vars{"Authorization": "Bearer " + bot.Token}).Receive()
	apitest.Same(t, "the bot's next socket is refused", strings.Contains(fmt.Sprint(err), "socketsPerPlayer"), true)
	owner.Connect()
	other.Connect()

	// It weighs as much as seven requests, so what a drained allowance has regained does not cover five.
	const heavy = `{ scrabbleReview(gameId: "x") { rack } }`
	apitest.Same(t, "limit", apitest.UntilLimited(t, func() error { return bot.Try(heavy, nil, nil) }), "requestsPerPlayer")
	for range 5 {
		apitest.Same(t, "the others' requests", []string{owner.CodeOfQuery(heavy), other.CodeOfQuery(heavy)}, []string{"GAME_NOT_FOUND", "GAME_NOT_FOUND"})
	}
}
