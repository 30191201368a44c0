package live_test

import (
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/live"
)

func TestWakesDuringARunShareTheNextAndAFailureIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runs, results := 0, make(chan error)
		pump := live.NewPump(t.Context(), slog.New(slog.DiscardHandler), "failed", func() error {
			runs++
			return <-results
		})
		pump.Wake()
		synctest.Wait()
		for range 100 {
			pump.Wake()
		}
		results <- nil
		results <- errors.New("the database is away")
		results <- nil
		time.Sleep(time.Minute)
		synctest.Wait()
		if runs != 3 {
			t.Errorf("it ran %d times, want 3", runs)
		}
	})
}
