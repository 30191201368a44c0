package wordsets

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/predicate"
	pupilrow "github.com/parlor/parlor/ent/pupil"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// maxDeals is generous because a deal is overtaken only by another write that succeeded.
const maxDeals = 10

var errOvertaken = engine.Refuse(refusal.Unavailable, "Your words are changing on another device. Try again.").Because("WORD_SET_OVERTAKEN")

// Play returns the caller's unfinished word, or else deals them another. Someone who is not yet a
// pupil becomes one, under the name given or else their own.
func (s *Service) Play(ctx context.Context, id string, name *string) (game play.View, err error) {
	caller, err := auth.Require(ctx)
	if err != nil {
		return game, err
	}
	who := caller.Player
	if name != nil {
		if who.Name, err = names.Clean("name", *name, names.PlayerLength); err != nil {
			return game, err
		}
	}
	for range maxDeals {
		if game, err = s.resumeOrDeal(ctx, id, who); !errors.Is(err, errOvertaken) {
			break
		}
	}
	return game, err
}

func (s *Service) resumeOrDeal(ctx context.Context, id string, who auth.Player) (play.View, error) {
	set, err := s.load(ctx, id, func(*ent.WordSet) []predicate.Pupil { return []predicate.Pupil{pupilrow.PlayerID(who.ID)} })
	if err != nil {
		return play.View{}, err
	}
	pupil := &ent.Pupil{SetID: id, PlayerID: who.ID, Name: who.Name, Marks: noMarks(set.Size)}
	if len(set.pupils) > 0 {
		pupil = set.pupils[0]
	}
	switch {
	case pupil.Removed:
		return play.View{}, engine.Refuse(refusal.Forbidden, "You have been taken out of this word set.").Because("PUPIL_REMOVED")
	case !set.Open:
		return play.View{}, engine.Refuse(engine.GameOver, "This word set is closed.").Because("WORD_SET_CLOSED")
	case countFinished(pupil.Marks) == set.Size:
		return play.View{}, engine.Refuse(engine.GameOver, "You have finished every word of this set.").Because("WORD_SET_FINISHED")
	}
	switch last, err := s.opts.Games.Get(ctx, who.ID, pupil.GameCode); {
	case engine.CodeOf(err) == refusal.GameNotFound:
	case err != nil || last.Facts().Status != play.Finished:
		return last, err
	default:
		// It goes first, so that no crash leaves a game that no pupil's row names.
		if err := s.opts.Play.Discard(ctx, func(context.Context, *ent.Client) ([]string, error) { return []string{pupil.GameCode}, nil }); err != nil {
			return play.View{}, err
		}
	}
	return s.deal(ctx, set, pupil)
}

// deal draws the word only now, so a pupil's order is stored nowhere and follows from nothing.
func (s *Service) deal(ctx context.Context, set stored, pupil *ent.Pupil) (play.View, error) {
	left := wordsLeft(pupil.Marks)
	word := left[rand.IntN(len(left))]
	dealt, err := s.opts.Play.Arrange(ctx, play.Arrangement{
		Event:    play.Event{Kind: eventKind, ID: set.ID},
		Settings: play.Settings{Kind: games.Hangman, Options: set.entries[word].game(set.MaxTries, set.Gentle)},
		Tables:   [][]string{{pupil.PlayerID}},
		Hidden:   true,
		Record:   func(dealt []play.View) store.Work { return handing(pupil, word, dealt[0].Facts().ID) },
	})
	if err != nil {
		return play.View{}, err
	}
	return dealt[0].For(pupil.PlayerID), nil
}

// handing gives a pupil a game, unless they or the set have changed since they were read.
func handing(pupil *ent.Pupil, word int, gameID string) store.Work {
	return func(ctx context.Context, tx *ent.Client) error {
		set, err := touch(ctx, tx, pupil.SetID)
		switch {
		case err != nil:
			return err
		case !set.Open:
			return errOvertaken
		case pupil.ID == 0:
			return enrol(ctx, tx, pupil, word, gameID)
		}
		changed, err := tx.Pupil.Update().
			Where(pupilrow.ID(pupil.ID), pupilrow.Removed(false), pupilrow.Marks(pupil.Marks), pupilrow.GameCode(pupil.GameCode)).
			SetWord(word).SetGameCode(gameID).Save(ctx)
		if err == nil && changed == 0 {
			return errOvertaken
		}
		return err
	}
}

func enrol(ctx context.Context, tx *ent.Client, pupil *ent.Pupil, word int, gameID string) error {
	err := tx.Pupil.Create().SetSetID(pupil.SetID).SetPlayerID(pupil.PlayerID).SetName(pupil.Name).SetRemoved(false).
		SetMarks(pupil.Marks).SetWord(word).SetGameCode(gameID).Exec(ctx)
	if store.IsDuplicate(err) {
		return errOvertaken
	}
	if err != nil {
		return err
	}
	return checkRoom(ctx, tx, pupil.SetID)
}

// checkRoom refuses the write that has put a set past its limits.
func checkRoom(ctx context.Context, tx *ent.Client, id string) error {
	counts, err := store.Select[struct{ Pupils, Total int }](ctx, tx,
		`SELECT count(*) FILTER (WHERE NOT removed) AS pupils, count(*) AS total FROM pupils WHERE set_id = $1`, id)
	if err == nil && (counts[0].Pupils > MaxPupils || counts[0].Total > maxRows) {
		return refusal.OverLimit("pupilsPerWordSet", "This word set is full: it has {max} pupils.").Because("WORD_SET_FULL", "max", MaxPupils)
	}
	return err
}

// endsAWord reports whether a change is the last move in a game of a set.
func endsAWord(change play.Change) bool {
	facts := change.After.Facts()
	return facts.Event.Kind == eventKind && facts.Status == play.Finished && change.Before.Facts().Status != play.Finished
}

// Recording returns the result to store with the last move of a word, and nil for any other change.
func Recording(change play.Change) store.Work {
	if !endsAWord(change) {
		return nil
	}
	facts, seat := change.After.Facts(), change.After.Seats()[0]
	mark := Outcome{Won: seat.Result == engine.Won, Tries: *seat.Score}.mark()
	return func(ctx context.Context, tx *ent.Client) error {
		if _, err := touch(ctx, tx, facts.Event.ID); err != nil {
			return err
		}
		pupil, err := tx.Pupil.Query().Where(pupilrow.SetID(facts.Event.ID), pupilrow.GameCode(facts.ID)).Only(ctx)
		if err != nil {
			return ent.MaskNotFound(err)
		}
		return tx.Pupil.Update().Where(pupilrow.ID(pupil.ID)).SetMarks(withMark(pupil.Marks, pupil.Word, mark)).Exec(ctx)
	}
}
