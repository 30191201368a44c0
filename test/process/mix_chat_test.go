package process

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/store"
)

// conversation is the messages of each game. The writer sends the last, and the reader the others.
var conversation = []string{"Hello", "Are you there?", "You begin", "Over to you"}

// mostOpen keeps the reader under the limit of unfinished games while alerts wait for a dead node's claim to end.
const mostOpen = 300

// correspondence begins one game after another. In each the writer makes one move and has the last
// word, and the reader does nothing until both alerts have come, so neither can cease to be news.
type correspondence struct {
	writer, reader apitest.Client
	phone          *pushtest.Browser
	// open has the games that the reader has yet to resign, oldest first.
	open  []*exchange
	begun int
	// arrived has the alerts that the phone has had, as the ends of their jobs' keys.
	arrived map[string]bool
}

// exchange is what has been acknowledged in one game.
type exchange struct {
	gameID   string
	moved    bool
	messages int
}

func (e *exchange) isComplete() bool { return e.messages == len(conversation) }

func newCorrespondence(s *server, service *pushtest.Service) *correspondence {
	reader := s.Guest()
	return &correspondence{writer: s.Guest(), reader: reader, phone: service.Subscribe(reader), arrived: map[string]bool{}}
}

func (c *correspondence) step(l *load) (alerted bool) {
	writer, reader := l.as(c.writer), l.as(c.reader)
	isDone := func(e *exchange) bool { return e.isComplete() && len(c.awaited(e)) == 0 }
	for i := slices.IndexFunc(c.open, isDone); i >= 0; i = slices.IndexFunc(c.open, isDone) {
		l.saw(reader.Mutate("resign", apitest.Vars{"gameId": c.open[i].gameID, "idempotencyKey": "resign"}))
		c.open, alerted = slices.Delete(c.open, i, i+1), true
	}
	if len(c.open) == 0 || c.open[len(c.open)-1].isComplete() && len(c.open) < mostOpen {
		g := writer.Mutate("createGame", apitest.Vars{"input": ticTacToe, "idempotencyKey": fmt.Sprint(c.begun)})
		c.open, c.begun = append(c.open, &exchange{gameID: g.ID}), c.begun+1
	}
	e := c.open[len(c.open)-1]
	if writer.Game(e.gameID).Status == "WAITING" {
		l.saw(reader.Mutate("joinGame", apitest.Vars{"gameId": e.gameID}))
	}
	if !e.moved {
		l.saw(writer.Mutate("placeMark", apitest.With(apitest.Mark(e.gameID, apitest.Draw[0]), "idempotencyKey", "move")))
		e.moved = true
	}
	for ; !e.isComplete(); e.messages++ {
		sender := reader
		if e.messages == len(conversation)-1 {
			sender = writer
		}
		sender.Do(`mutation ($id: ID!, $text: String!) { sendMessage(gameId: $id, text: $text, idempotencyKey: $text) { number } }`,
			apitest.Vars{"id": e.gameID, "text": conversation[e.messages]}, nil)
	}
	return alerted
}

// awaited returns the alerts that are owed for some games and have not arrived.
func (c *correspondence) awaited(games ...*exchange) (alerts []string) {
	const ofMessage = "/wrote"
	for _, push := range c.phone.Rest() {
		if strings.Contains(push.Body, conversation[len(conversation)-1]) {
			push.GameID += ofMessage
		}
		c.arrived[push.GameID] = true
	}
	for _, e := range games {
		if e.moved {
			alerts = append(alerts, e.gameID)
		}
		if e.isComplete() {
			alerts = append(alerts, e.gameID+ofMessage)
		}
	}
	return slices.DeleteFunc(alerts, func(alert string) bool { return c.arrived[alert] })
}

func (c *correspondence) audit(t *testing.T, s *server, database string) {
	// A job is deleted after its alert has arrived, so the jobs are read first.
	var jobs []string
	inspect(t, database, func(ctx context.Context, tx *ent.Client) { jobs = tx.Job.Query().IDsX(ctx) })
	for _, alert := range c.awaited(c.open...) {
		if !slices.ContainsFunc(jobs, func(key string) bool { return strings.HasSuffix(key, alert) }) {
			t.Errorf("the alert %s has not arrived, and has no job", alert)
		}
	}
	for _, e := range c.open {
		var stored []struct{ Text string }
		c.writer.At(s.URL).Do(`query ($id: ID!) { messages(gameId: $id) { text } }`, apitest.Vars{"id": e.gameID}, &stored)
		texts := make([]string, len(stored))
		for i, message := range stored {
			texts[i] = message.Text
		}
		// One more may have been stored without an answer.
		apitest.Same(t, "the messages", texts, conversation[:min(max(len(texts), e.messages), e.messages+1, len(conversation))])
	}
}

// awaitAlerts returns once a running server has sent every alert that is owed.
func (c *correspondence) awaitAlerts(t *testing.T, database string) {
	t.Helper()
	endClaims(t, database)
	apitest.Eventually(t, "every alert", func() bool { return len(c.awaited(c.open...)) == 0 })
}

// endClaims spares a test the half minute for which a dead node keeps its jobs.
func endClaims(t *testing.T, database string) {
	t.Helper()
	db, err := store.Open(t.Context(), database, metrics.New())
	must(t, err)
	must(t, db.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error { return tx.Job.Update().AddDueAt(-30_000).Exec(ctx) }))
	must(t, db.Close())
}
