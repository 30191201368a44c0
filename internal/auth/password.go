package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
)

const (
	minPassword = 8
	maxPassword = 128
	// costFormat is the part of a PHC string that a stored hash keeps its cost in, so the cost can rise later.
	costFormat = "m=%d,t=%d,p=%d"
)

type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// currentCost is OWASP's recommended minimum for argon2id.
var currentCost = cost{memoryKiB: 19 << 10, passes: 2, lanes: 1}

func checkPassword(field, password string) error {
	if n := utf8.RuneCountInString(password); n < minPassword || n > maxPassword {
		return engine.Invalid(field, "A password needs {min} to {max} characters.").
			Because("PASSWORD_LENGTH", "min", minPassword, "max", maxPassword)
	}
	return nil
}

// hash waits for a turn, and returns a new password in the form that is stored.
func (s *Service) hash(ctx context.Context, password string) (string, error) {
	done, err := s.hashing.Take(ctx, "")
	if err != nil {
		return "", err
	}
	defer done()
	return newHash(password), nil
}

// tryPassword counts only wrong passwords against the limits. A try is charged before its hash, so
// that guesses sent together cannot all slip through, and only once it has its turn, so that right
// passwords that are waiting use up nothing.
func (s *Service) tryPassword(ctx context.Context, account, password, hash string) (bool, error) {
	done, err := s.hashing.Take(ctx, account)
	if err != nil {
		return false, err
	}
	defer done()
	refund, err := s.opts.Rates.Password(ctx, account)
	if err != nil {
		return false, err
	}
	right, err := matches(password, hash)
	if right {
		refund()
	}
	return right, err
}

func derive(password string, salt []byte, c cost) []byte {
	// Keyboards differ in how they encode an accent.
	return argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.memoryKiB, c.lanes, 32)
}

func newHash(password string) string {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // never fails
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, currentCost.memoryKiB, currentCost.passes, currentCost.lanes, encode(salt), encode(derive(password, salt, currentCost)))
}

// matches takes as long for an empty hash, which never matches, so that timing does not show who has an account.
func matches(password, hash string) (bool, error) {
	if hash == "" {
		newHash(password)
		return false, nil
	}
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		return false, errors.New("a stored password hash is malformed")
	}
	var c cost
	_, costErr := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.lanes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	want, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
	if err := errors.Join(costErr, saltErr, keyErr); err != nil {
		return false, fmt.Errorf("a stored password hash is malformed: %w", err)
	}
	return subtle.ConstantTimeCompare(derive(password, salt, c), want) == 1, nil
}
