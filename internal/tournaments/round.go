package tournaments

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	entrantrow "github.com/parlor/parlor/ent/entrant"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/tournaments/pairing"
)

// CanStartRound reports whether the organiser can start the next round.
func (t *Tournament) CanStartRound() bool { return t.checkNextRound() == nil }

func (t *Tournament) checkNextRound() error {
	switch {
	case t.Status == play.Finished:
		return over()
	case len(t.openBouts()) > 0:
		return engine.Refuse(engine.GameNotOver, "This round still has games to finish. Wait for them, or award them.").Because("ROUND_NOT_OVER")
	case len(t.With(Playing)) < 2:
		return engine.Refuse(refusal.GameNotStarted, "A round needs at least two players.").Because("TOO_FEW_ENTRANTS")
	}
	return nil
}

// StartRound pairs the round with this number, and makes its games. A repeat is harmless.
func (s *Service) StartRound(ctx context.Context, callerID, id string, number int) (*Tournament, error) {
	return s.organise(ctx, callerID, id, func(t *Tournament) error {
		if number >= 1 && number <= len(t.Rounds) {
			return nil
		}
		if err := t.checkNextRound(); err != nil {
			return err
		}
		if number != len(t.Rounds)+1 {
			return engine.Invalid("number", "The next round is number %d.", len(t.Rounds)+1).Because(engine.BadRequest)
		}
		bouts := t.pairRound(number)
		return s.arrange(ctx, t, bouts, func(bouts []Bout) store.Work { return t.storingRound(number, bouts) })
	})
}

// arrange makes a game for each of these bouts that is open, and stores the bouts with them.
func (s *Service) arrange(ctx context.Context, t *Tournament, bouts []Bout, storing func([]Bout) store.Work) error {
	var open []*Bout
	var tables [][]string
	for i, bout := range bouts {
		if bout.isOpen() {
			open, tables = append(open, &bouts[i]), append(tables, []string{bout.Sides[0].Player.ID, bout.Sides[1].Player.ID})
		}
	}
	_, err := s.opts.Play.Arrange(ctx, play.Arrangement{
		Event: play.Event{Kind: eventKind, ID: t.ID}, Settings: t.Template.Settings, Tables: tables,
		Record: func(games []play.View) store.Work {
			for i, game := range games {
				open[i].GameID = game.Facts().ID
			}
			return t.guarded(storing(bouts))
		},
	})
	return err
}

// pairRound returns the bouts of a round. In a round robin, those who have withdrawn lose theirs.
func (t *Tournament) pairRound(number int) (bouts []Bout) {
	field := t.With(Playing, Withdrawn)
	var pairs []pairing.Pair
	if t.Pairing == Swiss {
		field = t.rankedPlayers()
		pairs = pairing.Swiss(t.pastsOf(field))
	} else {
		pairs = pairing.RoundRobin(len(field), number)
	}
	for _, pair := range pairs {
		bout := Bout{Sides: [2]Entrant{field[pair.First]}, Outcome: FirstWins}
		if pair.Second != pairing.Nobody {
			bout.Sides[1], bout.Outcome = field[pair.Second], ""
		}
		if !slices.ContainsFunc(bout.Sides[:], func(e Entrant) bool { return e.Entry == Playing }) {
			continue
		}
		if side := slices.IndexFunc(bout.Sides[:], func(e Entrant) bool { return e.Entry == Withdrawn }); side >= 0 {
			bout.Outcome, bout.Awarded = lostBy(side), true
		}
		bouts = append(bouts, bout)
	}
	return bouts
}

func (t *Tournament) rankedPlayers() (field []Entrant) {
	for _, standing := range t.Standings {
		if standing.Entry == Playing {
			field = append(field, standing.Entrant)
		}
	}
	return field
}

func (t *Tournament) pastsOf(field []Entrant) []pairing.Past {
	pasts := make([]pairing.Past, len(field))
	for _, standing := range t.Standings {
		if i := slices.Index(field, standing.Entrant); i >= 0 {
			pasts[i].Points, pasts[i].Byes = standing.Points(), standing.Byes
		}
	}
	for _, bout := range slices.Concat(t.Rounds...) {
		places := [2]int{slices.Index(field, bout.Sides[0]), slices.Index(field, bout.Sides[1])}
		for side, place := range places {
			if other := places[1-side]; place >= 0 && other >= 0 {
				pasts[place].Met[other]++
			}
			if place >= 0 && !bout.IsBye() && !bout.Awarded {
				pasts[place].Lead += 1 - 2*side
			}
		}
	}
	return pasts
}

func (t *Tournament) storingRound(number int, bouts []Bout) store.Work {
	lastRound := t.LastRound
	if t.Pairing == RoundRobin {
		lastRound = pairing.RoundRobinLength(len(t.people))
	} else if number == maxRounds {
		lastRound = maxRounds
	}
	numbers := make([]int, len(t.people))
	for i, entrant := range t.people {
		numbers[i] = entrant.Number
	}
	return func(ctx context.Context, tx *ent.Client) error {
		// Otherwise those who were deleted before round 1 would now seem to have withdrawn.
		if _, err := tx.Entrant.Delete().Where(entrantrow.TournamentID(t.row), entrantrow.NumberNotIn(numbers...)).Exec(ctx); err != nil {
			return err
		}
		err := tx.Bout.MapCreateBulk(bouts, func(row *ent.BoutCreate, i int) {
			bout := bouts[i]
			row.SetTournamentID(t.row).SetRound(number).SetFirstEntrant(bout.Sides[0].Number).SetSecondEntrant(bout.Sides[1].Number).
				SetOutcome(string(bout.Outcome)).SetAwarded(bout.Awarded)
			if bout.GameID != "" {
				row.SetGameCode(bout.GameID)
			}
		}).Exec(ctx)
		if err != nil {
			return err
		}
		return tx.Tournament.UpdateOneID(t.row).SetStatus(string(play.InProgress)).SetRound(number).SetLastRound(lastRound).Exec(ctx)
	}
}
