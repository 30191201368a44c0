package wordsets

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	pupilrow "github.com/parlor/parlor/ent/pupil"
	setrow "github.com/parlor/parlor/ent/wordset"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Close closes the caller's set, or opens it again. Closing deletes its games, so its results stand still.
func (s *Service) Close(ctx context.Context, id string, closed bool) (*View, error) {
	return s.amend(ctx, id, func(ctx context.Context, tx *ent.Client) ([]string, error) {
		if err := tx.WordSet.Update().Where(setrow.ID(id)).SetOpen(!closed).Exec(ctx); err != nil || !closed {
			return nil, err
		}
		return gamesOf(ctx, tx, id)
	})
}

// Delete deletes the caller's set with its results and games.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.asOwner(ctx, id, func(ctx context.Context, tx *ent.Client) ([]string, error) { return deleteSet(ctx, tx, id) })
}

func deleteSet(ctx context.Context, tx *ent.Client, id string) ([]string, error) {
	gameIDs, err := gamesOf(ctx, tx, id)
	if err != nil {
		return nil, err
	}
	return gameIDs, tx.WordSet.DeleteOneID(id).Exec(ctx)
}

// Rename changes what a pupil is called in the caller's set.
func (s *Service) Rename(ctx context.Context, id, playerID, name string) (*View, error) {
	name, err := names.Clean("name", name, names.PlayerLength)
	if err != nil {
		return nil, err
	}
	return s.amend(ctx, id, func(ctx context.Context, tx *ent.Client) ([]string, error) {
		pupil, err := pupilOf(ctx, tx, id, playerID)
		if err != nil {
			return nil, err
		}
		return nil, tx.Pupil.UpdateOne(pupil).SetName(name).Exec(ctx)
	})
}

// Remove takes a pupil out of the caller's set and deletes their game, or lets them back in with their results.
func (s *Service) Remove(ctx context.Context, id, playerID string, removed bool) (*View, error) {
	return s.amend(ctx, id, func(ctx context.Context, tx *ent.Client) ([]string, error) {
		pupil, err := pupilOf(ctx, tx, id, playerID)
		if err != nil {
			return nil, err
		}
		if err := tx.Pupil.UpdateOne(pupil).SetRemoved(removed).Exec(ctx); err != nil {
			return nil, err
		}
		if !removed {
			return nil, checkRoom(ctx, tx, id)
		}
		return []string{pupil.GameCode}, nil
	})
}

func pupilOf(ctx context.Context, tx *ent.Client, id, playerID string) (*ent.Pupil, error) {
	if names.IsID(playerID) {
		if pupil, err := tx.Pupil.Query().Where(pupilrow.SetID(id), pupilrow.PlayerID(playerID)).Only(ctx); !ent.IsNotFound(err) {
			return pupil, err
		}
	}
	return nil, engine.Invalid("playerId", "This word set has no such pupil.").Because("PUPIL_NOT_FOUND")
}

func gamesOf(ctx context.Context, tx *ent.Client, id string) ([]string, error) {
	return tx.Pupil.Query().Where(pupilrow.SetID(id), pupilrow.Removed(false)).Select(pupilrow.FieldGameCode).Strings(ctx)
}

// amend is asOwner for a change that leaves a set to return.
func (s *Service) amend(ctx context.Context, id string, work play.Discarding) (*View, error) {
	if err := s.asOwner(ctx, id, work); err != nil {
		return nil, err
	}
	return s.view(ctx, id, auth.CallerOf(ctx).Player.ID)
}

// asOwner is change for a set that must be the caller's.
func (s *Service) asOwner(ctx context.Context, id string, work play.Discarding) error {
	caller, err := auth.Require(ctx)
	if err != nil {
		return err
	}
	return s.change(ctx, id, func(ctx context.Context, tx *ent.Client, set *ent.WordSet) ([]string, error) {
		if set.OwnerID != caller.Player.ID {
			return nil, engine.Refuse(refusal.Forbidden, "Only the person who made this word set can do that.").Because("WORD_SET_NOT_YOURS")
		}
		return work(ctx, tx)
	})
}

// setWork is a [play.Discarding] that is also given the set, as [touch] returns it.
type setWork func(ctx context.Context, tx *ent.Client, set *ent.WordSet) (gameIDs []string, err error)

// change stores some work on a set, deletes the games that it names, and then tells the followers.
func (s *Service) change(ctx context.Context, id string, work setWork) error {
	err := s.opts.Play.Discard(ctx, func(ctx context.Context, tx *ent.Client) ([]string, error) {
		if err := lockGames(ctx, tx, id); err != nil {
			return nil, err
		}
		set, err := touch(ctx, tx, id)
		if err != nil {
			return nil, err
		}
		return work(ctx, tx, set)
	})
	if err == nil {
		s.followed.Publish(id)
	}
	return err
}

// lockGames takes a set's games before its row, as a last guess does, so that the two do not deadlock.
func lockGames(ctx context.Context, tx *ent.Client, id string) error {
	gameIDs, err := gamesOf(ctx, tx, store.AsText(id))
	if err == nil {
		_, err = tx.Game.Query().Where(gamerow.CodeIn(gameIDs...), store.ForUpdate).Order(gamerow.ByID()).IDs(ctx)
	}
	return err
}
