package play

import (
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
)

// arrangeSeats returns the seats of a new game, with the caller in the first.
func arrangeSeats(rules engine.Game, caller auth.Player, settings Settings) ([]seat, error) {
	seating, err := rules.Seating(settings.Options)
	if err != nil {
		return nil, err
	}
	own, vacant := seat{occupant: taken, player: caller}, seat{occupant: free}
	if caller.ID == "" {
		if !seating.Shared {
			return nil, engine.Refuse(refusal.Unauthenticated, "This game has secrets between its players, so sign in first. A guest will do.").
				Because("SIGN_IN_FOR_SECRETS")
		}
		if len(settings.Invite)+len(settings.SeatNames) > 0 {
			return nil, engine.Refuse(refusal.Unauthenticated, "Sign in to invite or name players. A guest will do.").Because("SIGN_IN_TO_INVITE")
		}
		own, vacant = seat{occupant: anyone}, seat{occupant: anyone}
	}
	opponents := settings.Opponents
	if opponents == nil {
		opponents = slices.Repeat([]Opponent{Human}, min(max(seating.Min-1, len(settings.Invite)), seating.Max-1))
	}
	seats := []seat{own}
	for _, opponent := range opponents {
		switch {
		case opponent == Human:
			seats = append(seats, vacant)
		case opponent == Self && !seating.Shared && !seating.PassAround:
			return nil, engine.Invalid("opponents", "This game cannot be played at one screen.").Because("NOT_FOR_ONE_SCREEN")
		case opponent == Self && !seating.Shared && slices.Contains(opponents, Human):
			return nil, engine.Invalid("opponents", "In a game at one screen, everybody plays at that screen.").Because("ONE_SCREEN_FOR_ALL")
		case opponent == Self:
			seats = append(seats, own)
		case rules.HasBots():
			seats = append(seats, seat{occupant: computer, level: engine.Level(opponent)})
		default:
			return nil, engine.Invalid("opponents", "This game has no computer opponent.").Because("NO_COMPUTER_OPPONENT")
		}
	}
	if err := reserve(seats, settings.Invite); err != nil {
		return nil, err
	}
	return seats, nameSeats(seats, settings.SeatNames)
}

// reserve gives the first free seats to these players. Their names are read when the game is stored.
func reserve(seats []seat, playerIDs []string) error {
	for _, id := range playerIDs {
		index := slices.IndexFunc(seats, func(s seat) bool { return s.occupant == free })
		switch {
		case index < 0:
			return engine.Invalid("invite", "There are more people invited than free seats.").Because("TOO_MANY_INVITED")
		case !names.IsID(id):
			return engine.Invalid("invite", "That is not a player's id.").Because(engine.BadRequest)
		case slices.ContainsFunc(seats, func(s seat) bool { return s.player.ID == id }):
			return engine.Invalid("invite", "Invite each person once, and not yourself.").Because("INVITED_TWICE")
		}
		seats[index] = seat{occupant: reserved, player: auth.Player{ID: id}}
	}
	return nil
}

func nameSeats(seats []seat, given []string) (err error) {
	if len(given) == 0 {
		return nil
	}
	var own []*seat
	for i := range seats {
		if seats[i].occupant == taken {
			own = append(own, &seats[i])
		}
	}
	if len(own) < 2 || len(given) != len(own) {
		return engine.Invalid("seatNames", "Give a name for your own seat and one for each SELF opponent, or none.").Because(engine.BadRequest)
	}
	for i := 0; i < len(own) && err == nil; i++ {
		own[i].name, err = names.Clean("seatNames", given[i], names.PlayerLength)
	}
	return err
}
