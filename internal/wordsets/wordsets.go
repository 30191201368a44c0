// Package wordsets keeps lists of words that many pupils guess at their own pace, and their results.
//
// Each word is a hidden game of Hangman, and a pupil has one at a time. Its result is written into
// the pupil's row with the last guess, so a set is read without its games. Every write to a set or its
// pupils first raises the set's version, which also makes those writes take turns.
package wordsets

import (
	"context"
	"log/slog"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	setrow "github.com/parlor/parlor/ent/wordset"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// The limits of one set.
const (
	MaxWords  = 200
	MaxPupils = 200
	// maxRows includes removed pupils, so that removing those of a prank makes room for the class.
	maxRows = 5 * MaxPupils
)

// eventKind marks the games of a set.
const eventKind = "WORD_SET"

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	Games *play.Reader
	Play  *play.Service
	Relay *live.Relay
	Log   *slog.Logger
	Now   func() time.Time
}

// Service stores word sets and deals their words.
type Service struct {
	live.Receiver

	opts     Options
	followed *live.Shared[*stored, int]
}

// New returns a service. Its results are stored by [Recording], which games must call.
func New(opts Options) *Service {
	s := &Service{opts: opts}
	s.followed = live.NewShared(opts.Relay, opts.Log, live.Source[*stored, int]{Read: s.readWhole, Stamps: s.readVersions, Failure: "could not read a word set"})
	s.Receiver = s.followed
	return s
}

// IsOpen reports whether there is a set with this id that has not been closed.
func (s *Service) IsOpen(ctx context.Context, id string) (bool, error) {
	if !names.IsID(id) {
		return false, nil
	}
	return s.opts.Store.Read.WordSet.Query().Where(setrow.ID(id), setrow.Open(true)).Exist(ctx)
}

func notFound() error {
	return engine.Refuse(refusal.GameNotFound, "There is no such word set. It may have been deleted.").Because("WORD_SET_NOT_FOUND")
}

// touch raises a set's version, and returns its id, its owner and whether it is open.
func touch(ctx context.Context, tx *ent.Client, id string) (*ent.WordSet, error) {
	if !names.IsID(id) {
		return nil, notFound()
	}
	rows, err := store.Select[*ent.WordSet](ctx, tx, `UPDATE word_sets SET version = version + 1 WHERE id = $1 RETURNING id, owner_id, open`, id)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, notFound()
	}
	return rows[0], nil
}
