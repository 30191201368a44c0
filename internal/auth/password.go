package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	minPassword = 8
	maxPassword = 128
	// hashWait is long enough for a class of forty that signs in at once.
	hashWait = 10 * time.Second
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
		return engine.Invalid(field, "A password needs %d to %d characters.", minPassword, maxPassword)
	}
	return nil
}

// hasher bounds the hashes computed at once, since each takes a core and 19 MB.
type hasher struct{ slots chan struct{} }

func newHasher() *hasher {
	return &hasher{slots: make(chan struct{}, min(4, max(1, runtime.GOMAXPROCS(0)/2)))}
}

func (h *hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case h.slots <- struct{}{}:
		defer func() { <-h.slots }()
	case <-time.After(hashWait):
		return nil, refusal.TooFast("passwordHashes", hashWait)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they encode an accent.
	return argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.memoryKiB, c.lanes, 32), nil
}

func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // never fails
	key, err := h.derive(ctx, password, salt, currentCost)
	if err != nil {
		return "", err
	}
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, currentCost.memoryKiB, currentCost.passes, currentCost.lanes, encode(salt), encode(key)), nil
}

// matches takes as long for an empty hash, which never matches, so that timing does not show who has an account.
func (h *hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	if hash == "" {
		_, err := h.hash(ctx, password)
		return false, err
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
	got, err := h.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare(got, want) == 1, err
}
