// Package wordlists has the word lists that a server offers, and keeps every list that a game has begun
// with, so that the game can go on with it after a restart with other lists, an upgrade, or on another node.
//
// A list's words are in memory only once something has needed them.
package wordlists

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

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

// earlierKept lists that are no longer offered stay in memory once a game has needed them.
const earlierKept = 4

// Offer is a list that the server offers for new games.
type Offer struct {
	ID, Name, Language string
	Size               int
	BuiltIn            bool
}

// Shelf finds word lists by id.
type Shelf struct {
	db *store.Store
	// offers and offered do not change after Open.
	offers  []Offer
	offered map[string]*list
	earlier *lru.Cache[string, *list]
	loading singleflight.Group
}

// list is what is in memory of one word list.
type list struct {
	// builtIn is nil for a list that comes from the database.
	builtIn     *lexicon.Lexicon
	stored      atomic.Bool
	dictionary  atomic.Pointer[scrabble.Dictionary]
	definitions atomic.Pointer[glossary]
	warming     sync.Once
}

// Open offers the host's files and the built-in lists. The default is the file that says so, or else
// the first built-in list. Files that the database has not seen are read and stored.
func Open(ctx context.Context, db *store.Store, builtIn []*lexicon.Lexicon, files []*File) (*Shelf, error) {
	earlier, err := lru.New[string, *list](earlierKept)
	if err != nil {
		return nil, err
	}
	s := &Shelf{db: db, offered: map[string]*list{}, earlier: earlier}
	defaultID := builtIn[0].ID()
	for _, file := range files {
		offer, err := file.shelve(ctx, db)
		if err != nil {
			return nil, err
		}
		if s.offer(offer, nil); file.Default {
			defaultID = offer.ID
		}
	}
	for _, words := range builtIn {
		language, _ := lexicon.FindLanguage(words.Language())
		s.offer(Offer{ID: words.ID(), Name: language.Name, Language: language.Tag, Size: words.Len(), BuiltIn: true}, words)
	}
	i := slices.IndexFunc(s.offers, func(offer Offer) bool { return offer.ID == defaultID })
	s.offers = slices.Concat(s.offers[i:i+1], s.offers[:i], s.offers[i+1:])
	return s, nil
}

func (s *Shelf) offer(offer Offer, builtIn *lexicon.Lexicon) {
	if s.offered[offer.ID] == nil {
		s.offers, s.offered[offer.ID] = append(s.offers, offer), &list{builtIn: builtIn}
	}
}

// Offers lists the default, then the host's other lists, then the built-in ones. Do not change the slice.
func (s *Shelf) Offers() []Offer { return s.offers }

// Choose returns the list with this id, or the default for nil.
func (s *Shelf) Choose(id *string) (*scrabble.Dictionary, error) {
	if id == nil {
		id = &s.offers[0].ID
	}
	_, dictionary, err := s.find(*id)
	return dictionary, err
}

// ForNewGame is Choose, but first makes sure that the database has the list. Every game's options come from it.
func (s *Shelf) ForNewGame(ctx context.Context, id *string) (*scrabble.Dictionary, error) {
	dictionary, err := s.Choose(id)
	if err != nil {
		return nil, err
	}
	if l := s.offered[dictionary.ID()]; l != nil && l.builtIn != nil && !l.stored.Load() {
		if _, err, _ := s.loading.Do("store "+dictionary.ID(), func() (any, error) {
			return nil, storeWords(context.WithoutCancel(ctx), s.db, l.builtIn)
		}); err != nil {
			return nil, err
		}
		l.stored.Store(true)
	}
	return dictionary, nil
}

// ForPlay returns a game's list, and starts on its search graph so that the computer seldom waits for that.
func (s *Shelf) ForPlay(id string) (*scrabble.Dictionary, error) {
	l, dictionary, err := s.find(id)
	if err == nil && s.offered[id] != nil {
		l.warming.Do(func() { go dictionary.Prepare() })
	}
	return dictionary, err
}

func (s *Shelf) find(id string) (*list, *scrabble.Dictionary, error) {
	l := s.known(id)
	if l == nil || l.dictionary.Load() == nil {
		loaded, err, _ := s.loading.Do("words "+id, func() (any, error) { return s.load(id) })
		if err != nil {
			return nil, nil, err
		}
		l, _ = loaded.(*list)
	}
	return l, l.dictionary.Load(), nil
}

func (s *Shelf) known(id string) *list {
	l := s.offered[id]
	if l == nil {
		l, _ = s.earlier.Get(id)
	}
	return l
}

func (s *Shelf) load(id string) (l *list, err error) {
	if l = s.known(id); l == nil {
		l = new(list)
	} else if l.dictionary.Load() != nil {
		return l, nil
	}
	words := l.builtIn
	if words == nil {
		if words, err = loadWords(s.db, id); err != nil {
			return nil, err
		}
	}
	if l.dictionary.Store(scrabble.NewDictionary(words)); s.offered[id] == nil {
		s.earlier.Add(id, l)
	}
	return l, nil
}

func loadWords(db *store.Store, id string) (*lexicon.Lexicon, error) {
	unknown := engine.Invalid("lexicon", "This server has no word list with that id.").Because("WORD_LIST_NOT_FOUND")
	if !names.IsPlainText(id) {
		return nil, unknown
	}
	// The rules, which ask for the list, have no context; the store bounds the wait.
	row, err := db.Read.WordList.Get(context.Background(), id)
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
	return words, nil
}

func storeWords(ctx context.Context, db *store.Store, words *lexicon.Lexicon) error {
	stored, err := db.Read.WordList.Query().Where(wordlist.ID(words.ID())).Exist(ctx)
	if err != nil || stored {
		return err
	}
	encoded := words.Encode()
	return db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.ExecContext(ctx, "INSERT INTO word_lists (id, words) VALUES ($1, $2) ON CONFLICT DO NOTHING", words.ID(), encoded)
		return err
	})
}
