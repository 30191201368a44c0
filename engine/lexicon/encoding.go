package lexicon

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/parlor/parlor/engine/internal/tileset"
)

// An encoded English list is a line such as "parlor-words 1 ID", then a line for each word in order: one
// digit, in base 36, that counts the bytes shared with the word before, and the remaining bytes. Any other
// language has format 2, with a line that holds its tag before the words. A list has exactly one
// encoding, so the ID, which is the hash of all but the first line, is also its checksum.
// Encoded lists are stored for good, and scripts/words.ts writes them too.
const (
	magic         = "parlor-words"
	englishFormat = "1"
	taggedFormat  = "2"
	digits        = "0123456789abcdefghijklmnopqrstuvwxyz"
	idBytes       = 8
)

var errDamaged = errors.New("the encoded word list is damaged")

// Encode returns the list in a compact form that every later version of [Decode] reads.
func (l *Lexicon) Encode() []byte { return encode(l.Language(), l.All()) }

func encode(language string, sorted iter.Seq[string]) []byte {
	format, body := englishFormat, []byte(nil)
	if language != englishTag {
		format, body = taggedFormat, []byte(language+"\n")
	}
	previous := ""
	for word := range sorted {
		shared := 0
		for shared < len(previous) && previous[shared] == word[shared] {
			shared++
		}
		body = append(body, digits[shared])
		body = append(body, word[shared:]...)
		body = append(body, '\n')
		previous = word
	}
	return append(fmt.Appendf(nil, "%s %s %s\n", magic, format, hash(body)), body...)
}

func hash(body []byte) string {
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:idBytes])
}

// Decode restores a list from what [Lexicon.Encode] wrote, and refuses one that is damaged.
func Decode(encoded []byte) (*Lexicon, error) {
	header, body, _ := bytes.Cut(encoded, []byte{'\n'})
	fields := strings.SplitN(string(header), " ", 3)
	switch {
	case len(fields) < 3 || fields[0] != magic:
		return nil, errors.New("this is not an encoded word list")
	case fields[1] != englishFormat && fields[1] != taggedFormat:
		return nil, fmt.Errorf("the encoded word list has format %.8q, which this version cannot read", fields[1])
	case fields[2] != hash(body) || !bytes.HasSuffix(body, []byte{'\n'}):
		return nil, errDamaged
	}
	tiles := tileset.English()
	if fields[1] == taggedFormat {
		var tag []byte
		var known bool
		tag, body, _ = bytes.Cut(body, []byte{'\n'})
		if tiles, known = tileset.Of(string(tag)); !known || tiles.Language() != string(tag) || tiles == tileset.English() {
			return nil, fmt.Errorf("the encoded word list has language %.8q, which this version cannot read", tag)
		}
	}
	table, err := expand(body, tiles)
	if err != nil {
		return nil, err
	}
	return &Lexicon{id: fields[2], language: tiles.Language(), size: len(table.bounds) - 1, table: table}, nil
}

func expand(body []byte, tiles *tileset.Set) (wordTable, error) {
	// Measuring first makes the two allocations exact.
	words, size := 0, 0
	for line := range bytes.Lines(body) {
		shared := strings.IndexByte(digits, line[0])
		if shared < 0 || len(line) < 3 {
			return wordTable{}, errDamaged
		}
		words, size = words+1, size+shared+len(line)-2
	}
	var letters strings.Builder
	letters.Grow(size)
	bounds := make([]uint32, 1, words+1)
	word := ""
	for line := range bytes.Lines(body) {
		shared, rest := strings.IndexByte(digits, line[0]), line[1:len(line)-1]
		if shared > len(word) || shared < len(word) && rest[0] <= word[shared] {
			return wordTable{}, errDamaged
		}
		start := letters.Len()
		letters.WriteString(word[:shared])
		letters.Write(rest)
		word = letters.String()[start:]
		if length := tiles.Length(word); length < minTiles || length > maxTiles {
			return wordTable{}, errDamaged
		}
		bounds = append(bounds, uint32(letters.Len()))
	}
	return wordTable{letters.String(), bounds}, nil
}
