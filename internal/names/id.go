package names

import (
	"crypto/rand"
	"strings"
)

// idLength base32 characters carry 100 random bits.
const idLength = 20

// NewID returns an id that cannot be guessed and is safe in a URL.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// IsID reports whether NewID could have made text. Checking first keeps bytes that PostgreSQL
// rejects out of queries.
func IsID(text string) bool {
	return len(text) == idLength && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '2' || r > '7')
	})
}
