package push_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
)

func TestEachDeviceIsAlertedInItsOwnLanguage(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		g, ann, bob := r.pair()
		tablet := r.service.Browser()
		bob.Header = http.Header{"Accept-Language": {"fr-CA, en;q=0.5"}}
		apitest.Must(t, pushtest.Add(bob.client, tablet.Arguments()))
		apitest.Must(t, pushtest.Add(bob.client, apitest.With(bob.phone.Arguments(), "language", "de-AT")))
		ann.Mutate("placeMark", apitest.Mark(g.ID, [2]int{1, 2}))
		r.expect(bob.phone, "Tic-Tac-Toe: Du bist am Zug | Ann hat Zeile 1, Spalte 2 gewählt.")
		r.expect(tablet, "Morpion\u00a0: à toi de jouer | Ann a joué ligne 1, colonne 2.")

		r.Freeze(time.Minute) // past which an unchanged subscription is not written again
		apitest.Must(t, pushtest.Add(bob.client, apitest.With(bob.phone.Arguments(), "language", "es")))
		err := pushtest.Add(bob.client, apitest.With(bob.phone.Arguments(), "language", "not a tag"))
		apitest.Same(t, "the refusal", apitest.DetailsOf(t, err), vars{"code": "INVALID_VALUE", "field": "language"})
		ann.Mutate("resign", apitest.On(g))
		r.expect(bob.phone, "Tres en raya: has ganado | Ann se ha rendido.")
	})
}
