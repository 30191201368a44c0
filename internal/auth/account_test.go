package auth_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestAGuestWhoSignsUpKeepsTheirGames(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		guest := p.Session(`signInAsGuest(name: " Little Zoë ")`)
		apitest.Same(t, "name", guest.Player.Name, "Little Zoë")
		g := guest.Create(apitest.TicTacToe)
		events := p.Watch(g.ID)
		events.NextGame()

		guest.Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
		apitest.Same(t, "name shown live", events.NextGame().Seats[0].Player.Name, "Zo")
		guest.Session(`signUp(username: "Zoë", password: "` + apitest.Password + `")`)
		account := p.Session(apitest.SignIn("ZOË", apitest.Password))
		apitest.Same(t, "player", account.Player, apitest.Player{ID: guest.Player.ID, Name: "Zoë"})
		apitest.Same(t, "player shown live", events.NextGame().Seats[0].Player, account.Player)
		apitest.Same(t, "games", account.ListIDs("mine: true"), []string{g.ID})
		apitest.Same(t, "renaming an account", account.CodeOfQuery(`mutation { changeName(name: "Zo") { id } }`), "FORBIDDEN")

		stored := p.Node.Store.Read.Player.GetX(t.Context(), account.Player.ID)
		apitest.Same(t, "hashed with argon2id", strings.HasPrefix(stored.PasswordHash, "$argon2id$"), true)
	})
}

func TestAGuestsTokenLastsNoLongerThanTheAccountsSession(t *testing.T) {
	p := servertest.Once(t)
	leaving, staying := p.Guest(), p.Guest()
	leaving.Session(`signUp(username: "omar", password: "`+apitest.Password+`")`).Do("mutation { signOut }", nil, nil)
	staying.Session(`signUp(username: "lee", password: "` + apitest.Password + `")`)
	staying.Session("refreshSession")
	apitest.Same(t, "tokens that work", []bool{leaving.Works(), staying.Works()}, []bool{false, true})
	p.Wait(31 * servertest.Day)
	apitest.Same(t, "after a month", staying.Works(), false)
}

func TestASessionThatEndsMidRequestLeavesNoAPIToken(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		apitest.Same(t, "code", p.SignUp("omar").CodeOfQuery(`mutation { signOut createApiToken(name: "late") { token } }`), "UNAUTHENTICATED")
		apitest.Same(t, "tokens", p.Node.Store.Read.APIToken.Query().CountX(t.Context()), 0)
	})
}

func TestBadCredentialsAreRefused(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		account := p.SignUp("omar")
		for call, code := range map[string]string{
			`signUp(username: "OMAR", password: "long enough")`:  "NAME_TAKEN",
			`signUp(username: "o", password: "long enough")`:     "INVALID_VALUE",
			`signUp(username: "o m", password: "long enough")`:   "INVALID_VALUE",
			`signUp(username: "lee", password: "7 chars")`:       "INVALID_VALUE",
			`signInAsGuest(name: "")`:                            "INVALID_VALUE",
			`signIn(username: "o\u0000r", password: "whatever")`: "UNAUTHENTICATED",
			apitest.SignIn("omar", apitest.Password+"!"):         "UNAUTHENTICATED",
			apitest.SignIn("nobody", apitest.Password):           "UNAUTHENTICATED",
			"refreshSession": "UNAUTHENTICATED",
		} {
			apitest.Same(t, call, p.CodeOfSession(call), code)
		}
		claims := strings.Split(account.Token, ".")[1]
		const unsigned = "eyJhbGciOiJub25lIn0" // {"alg":"none"}
		for _, token := range []string{account.Token[:len(account.Token)-2], unsigned + "." + claims + ".", "parlor_unknown", " "} {
			account.Token = token
			apitest.Same(t, "token "+token, account.CodeOfQuery("{ serverTime }"), "UNAUTHENTICATED")
		}
		apitest.Same(t, "log", p.Log.String(), "")
	})
}

func TestRefreshingExtendsASessionAndSigningOutEndsAllItsTokens(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		first := p.SignUp("omar")
		var earlier, later struct{ ExpiresAt time.Time }
		first.Do("mutation { refreshSession { expiresAt } }", nil, &earlier)
		p.Wait(20 * servertest.Day)
		second := first.Session("refreshSession")
		second.Do("mutation { refreshSession { expiresAt } }", nil, &later)
		apitest.Same(t, "later", later.ExpiresAt.After(earlier.ExpiresAt.Add(20*servertest.Day-time.Minute)), true)
		elsewhere := p.Session(apitest.SignIn("omar", apitest.Password))
		second.Do("mutation { signOut }", nil, nil)
		apitest.Same(t, "tokens that work", []bool{first.Works(), second.Works(), elsewhere.Works()}, []bool{false, false, true})
	})
}

