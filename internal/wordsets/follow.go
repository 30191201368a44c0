package wordsets

import (
	"cmp"
	"context"
	"reflect"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/predicate"
	setrow "github.com/parlor/parlor/ent/wordset"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Follow returns a set now and whenever what the viewer sees of it changes, until ctx is done. The
// channel is closed when the set is deleted.
func (s *Service) Follow(ctx context.Context, viewerID, id string) (<-chan *View, error) {
	if exists, err := s.opts.Store.Read.WordSet.Query().Where(setrow.ID(store.AsText(id))).Exist(ctx); !exists {
		return nil, cmp.Or(err, notFound())
	}
	out := live.NewMailbox[*View](ctx)
	var sent View
	s.followed.Follow(ctx, id, func(set *stored) {
		if set == nil {
			out.Close()
			return
		}
		// A pupil is not told each time that another finishes a word.
		view := set.viewFor(viewerID)
		if sent.Version = view.Version; !reflect.DeepEqual(&sent, view) {
			sent = *view
			out.Put(view)
		}
	})
	return out.Values(), nil
}

// readWhole returns a set with all its pupils, and its version. Both are zero if it is gone.
func (s *Service) readWhole(ctx context.Context, id string) (*stored, int, error) {
	set, err := s.load(ctx, id, func(*ent.WordSet) []predicate.Pupil { return nil })
	switch {
	case engine.CodeOf(err) == refusal.GameNotFound:
		return nil, 0, nil
	case err != nil:
		return nil, 0, err
	}
	return &set, set.Version, nil
}

func (s *Service) readVersions(ctx context.Context, ids []string) (map[string]int, error) {
	rows, err := s.opts.Store.Read.WordSet.Query().Where(setrow.IDIn(ids...)).Select(setrow.FieldVersion).All(ctx)
	versions := map[string]int{}
	for _, row := range rows {
		versions[row.ID] = row.Version
	}
	return versions, err
}

// Committed is told of each stored change to a game, and passes on a word that is dealt or finished.
func (s *Service) Committed(change play.Change) {
	if event := change.After.Facts().Event; endsAWord(change) || event.Kind == eventKind && change.Cause == play.Created {
		s.followed.Publish(event.ID)
	}
}
