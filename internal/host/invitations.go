package host

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/invitation"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/store"
)

const (
	noteLength = 60
	maxDays    = 365
	maxUses    = 10_000
	day        = 24 * time.Hour
)

// Terms is what an invitation is made with. A nil number sets no limit.
type Terms struct {
	Note          string
	Days, MaxUses *int
}

// Invitation describes one without its code, of which only a hash is kept.
type Invitation struct {
	ID   string
	Note string
	// MaxUses is 0 for any number.
	Uses, MaxUses int
	// ExpiresAt is the zero time for never.
	CreatedAt, ExpiresAt time.Time
}

func invitationOf(row *ent.Invitation) Invitation {
	described := Invitation{ID: row.ID, Note: row.Note, Uses: row.Uses, MaxUses: row.MaxUses, CreatedAt: time.UnixMilli(row.CreatedAt)}
	if row.ExpiresAt != 0 {
		described.ExpiresAt = time.UnixMilli(row.ExpiresAt)
	}
	return described
}

func (t Terms) checked() (_ Terms, err error) {
	if t.Days != nil && (*t.Days < 1 || *t.Days > maxDays) {
		return t, engine.Invalid("days", "An invitation can last from 1 to {max} days.").Because("INVITATION_DAYS", "max", maxDays)
	}
	if t.MaxUses != nil && (*t.MaxUses < 1 || *t.MaxUses > maxUses) {
		return t, engine.Invalid("maxUses", "An invitation can be for 1 to {max} people.").Because("INVITATION_USES", "max", maxUses)
	}
	if t.Note = strings.TrimSpace(t.Note); t.Note != "" {
		t.Note, err = names.Clean("note", t.Note, noteLength)
	}
	return t, err
}

// Invite makes an invitation, and returns it with its code.
func (d Desk) Invite(ctx context.Context, terms Terms) (made Invitation, code string, err error) {
	if terms, err = terms.checked(); err != nil {
		return made, "", err
	}
	id := names.NewID()
	code = newCode()
	err = d.logged(ctx, Action{Kind: invited, SubjectID: id, Subject: terms.Note}, func(ctx context.Context) error {
		return d.s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			row, err := d.s.createInvitation(tx, id, code, terms).Save(ctx)
			if err == nil {
				made = invitationOf(row)
			}
			return err
		})
	})
	return made, code, err
}

// newCode has 128 random bits, and is longer than an id.
func newCode() string { return strings.ToLower(rand.Text()) }

func (s *Service) createInvitation(tx *ent.Client, id, code string, terms Terms) *ent.InvitationCreate {
	now := s.opts.Now()
	create := tx.Invitation.Create().SetID(id).SetHash(auth.HashToken(code)).SetNote(terms.Note).
		SetMakesHost(strings.HasPrefix(code, hostPrefix)).SetUses(0).SetNillableMaxUses(terms.MaxUses).SetCreatedAt(now.UnixMilli())
	if terms.Days != nil {
		create.SetExpiresAt(now.Add(time.Duration(*terms.Days) * day).UnixMilli())
	}
	return create
}

func (s *Service) unexpired() predicate.Invitation {
	return invitation.Or(invitation.ExpiresAtIsNil(), invitation.ExpiresAtGT(s.opts.Now().UnixMilli()))
}

// Invitations returns those that have not expired, newest first.
func (d Desk) Invitations(ctx context.Context, page Page) ([]Invitation, error) {
	rows, err := d.s.opts.Store.Read.Invitation.Query().Where(d.s.unexpired()).
		Order(ent.Desc(invitation.FieldCreatedAt, invitation.FieldID)).Limit(page.First).Offset(page.Offset).All(ctx)
	invitations := make([]Invitation, len(rows))
	for i, row := range rows {
		invitations[i] = invitationOf(row)
	}
	return invitations, err
}

// Withdraw ends an invitation. Those who have used it stay.
func (d Desk) Withdraw(ctx context.Context, id string) error {
	row, err := d.s.opts.Store.Read.Invitation.Get(ctx, store.AsText(id))
	if err != nil {
		return goneIfMissing(err)
	}
	return d.logged(ctx, Action{Kind: withdrewInvitation, SubjectID: row.ID, Subject: row.Note}, func(ctx context.Context) error {
		return d.s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			return goneIfMissing(tx.Invitation.DeleteOneID(row.ID).Exec(ctx))
		})
	})
}
