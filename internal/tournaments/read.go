package tournaments

import (
	"context"
	"time"

	"github.com/parlor/parlor/ent"
	tournamentrow "github.com/parlor/parlor/ent/tournament"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// Get returns a tournament with its running games, or nil if there is none with this id.
func (s *Service) Get(ctx context.Context, id string) (*Tournament, error) {
	t, err := s.load(ctx, id)
	if t == nil {
		return nil, err
	}
	t.Running, err = s.GamesOf(ctx, t.openBouts())
	return t, err
}

// GamesOf returns the games that some bouts have, by their ids and as a spectator sees them.
func (s *Service) GamesOf(ctx context.Context, bouts []Bout) (map[string]play.View, error) {
	var gameIDs []string
	for _, bout := range bouts {
		if bout.GameID != "" {
			gameIDs = append(gameIDs, bout.GameID)
		}
	}
	return s.opts.Games.Many(ctx, gameIDs)
}

// peopleSQL finds the entrants of the tournament $1. A deleted player keeps a place only in rounds that were planned with them.
const peopleSQL = `FROM tournaments t JOIN entrants ON tournament_id = t.id LEFT JOIN players ON players.id = player_id
	WHERE t.code = $1 AND (player_id IS NOT NULL OR t.round > 0 AND state <> 'ASKING')`

type entrantRow struct {
	Number   int    `sql:"number"`
	State    string `sql:"state"`
	PlayerID string `sql:"player_id"`
	Name     string `sql:"name"`
	IsGuest  bool   `sql:"is_guest"`
}

type boutRow struct {
	ID          int     `sql:"id"`
	Round       int     `sql:"round"`
	First       int     `sql:"first_entrant"`
	Second      int     `sql:"second_entrant"`
	GameID      string  `sql:"game_code"`
	Outcome     Outcome `sql:"outcome"`
	Awarded     bool    `sql:"awarded"`
	FirstScore  *int    `sql:"first_score"`
	SecondScore *int    `sql:"second_score"`
}

// load is Get without the games.
func (s *Service) load(ctx context.Context, id string) (*Tournament, error) {
	if !names.IsID(id) {
		return nil, nil
	}
	var row *ent.Tournament
	var entrants []entrantRow
	var bouts []boutRow
	err := s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		if row, err = tx.Tournament.Query().Where(tournamentrow.Code(id)).WithOrganiser().Only(ctx); err != nil {
			return err
		}
		entrants, err = store.Select[entrantRow](ctx, tx, `SELECT number, state, player_id, name, username_key IS NULL AS is_guest
			`+peopleSQL+` ORDER BY number`, id)
		if err != nil {
			return err
		}
		bouts, err = store.Select[boutRow](ctx, tx, `SELECT id, round, first_entrant, second_entrant, game_code, outcome, awarded, first_score, second_score
			FROM bouts WHERE tournament_id = $1 ORDER BY id`, row.ID)
		return err
	})
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	t := &Tournament{
		ID: row.Code, Title: row.Title, Pairing: Pairing(row.Pairing), Status: play.Status(row.Status), CreatedAt: time.UnixMilli(row.CreatedAt),
		LastRound: row.LastRound, Rounds: make([][]Bout, row.Round), row: row.ID, version: row.Version,
	}
	if row.Edges.Organiser != nil {
		t.Organiser = auth.PlayerOf(row.Edges.Organiser)
	}
	t.fill(entrants, bouts)
	t.Standings = t.addUp()
	if t.Template, err = s.opts.Games.Template(row.Template); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Tournament) fill(entrants []entrantRow, bouts []boutRow) {
	for _, row := range entrants {
		entrant := Entrant{Number: row.Number, Entry: Entry(row.State), Player: auth.Player{ID: row.PlayerID, Name: row.Name, IsGuest: row.IsGuest}}
		if row.PlayerID == "" {
			entrant.Player, entrant.Entry = play.DeletedPlayer, Withdrawn
		}
		t.people = append(t.people, entrant)
	}
	for _, row := range bouts {
		t.Rounds[row.Round-1] = append(t.Rounds[row.Round-1], Bout{
			Sides: [2]Entrant{t.entrant(row.First), t.entrant(row.Second)}, GameID: row.GameID,
			Outcome: row.Outcome, Awarded: row.Awarded, Scores: [2]*int{row.FirstScore, row.SecondScore}, row: row.ID,
		})
	}
}

// Summary is a line of a player's list of tournaments.
type Summary struct {
	ID          string      `sql:"code"`
	Title       string      `sql:"title"`
	Status      play.Status `sql:"status"`
	Round       int         `sql:"round"`
	IsOrganiser bool        `sql:"is_organiser"`
}

// Of lists the tournaments that a player organises or has entered: the unfinished first, then the newest.
func (s *Service) Of(ctx context.Context, playerID string, first int) (list []Summary, err error) {
	err = s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		list, err = store.Select[Summary](ctx, tx, `SELECT code, title, status, round, coalesce(organiser_id, '') = $1 AS is_organiser
			FROM tournaments WHERE id IN (`+ofPlayer+`) ORDER BY status = 'FINISHED', id DESC LIMIT CAST($2 AS integer)`, playerID, first)
		return err
	})
	return list, err
}

// ofPlayer selects the rows of the tournaments that the player $1 has a part in.
const ofPlayer = `SELECT id FROM tournaments WHERE organiser_id = $1 UNION SELECT tournament_id FROM entrants WHERE player_id = $1`
