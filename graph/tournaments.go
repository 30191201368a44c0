package graph

import (
	"context"
	"slices"
	"sync"

	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/tournaments"
)

// changeTournament runs a command for the caller, who needs a token, and shapes its result.
func changeTournament(ctx context.Context, command func(callerID string) (*tournaments.Tournament, error)) (*model.Tournament, error) {
	who, err := auth.Require(ctx)
	if err != nil {
		return nil, err
	}
	t, err := command(who.Player.ID)
	return presentTournament(t, who.Player.ID), err
}

func presentTournament(t *tournaments.Tournament, viewerID string) *model.Tournament {
	if t == nil {
		return nil
	}
	settings := t.Template.Settings
	presented := &model.Tournament{
		Source: t, ID: t.ID, Title: t.Title, Status: model.GameStatus(t.Status), Pairing: model.Pairing(t.Pairing),
		Organiser: orNull(t.Organiser), IsOrganiser: viewerID != "" && viewerID == t.Organiser.ID,
		IsOpen: t.IsOpen(), CanStartRound: t.CanStartRound(), RoundsStarted: len(t.Rounds), RoundsPlanned: orNull(t.LastRound),
		Standings: mapped(t.Standings, presentStanding), CreatedAt: t.CreatedAt,
		Settings: &model.GameSettings{
			Kind: model.GameKind(settings.Kind), TurnSeconds: settings.TurnSeconds, Clock: settings.Clock, FreeFirstTurn: settings.FreeFirstTurn,
			State: kinds[model.GameKind(settings.Kind)].state(t.Template.State),
		},
	}
	if own := t.EntrantOf(viewerID); own.Entry != "" {
		presented.MyEntrant = new(presentEntrant(own))
	}
	if presented.IsOrganiser {
		presented.Latecomers = mapped(t.With(tournaments.Asking), presentEntrant)
	}
	return presented
}

func presentEntrant(entrant tournaments.Entrant) model.Entrant {
	return model.Entrant{Number: entrant.Number, Player: &entrant.Player, Entry: model.Entry(entrant.Entry)}
}

func presentStanding(s tournaments.Standing) model.Standing {
	entrant := presentEntrant(s.Entrant)
	return model.Standing{
		Rank: s.Rank, Player: entrant.Player, Entrant: &entrant, Points: s.Points(),
		Won: s.Won, Lost: s.Lost, Drawn: s.Drawn, Byes: s.Byes, Spread: s.Spread,
	}
}

// roundsPerRead share one read of their games. Six of the largest rounds fill a batch of the store's.
const roundsPerRead = 6

// presentRounds shapes the rounds from one number to another. Their games are read only if they are asked for.
func (r *Resolver) presentRounds(ctx context.Context, t *tournaments.Tournament, first, last int) (rounds []model.Round) {
	for some := range slices.Chunk(t.Rounds[first-1:last], roundsPerRead) {
		read := sync.OnceValues(func() (map[string]play.View, error) { return r.Tournaments.GamesOf(ctx, slices.Concat(some...)) })
		for range some {
			round := presentRound(t, first+len(rounds))
			round.ReadGames = read
			rounds = append(rounds, round)
		}
	}
	return rounds
}

func presentRound(t *tournaments.Tournament, number int) model.Round {
	round := model.Round{Number: number}
	for i, bout := range t.Rounds[number-1] {
		if bout.IsBye() {
			round.Bye = &bout.Sides[0].Player
			continue
		}
		presented := model.Bout{
			Table: i + 1, Status: model.GameStatusFinished, Outcome: orNull(model.BoutOutcome(bout.Outcome)),
			IsAwarded: bout.Awarded, CanReplay: t.CanReplay(number, bout), GameID: orNull(bout.GameID),
		}
		for side, result := range bout.Outcome.Results() {
			presented.Sides = append(presented.Sides, model.BoutSide{
				Entrant: new(presentEntrant(bout.Sides[side])), Score: bout.Scores[side], Result: orNull(model.SeatResult(result)),
			})
		}
		if bout.Outcome == "" {
			presented.Status = model.GameStatusInProgress
		}
		if game, isRunning := t.Running[bout.GameID]; isRunning {
			showProgress(&presented, game)
		}
		round.Bouts = append(round.Bouts, presented)
	}
	return round
}

func showProgress(bout *model.Bout, game play.View) {
	isWaiting := game.Facts().Status == play.Waiting
	if isWaiting {
		bout.Status = model.GameStatusWaiting
	}
	for side, seat := range game.Seats() {
		if bout.Sides[side].IsAwaited = seat.IsReserved; !isWaiting {
			bout.Sides[side].Score = seat.Score
		}
	}
}
