package wordlists

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

func openStore(t *testing.T, database string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), database, metrics.New())
	apitest.Must(t, err)
	t.Cleanup(func() { apitest.Must(t, db.Close()) })
	return db
}

func germanFile(t *testing.T, name, text, version string) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	apitest.Must(t, os.WriteFile(path, []byte(text), 0o600))
	file, err := ReadFile(path, "de", version)
	apitest.Must(t, err)
	return file
}

func openShelf(t *testing.T, db *store.Store, files ...*File) *Shelf {
	t.Helper()
	builtIn, _, err := lexicon.Parse([]byte("cat\ndog"))
	apitest.Must(t, err)
	shelf, err := Open(t.Context(), db, []*lexicon.Lexicon{builtIn}, files)
	apitest.Must(t, err)
	return shelf
}

func TestABuiltInListIsStoredBeforeItsFirstGame(t *testing.T) {
	db := openStore(t, storetest.SQLite(t))
	shelf := openShelf(t, db)
	_, err := shelf.Choose(nil)
	apitest.Must(t, err)
	apitest.Same(t, "lists stored without a game", db.Read.WordList.Query().CountX(t.Context()), 0)
	words, err := shelf.ForNewGame(t.Context(), nil)
	apitest.Must(t, err)
	apitest.Same(t, "lists stored", db.Read.WordList.Query().IDsX(t.Context()), []string{words.ID()})
}

func TestTheDefaultComesFirstAndAListComesOnce(t *testing.T) {
	chosen := germanFile(t, "verein.csv.gz", "Öl", "1")
	chosen.Default = true
	shelf := openShelf(t, openStore(t, storetest.SQLite(t)), germanFile(t, "a.txt", "Bär", "1"), germanFile(t, "b.txt", "BÄR", "1"), chosen)
	var offered []string
	for _, offer := range shelf.Offers() {
		offered = append(offered, offer.Name)
	}
	apitest.Same(t, "offers", offered, []string{"verein", "a", "English"})
}

func TestALargeFileIsParsedOncePerVersionAndLoadedWhenUsed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		db := openStore(t, database)
		text := "Bär\nÖl\n#" + strings.Repeat("x", quickBytes)
		first := openShelf(t, db, germanFile(t, "a", text, "1")).Offers()[1]

		// Parsing would fail without the data.
		again, upgraded := germanFile(t, "a", text, "1"), germanFile(t, "a", text, "2")
		again.data, upgraded.data = nil, nil
		shelf := openShelf(t, db, again)
		apitest.Same(t, "offer", shelf.Offers()[1], first)
		apitest.Same(t, "report", again.Report, "read 2 words from column 1")
		if _, err := upgraded.shelve(t.Context(), db); err == nil {
			t.Error("another version took the file as read")
		}

		apitest.Same(t, "loaded before use", shelf.offered[first.ID].dictionary.Load() != nil, false)
		words, err := shelf.Choose(&first.ID)
		apitest.Must(t, err)
		apitest.Same(t, "has ÖL", words.Words().Contains("ÖL"), true)
	})
}

func TestDefinitionsOutlastTheirFile(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		db := openStore(t, database)
		openShelf(t, db, germanFile(t, "a", "Aal\nBär\nBären\nÖl", "1"))
		id := openShelf(t, db, germanFile(t, "a", "Wort,Bedeutung\nAal,ein Fisch\nBär,\nBären,\"Tiere, groß\"\nÖl,Fett", "1")).Offers()[1].ID
		shelf := openShelf(t, db)
		for word, want := range map[string]string{"AA": "", "AAL": "ein Fisch", "BÄR": "", "BÄREN": "Tiere, groß", "ÖL": "Fett", "ÖLE": "", "": ""} {
			got, err := shelf.Definition(t.Context(), id, word)
			apitest.Must(t, err)
			apitest.Same(t, word, got, want)
		}
	})
}
