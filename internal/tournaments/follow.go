package tournaments

import (
	"cmp"
	"context"

	tournamentrow "github.com/parlor/parlor/ent/tournament"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// stamp differs whenever there is something new to see of a tournament. It is zero once that is gone.
type stamp struct {
	Version int
	// Moves adds up the versions of the games of the open bouts.
	Moves int
}

func (s *Service) readStamped(ctx context.Context, id string) (*Tournament, stamp, error) {
	t, err := s.Get(ctx, id)
	if t == nil {
		return nil, stamp{}, err
	}
	at := stamp{Version: t.version}
	for _, game := range t.Running {
		at.Moves += game.Facts().Version
	}
	return t, at, err
}

func (s *Service) readStamps(ctx context.Context, ids []string) (map[string]stamp, error) {
	list, args := store.List(ids)
	rows, err := store.Select[struct {
		Code           string
		Version, Moves int
	}](ctx, s.opts.Store.Read, `SELECT code, version, CAST(coalesce((SELECT sum(g.version)
		FROM bouts b JOIN games g ON g.code = b.game_code WHERE b.tournament_id = t.id AND b.round = t.round AND b.outcome = ''), 0) AS bigint) AS moves
		FROM tournaments t WHERE code IN `+list, args...)
	stamps := map[string]stamp{}
	for _, row := range rows {
		stamps[row.Code] = stamp{row.Version, row.Moves}
	}
	return stamps, err
}

// Follow passes on a tournament now and after changes to it or to its running games, until ctx is
// done. It passes nil, once and last, if the tournament is deleted.
func (s *Service) Follow(ctx context.Context, id string, deliver func(*Tournament)) error {
	if exists, err := s.opts.Store.Read.Tournament.Query().Where(tournamentrow.Code(store.AsText(id))).Exist(ctx); !exists {
		return cmp.Or(err, error(errNotFound))
	}
	s.followed.Follow(ctx, id, deliver)
	return nil
}

// Committed is told of each stored change to a game.
func (s *Service) Committed(change play.Change) {
	if id := IDOf(change.After.Facts()); id != "" && change.Cause != play.Created {
		s.followed.Publish(id)
	}
}
