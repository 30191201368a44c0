package auth

import (
	"context"
	"slices"

	"github.com/golang-jwt/jwt/v5"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/session"
)

// Issued is a session token that this database, or a copy of it, has signed.
type Issued struct {
	Token     string
	SessionID string

	playerID string
	expired  bool
}

// Recognise tells this database's tokens from any other's, without a query.
func (s *Service) Recognise(token string) (Issued, bool) {
	claimed, err := s.parse(token, jwt.WithoutClaimsValidation())
	if err != nil {
		return Issued{}, false
	}
	expired := claimed.ExpiresAt == nil || !s.opts.Now().Before(claimed.ExpiresAt.Time)
	return Issued{Token: token, SessionID: claimed.SessionID, playerID: claimed.Subject, expired: expired}, true
}

// Sift divides tokens into those that work and those whose session has ended, in their order. It
// leaves out a token whose player is not here: the database may be a backup from before they came.
func (s *Service) Sift(ctx context.Context, tokens []Issued) (running, ended []Issued, err error) {
	var playerIDs, sessionIDs []string
	for _, token := range tokens {
		playerIDs, sessionIDs = append(playerIDs, token.playerID), append(sessionIDs, token.SessionID)
	}
	players, err := s.opts.Store.Read.Player.Query().Where(player.IDIn(playerIDs...)).WithSessions(func(q *ent.SessionQuery) {
		q.Where(session.IDIn(sessionIDs...), session.ExpiresAtGT(s.opts.Now().UnixMilli()))
	}).All(ctx)
	for _, token := range tokens {
		owner := slices.IndexFunc(players, func(row *ent.Player) bool { return row.ID == token.playerID })
		switch {
		case owner < 0:
		case !token.expired && slices.ContainsFunc(players[owner].Edges.Sessions, func(row *ent.Session) bool { return row.ID == token.SessionID }):
			running = append(running, token)
		default:
			ended = append(ended, token)
		}
	}
	return running, ended, err
}
