package wordsets

import (
	"context"
	"encoding/json"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/predicate"
	pupilrow "github.com/parlor/parlor/ent/pupil"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/sheet"
)

// View is a set as one caller may see it. Only its owner's holds a word that the caller has not finished.
type View struct {
	ID       string
	Version  int
	Title    string
	Size     int
	MaxTries int
	IsGentle bool
	IsOpen   bool
	IsMine   bool
	// IsRemoved is set for a pupil whom the owner has removed.
	IsRemoved bool
	// Entries is nil, Removed is empty and Results has only the caller's own, unless the set is theirs.
	Entries          []Entry
	Results, Removed []Result
	Finished         []Finished
}

// Result is how one pupil is doing.
type Result struct {
	Player auth.Player
	Name   string
	Marks  string
}

// Words returns the outcome of each entry, or nil where there is none yet.
func (r Result) Words() []*Outcome {
	words := make([]*Outcome, len(r.Marks))
	for i := range words {
		words[i] = outcomeOf(r.Marks[i])
	}
	return words
}

// Finished is a word that the caller has finished.
type Finished struct {
	Entry   Entry
	Outcome Outcome
}

// CSV returns the results for a spreadsheet, or nil for anyone but the owner. A word's cell has the
// misses with which it was guessed, or X if it was not.
func (v *View) CSV() *string {
	if !v.IsMine {
		return nil
	}
	rows := [][]any{{"Name", "Guessed", "Not guessed"}}
	for _, entry := range v.Entries {
		rows[0] = append(rows[0], entry.Phrase)
	}
	for _, result := range v.Results {
		cells, won := make([]any, v.Size), 0
		for i, outcome := range result.Words() {
			if outcome != nil && outcome.Won {
				cells[i] = outcome.Tries
				won++
			} else if outcome != nil {
				cells[i] = "X"
			}
		}
		rows = append(rows, append([]any{result.Name, won, countFinished(result.Marks) - won}, cells...))
	}
	return new(sheet.CSV(rows))
}

// stored is a set with its secrets, and some or all of its pupils in the order that they joined.
type stored struct {
	*ent.WordSet

	entries []Entry
	pupils  []*ent.Pupil
}

// load reads a set in three queries. Whom says which of its pupils are wanted.
func (s *Service) load(ctx context.Context, id string, whom func(*ent.WordSet) []predicate.Pupil) (set stored, err error) {
	if !names.IsID(id) {
		return set, notFound()
	}
	err = s.opts.Store.View(ctx, func(ctx context.Context, tx *ent.Client) error {
		if set.WordSet, err = tx.WordSet.Get(ctx, id); err != nil {
			return err
		}
		set.pupils, err = tx.Pupil.Query().Where(pupilrow.SetID(id)).Where(whom(set.WordSet)...).WithPlayer().Order(ent.Asc(pupilrow.FieldID)).All(ctx)
		return err
	})
	if ent.IsNotFound(err) {
		return set, notFound()
	}
	if err != nil {
		return set, err
	}
	return set, json.Unmarshal(set.Entries, &set.entries)
}

func (set stored) viewFor(viewerID string) *View {
	view := &View{
		ID: set.ID, Version: set.Version, Title: set.Title, Size: set.Size, MaxTries: set.MaxTries,
		IsGentle: set.Gentle, IsOpen: set.Open, IsMine: set.OwnerID == viewerID,
	}
	if view.IsMine {
		view.Entries = set.entries
	}
	for _, pupil := range set.pupils {
		result, isViewer := Result{auth.PlayerOf(pupil.Edges.Player), pupil.Name, pupil.Marks}, pupil.PlayerID == viewerID
		switch {
		case pupil.Removed && view.IsMine:
			view.Removed = append(view.Removed, result)
		case !pupil.Removed && (view.IsMine || isViewer):
			view.Results = append(view.Results, result)
		}
		if isViewer {
			view.IsRemoved, view.Finished = pupil.Removed, set.finishedBy(result)
		}
	}
	return view
}

func (set stored) finishedBy(result Result) (finished []Finished) {
	for i, outcome := range result.Words() {
		if outcome != nil {
			finished = append(finished, Finished{set.entries[i], *outcome})
		}
	}
	return finished
}

func (s *Service) view(ctx context.Context, id, viewerID string) (*View, error) {
	set, err := s.load(ctx, id, func(set *ent.WordSet) []predicate.Pupil {
		if set.OwnerID == viewerID {
			return nil
		}
		return []predicate.Pupil{pupilrow.PlayerID(viewerID)}
	})
	if err != nil {
		return nil, err
	}
	return set.viewFor(viewerID), nil
}

// Find returns a set as a viewer sees it, or nil if there is none. The viewer may be nobody.
func (s *Service) Find(ctx context.Context, viewerID, id string) (*View, error) {
	view, err := s.view(ctx, id, viewerID)
	if engine.CodeOf(err) == refusal.GameNotFound {
		return nil, nil
	}
	return view, err
}
