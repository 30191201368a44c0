package auth_test

import (
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func linkOf(c client) string {
	c.TB.Helper()
	var link struct{ Code string }
	c.Do("mutation { createDeviceLink { code } }", nil, &link)
	return `signInWithLink(code: "` + link.Code + `")`
}

func TestADeviceLinkWorksOnceForTenMinutes(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		guest := p.Guest()
		raced, used, late := linkOf(guest), linkOf(guest), linkOf(guest)
		apitest.Same(t, "at once", apitest.Together(5, func(int) string { return p.CodeOfSession(raced) }), map[string]int{"": 1, "UNAUTHENTICATED": 4})
		p.Wait(9 * time.Minute)
		tablet := p.Session(used)
		apitest.Same(t, "player", tablet.Player, guest.Player)
		tablet.Do("mutation { signOut }", nil, nil)
		apitest.Same(t, "the first device", guest.Works(), true)
		p.Wait(time.Minute)
		for _, call := range []string{used, late, `signInWithLink(code: "")`} {
			apitest.Same(t, call, p.CodeOfSession(call), "UNAUTHENTICATED")
		}
		apitest.Must(t, p.Node.Tidy(t.Context()))
		apitest.Same(t, "links kept", p.Node.Store.Read.DeviceLink.Query().CountX(t.Context()), 0)
	})
}

func TestALinkIsNoWayRoundTheAccountsGuards(t *testing.T) {
	p := servertest.Once(t)
	account := p.SignUp("omar")
	bot, _ := account.APIToken()
	apitest.Same(t, "by an API token", bot.CodeOfQuery("mutation { createDeviceLink { code } }"), "FORBIDDEN")
	oldest, newest := linkOf(account), ""
	for range 10 {
		newest = linkOf(account)
	}
	apitest.Same(t, "the eleventh newest", p.CodeOfSession(oldest), "UNAUTHENTICATED")
	account.Session(`changePassword(currentPassword: "` + apitest.Password + `", newPassword: "a new password")`)
	apitest.Same(t, "after a new password", p.CodeOfSession(newest), "UNAUTHENTICATED")
}

func TestAGuestWhoKeepsComingNeverExpires(t *testing.T) {
	p := servertest.Once(t)
	guest := p.Guest()
	g := guest.Create(apitest.Hangman)
	for range 5 {
		p.Wait(300 * servertest.Day)
		apitest.Must(t, p.Node.Tidy(t.Context()))
		guest = guest.Session("refreshSession")
	}
	apitest.Same(t, "games", guest.ListIDs("mine: true"), []string{g.ID})
}
