package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
)

func signIn(username, password string) string {
	return fmt.Sprintf("signIn(username: %q, password: %q)", username, password)
}

func codeOfSession(c client, call string) string {
	return codeOfQuery(c, "mutation { "+call+" { token } }")
}

func works(c client) bool { return c.Try("{ me { id } }", nil, nil) == nil }

// apiToken returns a caller with a new API token, and the token's id.
func apiToken(account client) (client, string) {
	account.TB.Helper()
	var created struct {
		Token    string
		APIToken struct{ ID string }
	}
	account.Do(`mutation { createApiToken(name: "My bot") { token apiToken { id } } }`, nil, &created)
	account.Token = created.Token
	return account, created.APIToken.ID
}

func TestAGuestWhoSignsUpKeepsTheirGames(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		guest := p.Session(`signInAsGuest(name: " Little Zoë ")`)
		same(t, "name", guest.Player.Name, "Little Zoë")
		g := guest.Create(ticTacToeInput)
		events := p.Watch(g.ID)
		events.NextGame()

		guest.Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
		same(t, "name shown live", events.NextGame().Seats[0].Player.Name, "Zo")
		guest.Session(`signUp(username: "Zoë", password: "` + password + `")`)
		account := p.Session(signIn("ZOË", password))
		same(t, "player", account.Player, apitest.Player{ID: guest.Player.ID, Name: "Zoë"})
		same(t, "player shown live", events.NextGame().Seats[0].Player, account.Player)
		same(t, "games", listIDs(account, "mine: true"), []string{g.ID})
		same(t, "renaming an account", codeOfQuery(account, `mutation { changeName(name: "Zo") { id } }`), "FORBIDDEN")

		stored := p.node.Store.Read.Player.GetX(t.Context(), account.Player.ID)
		same(t, "hashed with argon2id", strings.HasPrefix(stored.PasswordHash, "$argon2id$"), true)
	})
}

func TestAGuestsTokenLastsNoLongerThanTheAccountsSession(t *testing.T) {
	p := once(t)
	leaving, staying := p.Guest(), p.Guest()
	leaving.Session(`signUp(username: "omar", password: "`+password+`")`).Do("mutation { signOut }", nil, nil)
	staying.Session(`signUp(username: "lee", password: "` + password + `")`)
	staying.Session("refreshSession")
	same(t, "tokens that work", []bool{works(leaving), works(staying)}, []bool{false, true})
	p.wait(31 * day)
	same(t, "after a month", works(staying), false)
}

func TestASessionThatEndsMidRequestLeavesNoAPIToken(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		same(t, "code", codeOfQuery(p.signUp("omar"), `mutation { signOut createApiToken(name: "late") { token } }`), "UNAUTHENTICATED")
		same(t, "tokens", p.node.Store.Read.APIToken.Query().CountX(t.Context()), 0)
	})
}

func TestBadCredentialsAreRefused(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		account := p.signUp("omar")
		for call, code := range map[string]string{
			`signUp(username: "OMAR", password: "long enough")`:  "NAME_TAKEN",
			`signUp(username: "o", password: "long enough")`:     "INVALID_VALUE",
			`signUp(username: "o m", password: "long enough")`:   "INVALID_VALUE",
			`signUp(username: "lee", password: "7 chars")`:       "INVALID_VALUE",
			`signInAsGuest(name: "")`:                            "INVALID_VALUE",
			`signIn(username: "o\u0000r", password: "whatever")`: "UNAUTHENTICATED",
			signIn("omar", password+"!"):                         "UNAUTHENTICATED",
			signIn("nobody", password):                           "UNAUTHENTICATED",
			"refreshSession":                                     "UNAUTHENTICATED",
		} {
			same(t, call, codeOfSession(p.client, call), code)
		}
		claims := strings.Split(account.Token, ".")[1]
		const unsigned = "eyJhbGciOiJub25lIn0" // {"alg":"none"}
		for _, token := range []string{account.Token[:len(account.Token)-2], unsigned + "." + claims + ".", "parlor_unknown", " "} {
			account.Token = token
			same(t, "token "+token, codeOfQuery(account, "{ serverTime }"), "UNAUTHENTICATED")
		}
		same(t, "log", p.log.String(), "")
	})
}

func TestRefreshingExtendsASessionAndSigningOutEndsAllItsTokens(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		first := p.signUp("omar")
		var earlier, later struct{ ExpiresAt time.Time }
		first.Do("mutation { refreshSession { expiresAt } }", nil, &earlier)
		p.wait(20 * day)
		second := first.Session("refreshSession")
		second.Do("mutation { refreshSession { expiresAt } }", nil, &later)
		same(t, "later", later.ExpiresAt.After(earlier.ExpiresAt.Add(20*day-time.Minute)), true)
		elsewhere := p.Session(signIn("omar", password))
		second.Do("mutation { signOut }", nil, nil)
		same(t, "tokens that work", []bool{works(first), works(second), works(elsewhere)}, []bool{false, false, true})
	})
}

