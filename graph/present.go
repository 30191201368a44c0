package graph

import (
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/tournaments"
)

// present shapes the result of a call to play.
func present(view play.View, err error) (*model.Game, error) {
	if err != nil {
		return nil, err
	}
	return new(presentGame(view)), nil
}

// presentGame fills plain fields, which gqlgen writes without a goroutine each. It leaves the state,
// which can be large, to a resolver that runs only if it is asked for.
func presentGame(view play.View) model.Game {
	facts, seats := view.Facts(), view.ShownSeats()
	game := model.Game{
		View: view, ID: facts.ID, Kind: model.GameKind(facts.Kind), Status: model.GameStatus(facts.Status),
		Visibility: visibilityOf(facts.Listed), Version: facts.Version, Seats: presentSeats(seats),
		TurnSeconds: orNull(facts.TurnSeconds), FreeFirstTurn: facts.FreeFirstTurn, Deadline: orNull(view.Deadline()),
		EndReason: orNull(model.EndReason(view.EndReason())), RematchID: orNull(facts.RematchID), IsRematch: facts.IsRematch(),
		IsOpenTable: facts.OpenTable, IsDeleted: facts.Deleted, CanDelete: view.CanDelete(), CanSubmitScore: view.CanSubmitScore(),
		CanTakeBack: view.CanTakeBack(),
		CreatedAt:   facts.CreatedAt, UpdatedAt: facts.UpdatedAt, PlayedAt: facts.PlayedAt,
	}
	if view.IsSeated() {
		game.TournamentID = orNull(tournaments.IDOf(facts))
	}
	if game.Clock = orNull(facts.Clock); game.Clock != nil {
		for i, seat := range seats {
			game.Seats[i].ClockSeconds = new(float64(seat.TimeLeft.Milliseconds()) / 1000)
		}
	}
	for _, seat := range game.Seats {
		if seat.Player != nil && seat.Player.ID == facts.CreatorID {
			game.CreatedBy = seat.Player
		}
	}
	if turn := view.Turn(); turn != 0 {
		game.Turn = &game.Seats[turn-1]
	}
	return game
}

func visibilityOf(listed bool) model.Visibility {
	if listed {
		return model.VisibilityPublic
	}
	return model.VisibilityUnlisted
}

func presentSeats(seats []play.Seat) []model.Seat {
	presented := make([]model.Seat, len(seats))
	for i, seat := range seats {
		presented[i] = model.Seat{
			Number: i + 1, Player: orNull(seat.Player), Name: orNull(seat.Name), DeclinedBy: orNull(seat.DeclinedBy), Bot: orNull(model.BotLevel(seat.Bot)),
			IsFree: seat.IsFree, IsReserved: seat.IsReserved, IsMine: seat.IsMine,
			Score: seat.Score, Result: orNull(model.SeatResult(seat.Result)),
		}
	}
	return presented
}

func presentPage(page play.Page, hasPrevious bool) *model.GameConnection {
	connection := &model.GameConnection{
		Nodes:    mapped(page.Games, presentGame),
		PageInfo: &model.PageInfo{HasNextPage: page.HasNext, HasPreviousPage: hasPrevious, EndCursor: orNull(page.EndCursor)},
	}
	for i, view := range page.Games {
		connection.Edges = append(connection.Edges, model.GameEdge{Cursor: view.Cursor(page.Order), Node: &connection.Nodes[i]})
	}
	if len(connection.Edges) > 0 {
		connection.PageInfo.StartCursor = &connection.Edges[0].Cursor
	}
	return connection
}
