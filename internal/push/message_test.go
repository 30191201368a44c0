package push_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

func (p person) say(g game, text string) {
	p.Do(`mutation ($id: ID!, $text: String!) { sendMessage(gameId: $id, text: $text) { number } }`, vars{"id": g.ID, "text": text}, nil)
}

func TestAMessageIsQuotedToTheOthersAndDoesNotHideTheirTurn(t *testing.T) {
	each(t, func(_ *testing.T, r *rig) {
		g, ann, bob := r.pair()
		ann.say(g, "<b>{name}</b>")
		r.expect(bob.phone, "A message in Tic-Tac-Toe | Ann: <b>{name}</b>")
		bob.say(g, strings.Repeat("<", 500))
		r.expect(ann.phone, "Your turn in Tic-Tac-Toe | Bob: "+strings.Repeat("<", 140)+"…")

		bob.Do(`mutation ($id: ID!) { blockPlayer(id: $id) }`, vars{"id": ann.Player.ID}, nil)
		ann.say(g, "Hello?")
		r.expect(bob.phone)
	})
}

func TestAMessageThatHasBeenReadIsNotSent(t *testing.T) {
	r := once(t)
	g, ann, bob := r.pair()
	failOnce(bob.phone, http.StatusBadGateway, func() { ann.say(g, "Hello") }, func() {
		apitest.Same(t, "the code", bob.CodeOfQuery(`mutation { markMessagesRead(gameId: "`+g.ID+`", through: 1) }`), "")
	})
	r.hurry()
	r.expect(bob.phone)
}
