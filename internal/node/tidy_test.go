package node_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestWhatIsIdleIsClearedAway(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		idleTable, touchedTable := p.Create(apitest.Hangman), p.Create(apitest.Hangman)
		idleGuest, returningGuest, playingGuest, account := p.Guest(), p.Guest(), p.Guest(), p.SignUp("marta")
		owned := playingGuest.Create(apitest.Hangman)
		p.Wait(20 * servertest.Day)
		p.Mutate("guess", apitest.With(apitest.On(touchedTable), "letter", "q"))
		returningGuest.Do("{ me { id } }", nil, nil)
		p.Wait(11 * servertest.Day)
		apitest.Must(t, p.Node.Tidy(t.Context()))

		apitest.Same(t, "games", []string{p.Game(idleTable.ID).ID, p.Game(touchedTable.ID).ID, p.Game(owned.ID).ID}, []string{"", touchedTable.ID, owned.ID})
		players := p.Node.Store.Read.Player.Query().IDsX(t.Context())
		for who, kept := range map[string]bool{idleGuest.Player.ID: false, returningGuest.Player.ID: true, playingGuest.Player.ID: true, account.Player.ID: true} {
			apitest.Same(t, "player kept", slices.Contains(players, who), kept)
		}
		apitest.Same(t, "sessions, which only two guests still have", p.Node.Store.Read.Session.Query().CountX(t.Context()), 2)
		apitest.Same(t, "the expired token", account.CodeOfQuery("{ me { id } }"), "UNAUTHENTICATED")
	})
}