func TestAnAPITokenPlaysButCannotManageItsAccount(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		account := p.SignUp("omar")
		bot, id := account.APIToken()
		apitest.Same(t, "seat", bot.Create(apitest.Hangman).Seats[0].Player, account.Player)
		revoke := `mutation { revokeApiToken(id: "` + id + `") }`
		create := `mutation { createApiToken(name: "more") { token } }`
		for _, managing := range []string{revoke, create, "{ apiTokens { id } }", "mutation { refreshSession { token } }", "mutation { deleteAccount }"} {
			apitest.Same(t, managing, bot.CodeOfQuery(managing), "FORBIDDEN")
		}
		apitest.Same(t, "made by a guest", p.Guest().CodeOfQuery(create), "FORBIDDEN")
		apitest.Same(t, "revoked by another", p.SignUp("lee").CodeOfQuery(revoke), "INVALID_VALUE")

		var listed []struct{ ID, Name string }
		account.Do("{ apiTokens { id name } }", nil, &listed)
		apitest.Same(t, "listed", listed, []struct{ ID, Name string }{{id, "My bot"}})
		stored := p.Node.Store.Read.APIToken.GetX(t.Context(), id)
		apitest.Same(t, "stored in the clear", strings.Contains(string(stored.Hash), strings.TrimPrefix(bot.Token, "parlor_")), false)
		account.Do(revoke, nil, nil)
		apitest.Same(t, "tokens that work", []bool{bot.Works(), account.Works()}, []bool{false, true})
	})
}

func TestChangingThePasswordEndsEveryOtherToken(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		account := p.SignUp("omar")
		bot, _ := account.APIToken()
		apitest.Same(t, "wrong password", account.CodeOfSession(`changePassword(currentPassword: "wrong", newPassword: "a new password")`), "INVALID_VALUE")
		changed := account.Session(`changePassword(currentPassword: "` + apitest.Password + `", newPassword: "a new password")`)
		apitest.Same(t, "tokens that work", []bool{account.Works(), bot.Works(), changed.Works()}, []bool{false, false, true})
		apitest.Same(t, "old password", p.CodeOfSession(apitest.SignIn("omar", apitest.Password)), "UNAUTHENTICATED")
		apitest.Same(t, "new password", p.CodeOfSession(apitest.SignIn("omar", "a new password")), "")
	})
}

func TestOpponentsKeepTheGamesOfADeletedAccount(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		leaver, friend := p.SignUp("omar"), p.Guest()
		join := func() game { return friend.Mutate("joinGame", apitest.On(leaver.Create(apitest.TicTacToe))) }
		finished, running, waiting := apitest.Finish(join(), leaver, friend), join(), leaver.Create(apitest.Scrabble)
		alone := apitest.Finish(leaver.Create(apitest.Hangman), leaver)
		_, err := leaver.Submit(alone, "Omar")
		apitest.Must(t, err)

		apitest.Same(t, "without the password", leaver.CodeOfQuery("mutation { deleteAccount }"), "INVALID_VALUE")
		leaver.Do(`mutation { deleteAccount(password: "`+apitest.Password+`") }`, nil, nil)
		apitest.Same(t, "token works", leaver.Works(), false)
		apitest.Same(t, "games left", p.ListIDs(""), []string{running.ID, finished.ID})
		apitest.Same(t, "own games", []game{p.Game(waiting.ID), p.Game(alone.ID)}, []game{{}, {}})
		apitest.Same(t, "scores", p.TopScores("limit: 5"), nil)
		for id, want := range map[string]string{finished.ID: "WON LOST", running.ID: "LOST WON"} {
			kept := friend.Game(id)
			apitest.Same(t, "kept", []any{apitest.Results(kept), kept.Seats[0].Player.ID, kept.Seats[0].IsFree}, []any{want, "deleted", false})
		}
		apitest.Same(t, "the username is free again", p.SignUp("omar").Player.ID == leaver.Player.ID, false)
	})
}

func TestRenamingIsLimited(t *testing.T) {
	guest, count := servertest.Once(t, servertest.WithRateLimits).Guest(), 0
	apitest.Same(t, "limit", apitest.UntilLimited(t, func() error {
		count++
		return guest.Try(fmt.Sprintf(`mutation { changeName(name: "Zo %d") { id } }`, count), nil, nil)
	}), "renamesPerPlayer")
}
