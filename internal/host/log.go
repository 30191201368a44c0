package host

import (
	"context"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/hostaction"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/internal/auth"
)

// Kind is what a host did. It is stored, and the schema's HostActionKind describes it.
type Kind string

const (
	invited            Kind = "INVITED"
	withdrewInvitation Kind = "WITHDREW_INVITATION"
	renamed            Kind = "RENAMED"
	removedPlayer      Kind = "REMOVED_PLAYER"
	madeLink           Kind = "MADE_LINK"
	resetPassword      Kind = "RESET_PASSWORD"
	promoted           Kind = "PROMOTED"
	demoted            Kind = "DEMOTED"
	removedScore       Kind = "REMOVED_SCORE"
	removedGame        Kind = "REMOVED_GAME"
	backedUp           Kind = "BACKED_UP"
)

// Action is a line of the log.
type Action struct {
	ID   int
	Kind Kind
	// HostName is empty for a command.
	HostName string
	// SubjectID and Subject say what it was done to, and what that was called.
	SubjectID, Subject string
	NewName            string
	CreatedAt          time.Time
}

func on(kind Kind, who auth.Player) Action {
	return Action{Kind: kind, SubjectID: who.ID, Subject: who.Name}
}

func (a Action) store(ctx context.Context, tx *ent.Client, by auth.Player, at time.Time) (*ent.HostAction, error) {
	return tx.HostAction.Create().SetKind(string(a.Kind)).SetHostID(by.ID).SetHostName(by.Name).
		SetSubjectID(a.SubjectID).SetSubject(a.Subject).SetNewName(a.NewName).SetCreatedAt(at.UnixMilli()).Save(ctx)
}

// logged stores an action's line and then acts. Some actions take several transactions, and in this
// order no crash leaves one unlogged. The line is taken back if the action is refused.
func (d Desk) logged(ctx context.Context, action Action, act func(context.Context) error) error {
	opts := d.s.opts
	var line *ent.HostAction
	err := opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		line, err = action.store(ctx, tx, d.host, opts.Now())
		return err
	})
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	if err = act(ctx); engine.CodeOf(err) != "" {
		// If this fails the log has a line too many, which is the safe side.
		_ = opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error { return tx.HostAction.DeleteOneID(line.ID).Exec(ctx) })
	} else if err == nil && d.host.ID != "" {
		opts.Log.InfoContext(ctx, "a host acted", "action", action.Kind, "host", d.host.Name, "subject", action.Subject, "newName", action.NewName)
	}
	return err
}

// Log returns what hosts and commands have done, newest first.
func (d Desk) Log(ctx context.Context, page Page) ([]Action, error) { return d.s.actions(ctx, page) }

// ownActions is how many of the actions on them a player is shown.
const ownActions = 20

// ActionsOnCaller returns what has been done to the caller, so that no host signs in as them unseen.
func (s *Service) ActionsOnCaller(ctx context.Context) ([]Action, error) {
	playerID, _, err := auth.SessionOf(ctx)
	if err != nil {
		return nil, err
	}
	return s.actions(ctx, Page{First: ownActions}, hostaction.SubjectID(playerID))
}

func (s *Service) actions(ctx context.Context, page Page, where ...predicate.HostAction) ([]Action, error) {
	rows, err := s.opts.Store.Read.HostAction.Query().Where(where...).Order(ent.Desc(hostaction.FieldID)).Limit(page.First).Offset(page.Offset).All(ctx)
	actions := make([]Action, len(rows))
	for i, row := range rows {
		actions[i] = Action{
			ID: row.ID, Kind: Kind(row.Kind), HostName: row.HostName, SubjectID: row.SubjectID, Subject: row.Subject,
			NewName: row.NewName, CreatedAt: time.UnixMilli(row.CreatedAt),
		}
	}
	return actions, err
}
