// Package refusal holds the error codes that are not rules of a game, and decides what a client may
// learn about any error.
package refusal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
)

// The codes, as the schema's ErrorCode describes them.
const (
	Unauthenticated        engine.Code = "UNAUTHENTICATED"
	Forbidden              engine.Code = engine.Forbidden
	InvitationRequired     engine.Code = "INVITATION_REQUIRED"
	NameTaken              engine.Code = "NAME_TAKEN"
	GameNotFound           engine.Code = "GAME_NOT_FOUND"
	GameFull               engine.Code = "GAME_FULL"
	GameNotStarted         engine.Code = "GAME_NOT_STARTED"
	GameNotWon             engine.Code = "GAME_NOT_WON"
	StaleVersion           engine.Code = "STALE_VERSION"
	IdempotencyKeyReused   engine.Code = "IDEMPOTENCY_KEY_REUSED"
	PersistedQueryNotFound engine.Code = "PERSISTED_QUERY_NOT_FOUND"
	LimitExceeded          engine.Code = "LIMIT_EXCEEDED"
	RateLimited            engine.Code = "RATE_LIMITED"
	Unavailable            engine.Code = "UNAVAILABLE"
	Internal               engine.Code = "INTERNAL"
)

// OverLimit refuses a request that is past the named fixed limit.
func OverLimit(limit, format string, args ...any) *engine.Error {
	refused := engine.Refuse(LimitExceeded, format, args...)
	refused.Details = map[string]any{"limit": limit}
	return refused
}

// TooFast refuses a request that the named rate limit would allow after a wait.
func TooFast(limit string, wait time.Duration) *engine.Error {
	seconds := max(1, int(math.Ceil(wait.Seconds())))
	refused := engine.Refuse(RateLimited, "That is too many requests. Try again in {seconds} s.").Because("TOO_FAST", "seconds", seconds)
	refused.Details = map[string]any{"limit": limit, "retryAfterSeconds": seconds}
	return refused
}

// Private refuses a request without a token on a private server.
func Private() *engine.Error {
	return engine.Refuse(Unauthenticated, "This server is private. Sign in first.").Because("PRIVATE_SERVER")
}

// Present returns what to tell the client about err, and counts it unless the client has gone.
func Present(ctx context.Context, log *slog.Logger, counts *metrics.Metrics, err error) *engine.Error {
	refused := disclose(ctx, log, err)
	if !errors.Is(err, context.Canceled) {
		counts.Refusals.WithLabelValues(string(refused.Code)).Inc()
	}
	return refused
}

// disclose tells a refusal as it is. Anything else is logged, and the client gets only an id with
// which the host can find it.
func disclose(ctx context.Context, log *slog.Logger, err error) *engine.Error {
	if refused, ok := errors.AsType[*engine.Error](err); ok {
		return refused
	}
	if errors.Is(err, context.Canceled) {
		return engine.Refuse(Unavailable, "The request was cancelled.").Because("CANCELLED")
	}
	id := rand.Text()[:16]
	refused := engine.Refuse(Internal, "Something went wrong on the server. Its log has the detail under request id {requestId}.").
		Because("INTERNAL", "requestId", id)
	if store.IsUnavailable(err) {
		refused = engine.Refuse(Unavailable, "The server cannot use its database right now. Try again in a moment.").
			Because("DATABASE_UNAVAILABLE")
	}
	refused.Details = map[string]any{"requestId": id}
	log.ErrorContext(ctx, "request failed", "requestId", id, "code", refused.Code, "error", err)
	return refused
}

// Panicked turns what recover returned into an error for [Present]. Call it in the deferred function.
func Panicked(cause any) error { return fmt.Errorf("panic: %v\n%s", cause, debug.Stack()) }

// MaxBody is the largest request body or socket message, in bytes.
const MaxBody = 64 << 10

// TooLarge refuses a request of more than MaxBody.
func TooLarge() *engine.Error {
	return OverLimit("bodySize", "A request can be at most {kilobytes} KB.").Because("REQUEST_TOO_LARGE", "kilobytes", MaxBody>>10)
}

// HTTPStatus returns the status of a request that was refused as a whole, and adds the headers that go with it.
func HTTPStatus(header http.Header, code engine.Code, details map[string]any) int {
	switch code {
	case Unauthenticated:
		header.Set("WWW-Authenticate", "Bearer")
		return http.StatusUnauthorized
	case Forbidden:
		return http.StatusForbidden
	case GameNotFound:
		return http.StatusNotFound
	case RateLimited:
		header.Set("Retry-After", fmt.Sprint(details["retryAfterSeconds"]))
		return http.StatusTooManyRequests
	case Unavailable:
		header.Set("Retry-After", "1")
		return http.StatusServiceUnavailable
	case Internal:
		return http.StatusInternalServerError
	}
	if details["limit"] == "bodySize" {
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusBadRequest
}
