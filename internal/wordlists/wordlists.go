// Package wordlists keeps every word list that a game has begun with, so that the game can go on
// with it after a restart with another list, an upgrade, or on another node.
package wordlists

import (
	"context"
	"fmt"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/wordlist"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/store"
)

// earlierKept lists other than the current one stay in memory once a game has needed them.
const earlierKept = 4

// Shelf finds word lists by id.
type Shelf struct {
	db      *store.Store
	current *scrabble.Dictionary
	earlier *lru.Cache[string, *scrabble.Dictionary]
	loading singleflight.Group
	warming sync.Once
}

// Open stores current, the list for new games, unless the database has it already.
func Open(ctx context.Context, db *store.Store, current *lexicon.Lexicon) (*Shelf, error) {
	stored, err := db.Read.WordList.Query().Where(wordlist.ID(current.ID())).Exist(ctx)
	if err == nil && !stored {
		encoded := current.Encode()
		err = db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			return tx.WordList.Create().SetID(current.ID()).SetWords(encoded).OnConflictColumns(wordlist.FieldID).Ignore().Exec(ctx)
		})
	}
	if err != nil {
		return nil, fmt.Errorf("storing the word list: %w", err)
	}
	earlier, err := lru.New[string, *scrabble.Dictionary](earlierKept)
	return &Shelf{db: db, current: scrabble.NewDictionary(current), earlier: earlier}, err
}

// Current returns the list for new games.
func (s *Shelf) Current() *scrabble.Dictionary { return s.current }

// Find returns the list with this id.
func (s *Shelf) Find(id string) (*scrabble.Dictionary, error) {
	if id == s.current.ID() {
		// The first game of Scrabble starts on the search graph, so that it is usually ready before the
		// computer needs it, and a server where nobody plays Scrabble does without its 10 MB.
		s.warming.Do(func() { go s.current.Prepare() })
		return s.current, nil
	}
	if found, ok := s.earlier.Get(id); ok {
		return found, nil
	}
	loaded, err, _ := s.loading.Do(id, func() (any, error) { return s.load(id) })
	found, _ := loaded.(*scrabble.Dictionary)
	return found, err
}

func (s *Shelf) load(id string) (*scrabble.Dictionary, error) {
	unknown := engine.Invalid("lexicon", "This server has no word list with that id.").Because("WORD_LIST_NOT_FOUND")
	if !names.IsPlainText(id) {
		return nil, unknown
	}
	// The rules, which ask for the list, have no context; the store bounds the wait.
	row, err := s.db.Read.WordList.Get(context.Background(), id)
	if ent.IsNotFound(err) {
		return nil, unknown
	}
	if err != nil {
		return nil, err
	}
	words, err := lexicon.Decode(row.Words)
	if err != nil {
		return nil, fmt.Errorf("word list %s: %w", id, err)
	}
	loaded := scrabble.NewDictionary(words)
	s.earlier.Add(id, loaded)
	return loaded, nil
}