func TestAnAPITokenPlaysButCannotManageItsAccount(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		account := p.signUp("omar")
		bot, id := apiToken(account)
		same(t, "seat", bot.Create(hangmanInput).Seats[0].Player, account.Player)
		revoke := `mutation { revokeApiToken(id: "` + id + `") }`
		create := `mutation { createApiToken(name: "more") { token } }`
		for _, managing := range []string{revoke, create, "{ apiTokens { id } }", "mutation { refreshSession { token } }", "mutation { deleteAccount }"} {
			same(t, managing, codeOfQuery(bot, managing), "FORBIDDEN")
		}
		same(t, "made by a guest", codeOfQuery(p.Guest(), create), "FORBIDDEN")
		same(t, "revoked by another", codeOfQuery(p.signUp("lee"), revoke), "INVALID_VALUE")

		var listed []struct{ ID, Name string }
		account.Do("{ apiTokens { id name } }", nil, &listed)
		same(t, "listed", listed, []struct{ ID, Name string }{{id, "My bot"}})
		stored := p.node.Store.Read.APIToken.GetX(t.Context(), id)
		same(t, "stored in the clear", strings.Contains(string(stored.Hash), strings.TrimPrefix(bot.Token, "parlor_")), false)
		account.Do(revoke, nil, nil)
		same(t, "tokens that work", []bool{works(bot), works(account)}, []bool{false, true})
	})
}

func TestChangingThePasswordEndsEveryOtherToken(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		account := p.signUp("omar")
		bot, _ := apiToken(account)
		same(t, "wrong password", codeOfSession(account, `changePassword(currentPassword: "wrong", newPassword: "a new password")`), "INVALID_VALUE")
		changed := account.Session(`changePassword(currentPassword: "` + password + `", newPassword: "a new password")`)
		same(t, "tokens that work", []bool{works(account), works(bot), works(changed)}, []bool{false, false, true})
		same(t, "old password", codeOfSession(p.client, signIn("omar", password)), "UNAUTHENTICATED")
		same(t, "new password", codeOfSession(p.client, signIn("omar", "a new password")), "")
	})
}

func TestOpponentsKeepTheGamesOfADeletedAccount(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		leaver, friend := p.signUp("omar"), p.Guest()
		join := func() game { return friend.Mutate("joinGame", on(leaver.Create(ticTacToeInput))) }
		finished, running, waiting := finish(join(), leaver, friend), join(), leaver.Create(scrabbleInput)
		alone := finish(leaver.Create(hangmanInput), leaver)
		_, err := submit(leaver, alone, "Omar")
		must(t, err)

		same(t, "without the password", codeOfQuery(leaver, "mutation { deleteAccount }"), "INVALID_VALUE")
		leaver.Do(`mutation { deleteAccount(password: "`+password+`") }`, nil, nil)
		same(t, "token works", works(leaver), false)
		same(t, "games left", listIDs(p.client, ""), []string{running.ID, finished.ID})
		same(t, "own games", []game{p.Game(waiting.ID), p.Game(alone.ID)}, []game{{}, {}})
		same(t, "scores", topScores(p.client, "limit: 5"), nil)
		for id, want := range map[string]string{finished.ID: "WON LOST", running.ID: "LOST WON"} {
			kept := friend.Game(id)
			same(t, "kept", []any{results(kept), kept.Seats[0].Player.ID, kept.Seats[0].IsFree}, []any{want, "deleted", false})
		}
		same(t, "the username is free again", p.signUp("omar").Player.ID == leaver.Player.ID, false)
	})
}

func TestTheRecordCountsResultsAgainstOthers(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(ticTacToeInput)
		me := players[0]
		for i, square := range apitest.Draw {
			players[i%2].Mutate("placeMark", apitest.Mark(g.ID, square))
		}
		finish(me.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}), me, me)
		finish(me.Create(hangmanInput), me)
		me.Mutate("resign", on(me.Create(hangmanInput)))
		me.Create(hangmanInput)

		type record struct {
			Kind             string
			Won, Lost, Drawn int
		}
		var records []record
		me.Do("{ myRecord { kind won lost drawn } }", nil, &records)
		same(t, "records", records[:3], []record{{"HANGMAN", 1, 1, 0}, {"TIC_TAC_TOE", 0, 0, 1}, {"SCRABBLE", 0, 0, 0}})
	})
}
