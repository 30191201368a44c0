package lexicon

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/parlor/parlor/engine/internal/tileset"
)

// signatures are the first bytes of files that people mistake for plain text.
var signatures = []struct{ prefix, name string }{
	{"PK\x03\x04", "a zip archive, or an Excel or Word document"},
	{"\xd0\xcf\x11\xe0", "an Excel or Word document"},
	{"\xfd7zXZ", "an xz archive"},
	{"%PDF-", "a PDF document"},
	{`{\rtf`, "a Rich Text document"},
	{"<!DOCTYPE", "a web page"},
	{"<!doctype", "a web page"},
	{"<html", "a web page"},
	{"<?xml", "an XML document"},
}

// tidy gives every line one kind of ending and of space, and drops characters that cannot be seen.
var tidy = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "", "\x1a", "",
)

var errTooLarge = fmt.Errorf("the list is larger than %d MB, which is the most that can be read", MaxBytes/1_000_000)

// plainText returns a file's text as UTF-8 with LF line endings.
func plainText(data []byte, tiles *tileset.Set) (text string, err error) {
	if len(data) > MaxBytes {
		return "", errTooLarge
	}
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		if data, err = gunzip(data); err != nil {
			return "", err
		}
	}
	for _, signature := range signatures {
		if bytes.HasPrefix(data, []byte(signature.prefix)) {
			return "", notText(signature.name)
		}
	}
	if charset := sniff(data); charset != nil {
		if charset == charmap.Windows1252 && !fitsWindows1252(tiles) {
			return "", fmt.Errorf("the file is not UTF-8, and %s has several older encodings: save it as UTF-8", tiles.Name())
		}
		if data, err = charset.NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("the file's encoding cannot be read: %w", err)
		}
	}
	text = tidy.Replace(string(data))
	trimmed := strings.TrimSpace(text)
	control := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' })
	switch {
	case trimmed == "":
		return "", errors.New("the file is empty")
	case control >= 0:
		number := 1 + strings.Count(text[:control], "\n")
		return "", notText(fmt.Sprintf("binary (line %d has the control character %q)", number, text[control]))
	case (trimmed[0] == '[' || trimmed[0] == '{') && json.Valid([]byte(trimmed)):
		var words []string
		if json.Unmarshal([]byte(trimmed), &words) != nil {
			return "", notText("JSON, but not an array of words")
		}
		return strings.Join(words, "\n"), nil
	}
	return text, nil
}

// gunzip measures first, so that a file which unpacks to too much takes no memory.
func gunzip(data []byte) ([]byte, error) {
	packed, err := gzip.NewReader(bytes.NewReader(data))
	var size int64
	if err == nil {
		size, err = io.Copy(io.Discard, io.LimitReader(packed, MaxBytes+1))
	}
	if err == nil {
		err = packed.Reset(bytes.NewReader(data))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the gzip file is damaged: %w", err)
	case size > MaxBytes:
		return nil, errTooLarge
	}
	unpacked := make([]byte, size)
	_, err = io.ReadFull(packed, unpacked)
	return unpacked, err
}

func fitsWindows1252(tiles *tileset.Set) bool {
	return !slices.ContainsFunc(tiles.Tiles(), func(tile tileset.Tile) bool {
		_, err := charmap.Windows1252.NewEncoder().String(tile.Face)
		return err != nil
	})
}

func notText(name string) error {
	return fmt.Errorf("the file is %s: save the words as plain text or CSV, one on each line", name)
}

// sniff returns the encoding of a file, or nil for UTF-8.
func sniff(data []byte) encoding.Encoding {
	// In UTF-16, every other byte of English text is zero.
	head := data[:min(len(data), 1024)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(head)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(head)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}
