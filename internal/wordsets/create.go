package wordsets

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"

	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/ent"
	playerrow "github.com/parlor/parlor/ent/player"
	setrow "github.com/parlor/parlor/ent/wordset"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const (
	titleLength = 60
	// maxOwned sets fit one page of a list.
	maxOwned = 100
)

// Draft describes a new set.
type Draft struct {
	Title    string
	Text     string
	MaxTries int
	Gentle   bool
}

// Create makes a set that the caller owns. With an idempotency key, it is safe to repeat.
func (s *Service) Create(ctx context.Context, draft Draft, key *string) (*View, error) {
	caller, err := auth.Require(ctx)
	if err != nil {
		return nil, err
	}
	wanted, err := draft.row()
	if err = cmp.Or(err, play.CheckKey(key)); err != nil {
		return nil, err
	}
	wanted.ID, wanted.OwnerID, wanted.CreateKey, wanted.CreatedAt = names.NewID(), caller.Player.ID, key, s.opts.Now().UnixMilli()
	if err = s.opts.Store.Write(ctx, inserting(wanted)); err == nil {
		return s.view(ctx, wanted.ID, wanted.OwnerID)
	}
	earlier, err := play.CreatedBefore(key, err, func(key string) (*ent.WordSet, error) {
		return s.opts.Store.Read.WordSet.Query().Where(setrow.OwnerID(wanted.OwnerID), setrow.CreateKey(key)).Only(ctx)
	}, func(row *ent.WordSet) bool {
		return row.Title == wanted.Title && bytes.Equal(row.Entries, wanted.Entries) && row.MaxTries == wanted.MaxTries && row.Gentle == wanted.Gentle
	})
	if err != nil {
		return nil, err
	}
	return s.view(ctx, earlier.ID, wanted.OwnerID)
}

func (d Draft) row() (*ent.WordSet, error) {
	title, errTitle := names.Clean("title", d.Title, titleLength)
	_, errTries := hangman.Rules{}.Seating(hangman.Options{MaxTries: &d.MaxTries})
	reading := Read(d.Text)
	entries, err := json.Marshal(reading.Entries)
	row := &ent.WordSet{Title: title, Entries: entries, Size: len(reading.Entries), MaxTries: d.MaxTries, Gentle: d.Gentle}
	return row, cmp.Or(errTitle, errTries, reading.check(), err)
}

func inserting(wanted *ent.WordSet) store.Work {
	return func(ctx context.Context, tx *ent.Client) error {
		// The lock makes one owner's requests take turns, so that they cannot pass the limit together.
		if _, err := tx.Player.Query().Where(playerrow.ID(wanted.OwnerID), store.ForUpdate).OnlyID(ctx); ent.IsNotFound(err) {
			return auth.BadToken()
		} else if err != nil {
			return err
		}
		if count, err := tx.WordSet.Query().Where(setrow.OwnerID(wanted.OwnerID)).Count(ctx); err != nil {
			return err
		} else if count >= maxOwned {
			return refusal.OverLimit("wordSets", "You can have {max} word sets. Delete an old one first.").Because("TOO_MANY_WORD_SETS", "max", maxOwned)
		}
		return tx.WordSet.Create().SetID(wanted.ID).SetOwnerID(wanted.OwnerID).SetTitle(wanted.Title).SetEntries(wanted.Entries).
			SetSize(wanted.Size).SetMaxTries(wanted.MaxTries).SetGentle(wanted.Gentle).SetOpen(true).SetVersion(1).
			SetNillableCreateKey(wanted.CreateKey).SetCreatedAt(wanted.CreatedAt).Exec(ctx)
	}
}
