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
	wanted.OwnerID, wanted.CreateKey, wanted.CreatedAt = caller.Player.ID, key, s.opts.Now().UnixMilli()
	var id string
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		id, err = insertOnce(ctx, tx, wanted)
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.view(ctx, id, caller.Player.ID)
}

func (d Draft) row() (*ent.WordSet, error) {
	title, errTitle := names.Clean("title", d.Title, titleLength)
	_, errTries := hangman.Rules{}.Seating(hangman.Options{MaxTries: &d.MaxTries})
	reading := Read(d.Text)
	entries, err := json.Marshal(reading.Entries)
	row := &ent.WordSet{Title: title, Entries: entries, Size: len(reading.Entries), MaxTries: d.MaxTries, Gentle: d.Gentle}
	return row, cmp.Or(errTitle, errTries, reading.check(), err)
}

// insertOnce returns the id of the new set, or of the one that was made with the same key.
func insertOnce(ctx context.Context, tx *ent.Client, wanted *ent.WordSet) (string, error) {
	// The lock makes one owner's requests take turns, so that a repeat finds the first.
	if _, err := tx.Player.Query().Where(playerrow.ID(wanted.OwnerID), store.ForUpdate).OnlyID(ctx); ent.IsNotFound(err) {
		return "", auth.BadToken()
	} else if err != nil {
		return "", err
	}
	owned := tx.WordSet.Query().Where(setrow.OwnerID(wanted.OwnerID))
	if wanted.CreateKey != nil {
		switch earlier, err := owned.Clone().Where(setrow.CreateKey(*wanted.CreateKey)).Only(ctx); {
		case ent.IsNotFound(err):
		case err != nil:
			return "", err
		case earlier.Title != wanted.Title || !bytes.Equal(earlier.Entries, wanted.Entries) ||
			earlier.MaxTries != wanted.MaxTries || earlier.Gentle != wanted.Gentle:
			return "", play.KeyReused()
		default:
			return earlier.ID, nil
		}
	}
	if count, err := owned.Count(ctx); err != nil {
		return "", err
	} else if count >= maxOwned {
		return "", refusal.OverLimit("wordSets", "You can have {max} word sets. Delete an old one first.").Because("TOO_MANY_WORD_SETS", "max", maxOwned)
	}
	id := names.NewID()
	return id, tx.WordSet.Create().SetID(id).SetOwnerID(wanted.OwnerID).SetTitle(wanted.Title).SetEntries(wanted.Entries).
		SetSize(wanted.Size).SetMaxTries(wanted.MaxTries).SetGentle(wanted.Gentle).SetOpen(true).SetVersion(1).
		SetNillableCreateKey(wanted.CreateKey).SetCreatedAt(wanted.CreatedAt).Exec(ctx)
}
