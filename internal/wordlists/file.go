package wordlists

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/wordfile"
	"github.com/parlor/parlor/internal/store"
)

// quickBytes is the size up to which a file is parsed at every start, and so is refused before the
// database is touched. A larger one is parsed only if the database has not seen it.
const quickBytes = 1 << 20

// File is a host's word list on its way to the shelf.
type File struct {
	Path string
	// Default makes it the list for games that name none.
	Default bool
	// Report and Warning say how it was read, once [Open] has returned.
	Report, Warning string

	language    string
	fingerprint []byte
	data        []byte
	words       *lexicon.Lexicon
	report      lexicon.Report
}

// ReadFile takes in a file in the language of a tag. Another version of Parlor may read it differently, and so parses it again.
func ReadFile(path, tag, version string) (*File, error) {
	language, err := lexicon.FindLanguage(tag)
	if err != nil {
		return nil, err
	}
	data, err := readAtMost(path, lexicon.MaxBytes+1)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	fmt.Fprintln(hash, version, language.Tag)
	hash.Write(data)
	file := &File{Path: path, language: language.Tag, fingerprint: hash.Sum(nil), data: data}
	if len(data) <= quickBytes || len(data) > lexicon.MaxBytes {
		_, _, err = file.Parse()
	}
	return file, err
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(file, limit))
	return data.Bytes(), err
}

// Parse returns the file's words, and how they were read. Call it before [Open].
func (f *File) Parse() (words *lexicon.Lexicon, report lexicon.Report, err error) {
	if f.words == nil {
		data := f.data
		f.data = nil
		if f.words, f.report, err = lexicon.ParseIn(f.language, data); err != nil {
			err = fmt.Errorf("%s: %w", f.Path, err)
		}
	}
	return f.words, f.report, err
}

// shelve makes sure that the database has the file's words and definitions, and lets go of them.
func (f *File) shelve(ctx context.Context, db *store.Store) (Offer, error) {
	defer func() { f.data, f.words, f.report = nil, nil, lexicon.Report{} }()
	row, err := db.Read.WordFile.Query().Where(wordfile.Fingerprint(f.fingerprint)).
		Select(wordfile.FieldSize, wordfile.FieldReport, wordfile.FieldWarning).First(ctx)
	if ent.IsNotFound(err) {
		row, err = f.store(ctx, db)
	}
	if err != nil {
		return Offer{}, fmt.Errorf("word list: %w", err)
	}
	f.Report, f.Warning = row.Report, row.Warning
	name := strings.TrimSuffix(filepath.Base(f.Path), ".gz")
	if stem := strings.TrimSuffix(name, filepath.Ext(name)); stem != "" {
		name = stem
	}
	return Offer{ID: row.ID, Name: strings.ToValidUTF8(name, "?"), Language: f.language, Size: row.Size}, nil
}

func (f *File) store(ctx context.Context, db *store.Store) (*ent.WordFile, error) {
	words, report, err := f.Parse()
	if err == nil {
		err = storeWords(ctx, db, words)
	}
	if err != nil {
		return nil, err
	}
	row := &ent.WordFile{ID: words.ID(), Size: words.Len(), Report: report.String(), Warning: report.Warning()}
	definitions := newGlossary(report.Definitions)
	return row, db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO word_files (id, fingerprint, size, report, warning, definitions) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (id) DO UPDATE SET fingerprint = excluded.fingerprint, size = excluded.size, report = excluded.report,
				warning = excluded.warning, definitions = excluded.definitions`,
			row.ID, f.fingerprint, row.Size, row.Report, row.Warning, []byte(definitions))
		return err
	})
}
