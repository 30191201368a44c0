package process

import (
	"net/http"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestAnAlertSurvivesAKillABackupAndARestore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		original, backup, service := storetest.SQLite(t), storetest.SQLite(t), pushtest.Start(t)
		s := start(t, original, "--push-services", service.URL)
		g, players := s.Table(apitest.TicTacToe)
		phone := service.Subscribe(players[1])
		phone.AnswerWith(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		players[0].Step(g.ID)
		unanswered := phone.Next()
		s.kill()
		phone.Answer(http.StatusCreated)
		phone.Rest()

		run(t, original, "backup", backup)
		run(t, database, "restore", backup)
		endClaims(t, database)

		start(t, database, "--push-services", service.URL)
		again := phone.Next()
		apitest.Same(t, "the alert and its key", []string{again.Plain, again.Key}, []string{unanswered.Plain, unanswered.Key})
	})
}

func TestPushIsOnUnlessItsServicesAreEmpty(t *testing.T) {
	t.Parallel()
	hasKey := func(flags ...string) bool {
		var server struct{ PushKey *string }
		start(t, storetest.SQLite(t), flags...).Do(`{ server { pushKey } }`, nil, &server)
		return server.PushKey != nil
	}
	apitest.Same(t, "having a key", []bool{hasKey(), hasKey("--push-services=")}, []bool{true, false})
	wantText(t, refused(t, storetest.SQLite(t), "--push-services=push.example"), "--push-services", "https origin")
}
