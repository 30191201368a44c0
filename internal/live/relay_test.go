package live

import (
	"context"
	"log/slog"
	"math"
	"os"
	"reflect"
	"sync"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

func TestABurstOfTheLargestNoticesArrivesInOrderEvenFromANodeThatIsStopping(t *testing.T) {
	url := storetest.Postgres(t)
	db, err := store.Open(t.Context(), url, metrics.New())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	sender, receiver := NewRelay(db, log), NewRelay(db, log)

	var mu sync.Mutex
	var sent, heard []Notice
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() {
		receiver.Run(ctx, func(_ context.Context, notices []Notice) {
			mu.Lock()
			defer mu.Unlock()
			heard = append(heard, notices...)
		})
	})
	apitest.Eventually(t, "the receiver to listen", func() bool {
		found, err := store.Select[int](ctx, db.Read, "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND state = 'idle'")
		return err == nil && len(found) > 0
	})

	receiver.Announce(Notice{Game: "a node does not hear itself"})
	for range 5*noticesPerPayload + 1 {
		players := []string{names.NewID(), names.NewID(), names.NewID(), names.NewID()}
		sent = append(sent, Notice{Game: names.NewID(), Version: math.MaxInt32, Players: players, Lobby: true})
		sender.Announce(sent[len(sent)-1])
	}
	stopped, cancel := context.WithCancel(ctx)
	cancel()
	sender.Run(stopped, nil)
	apitest.Eventually(t, "every notice", func() bool {
		mu.Lock()
		defer mu.Unlock()
		return reflect.DeepEqual(heard, sent)
	})
}
