package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/apitoken"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	// apiTokenPrefix tells an API token from a JWT, and lets secret scanners find one.
	apiTokenPrefix     = "parlor_"
	apiTokenNameLength = 40
	maxAPITokens       = 50
)

// APIToken describes a token without its secret.
type APIToken struct {
	ID        string
	Name      string
	CreatedAt time.Time
}

// HashToken returns what is stored of a token or a code. It needs no salt or stretching, because those are 128 random bits.
func HashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// CreateAPIToken makes a token for the calling account and returns its secret, which is not kept.
func (s *Service) CreateAPIToken(ctx context.Context, name string) (APIToken, string, error) {
	caller, err := requireAccount(ctx)
	if err != nil {
		return APIToken{}, "", err
	}
	created := APIToken{ID: names.NewID(), CreatedAt: s.opts.Now()}
	if created.Name, err = names.Clean("name", name, apiTokenNameLength); err != nil {
		return APIToken{}, "", err
	}
	secret := apiTokenPrefix + rand.Text()
	return created, secret, s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := s.stillSignedIn(caller)(ctx, tx); err != nil {
			return err
		}
		held, err := tx.APIToken.Query().Where(apitoken.PlayerID(caller.Player.ID)).Count(ctx)
		if err != nil {
			return err
		}
		if held >= maxAPITokens {
			return refusal.OverLimit("apiTokens", "An account can have {max} API tokens. Revoke one first.").
				Because("TOO_MANY_API_TOKENS", "max", maxAPITokens)
		}
		return tx.APIToken.Create().SetID(created.ID).SetPlayerID(caller.Player.ID).SetName(created.Name).
			SetHash(HashToken(secret)).SetCreatedAt(created.CreatedAt.UnixMilli()).Exec(ctx)
	})
}

// APITokens lists the calling account's tokens, newest first.
func (s *Service) APITokens(ctx context.Context) ([]APIToken, error) {
	caller, err := requireAccount(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := s.opts.Store.Read.APIToken.Query().Where(apitoken.PlayerID(caller.Player.ID)).
		Order(ent.Desc(apitoken.FieldCreatedAt, apitoken.FieldID)).All(ctx)
	tokens := make([]APIToken, len(rows))
	for i, row := range rows {
		tokens[i] = APIToken{ID: row.ID, Name: row.Name, CreatedAt: time.UnixMilli(row.CreatedAt)}
	}
	return tokens, err
}

// RevokeAPIToken ends one of the calling account's tokens.
func (s *Service) RevokeAPIToken(ctx context.Context, id string) error {
	caller, err := requireAccount(ctx)
	if err != nil {
		return err
	}
	unknown := engine.Invalid("id", "You have no API token with this id.").Because("API_TOKEN_NOT_FOUND")
	if !names.IsID(id) {
		return unknown
	}
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		found, err := tx.APIToken.Delete().Where(apitoken.ID(id), apitoken.PlayerID(caller.Player.ID)).Exec(ctx)
		if err == nil && found == 0 {
			return unknown
		}
		return err
	})
	if err == nil {
		s.changed(ctx, caller.Player.ID)
	}
	return err
}
