package lexicon

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"strings"
)

// An encoded list is a line such as "parlor-words 1 ID", then a line for each word in order: one hex
// digit that counts the letters shared with the word before, and the remaining letters. A set of words
// has exactly one encoding, so the ID, which is the hash of those lines, is also their checksum.
// Encoded lists are stored for good, and scripts/words.ts writes them too.
const (
	magic     = "parlor-words"
	format    = "1"
	hexDigits = "0123456789abcdef"
	idBytes   = 8
)

var errDamaged = errors.New("the encoded word list is damaged")

// Encode returns the list in a compact form that every later version of [Decode] reads.
func (l *Lexicon) Encode() []byte { return encode(l.All()) }

func encode(sorted iter.Seq[string]) []byte {
	var body []byte
	previous := ""
	for word := range sorted {
		shared := 0
		for shared < len(previous) && previous[shared] == word[shared] {
			shared++
		}
		body = append(body, hexDigits[shared])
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
	case fields[1] != format:
		return nil, fmt.Errorf("the encoded word list has format %.8q, which this version cannot read", fields[1])
	case fields[2] != hash(body) || !bytes.HasSuffix(body, []byte{'\n'}):
		return nil, errDamaged
	}
	return expand(fields[2], body)
}

func expand(id string, body []byte) (*Lexicon, error) {
	// Measuring first makes the two allocations exact.
	words, size := 0, 0
	for line := range bytes.Lines(body) {
		shared := strings.IndexByte(hexDigits, line[0])
		length := shared + len(line) - 2
		if shared < 0 || length <= shared || length < minLetters || length > maxLetters {
			return nil, errDamaged
		}
		words, size = words+1, size+length
	}
	var letters strings.Builder
	letters.Grow(size)
	bounds := make([]uint32, 1, words+1)
	word := make([]byte, 0, maxLetters)
	for line := range bytes.Lines(body) {
		shared, rest := strings.IndexByte(hexDigits, line[0]), line[1:len(line)-1]
		if shared > len(word) || shared < len(word) && rest[0] <= word[shared] {
			return nil, errDamaged
		}
		for _, letter := range rest {
			if letter < 'A' || letter > 'Z' {
				return nil, errDamaged
			}
		}
		word = append(word[:shared], rest...)
		letters.Write(word)
		bounds = append(bounds, uint32(letters.Len()))
	}
	return &Lexicon{id: id, letters: letters.String(), bounds: bounds}, nil
}
