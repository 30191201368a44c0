package play

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

// ClaimWin marks the caller's ranked win as claimed under a name, which is a [WinClaimed] change the
// first time and nothing after that. An open table is deleted with it.
func (s *Service) ClaimWin(ctx context.Context, callerID, gameID, name string) error {
	_, err := s.update(ctx, gameID, func(current *game, _ bool) (*edit, error) {
		winner, standing := current.winningSeat(callerID), current.match.Standing()
		switch {
		case current.seatOf(callerID) == engine.Spectator:
			return nil, notSeated(callerID)
		case current.Status != Finished:
			return nil, engine.Refuse(engine.GameNotOver, "Finish the game first.").Because("SCORE_BEFORE_END")
		case standing.Table == "":
			return nil, engine.Invalid("gameId", "This game has no table of top scores.").Because("NO_TOP_SCORES")
		case current.atOneScreen():
			return nil, engine.Invalid("gameId", "A game at one screen does not count for the top scores.").Because("ONE_SCREEN_NOT_RANKED")
		case winner == 0:
			return nil, engine.Refuse(refusal.GameNotWon, "Only a win goes on the table of top scores.").Because("GAME_NOT_WON")
		case current.scored:
			return nil, nil
		case standing.Unranked != "":
			return nil, engine.Invalid("gameId", "%s", standing.Unranked).Because("RESULT_NOT_RANKED")
		}
		e, next := s.edit(current, WinClaimed, winner)
		e.Name, next.scored, next.Deleted = name, true, current.OpenTable
		return e, nil
	})
	return err
}
