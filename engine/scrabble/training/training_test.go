package training_test

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"testing"

	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
	"github.com/parlor/parlor/engine/scrabble/training"
)

func TestTheSeedAloneDeterminesTheTable(t *testing.T) {
	train := func(seed uint64, processors int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(processors))
		table, err := training.Leaves(t.Context(), testwords.Of("AT", "IN", "TEN", "TO"), training.Plan{Seed: seed, Rounds: []int{2}})
		if err != nil {
			t.Fatal(err)
		}
		return table
	}
	table := train(1, 1)
	if !bytes.Equal(table, train(1, 2)) {
		t.Error("the number of processors changed the table")
	}
	if bytes.Equal(table, train(2, 1)) {
		t.Error("the seed did not change the table")
	}
}

func TestTrainingStopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := training.Leaves(ctx, testwords.Of("AT"), training.Plan{Rounds: []int{1 << 30}, Played: cancel})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
