package host

import (
	"cmp"
	"context"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/invitation"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// hostPrefix begins a code that makes a host. It tells the web app to ask for a username and a password.
const hostPrefix = "host-"

var errSpent = engine.Refuse(refusal.InvitationRequired, "This invitation no longer works. Ask for a new one.").Because("INVITATION_SPENT")

// Admit is an [auth.Admit].
func (s *Service) Admit(ctx context.Context, who auth.Player, isNew bool, code string) (store.Work, error) {
	code = strings.ToLower(strings.TrimSpace(code))
	makesHost := strings.HasPrefix(code, hostPrefix)
	switch {
	case makesHost && who.IsGuest:
		return nil, engine.Refuse(refusal.InvitationRequired, "This invitation makes a host, who needs an account. Use signUp.").Because(engine.BadRequest)
	case !makesHost && (!s.opts.Private || !isNew):
		return noWork, nil
	case code == "":
		return nil, engine.Refuse(refusal.InvitationRequired, "This server is private. Ask someone who plays here for an invitation.").Because("INVITATION_NEEDED")
	}
	refund, err := s.opts.Rates.Admission(ctx)
	if err != nil {
		return nil, err
	}
	if works, err := s.works(ctx, code); !works {
		return nil, cmp.Or(err, error(errSpent))
	}
	refund()
	if names.IsID(code) {
		return noWork, nil
	}
	return func(ctx context.Context, tx *ent.Client) error {
		// The condition and the count are one statement, so no two nodes can both take the last use.
		if found, err := tx.Invitation.Update().Where(s.usable(code)).AddUses(1).Save(ctx); found == 0 {
			return cmp.Or(err, error(errSpent))
		}
		if makesHost {
			return s.appointFirst(ctx, tx, who)
		}
		return nil
	}, nil
}

func noWork(context.Context, *ent.Client) error { return nil }

// works reports whether a host's code is usable, or an id is that of something open.
func (s *Service) works(ctx context.Context, code string) (bool, error) {
	if !names.IsID(code) {
		return s.opts.Store.Read.Invitation.Query().Where(s.usable(code)).Exist(ctx)
	}
	for _, isOpen := range s.opts.Openings {
		if open, err := isOpen(ctx, code); open || err != nil {
			return open && err == nil, err
		}
	}
	return false, nil
}

func (s *Service) usable(code string) predicate.Invitation {
	hasRoom := invitation.Or(invitation.MaxUsesIsNil(), entsql.FieldsLT(invitation.FieldUses, invitation.FieldMaxUses))
	return invitation.And(invitation.Hash(auth.HashToken(code)), s.unexpired(), hasRoom)
}

func (s *Service) appointFirst(ctx context.Context, tx *ent.Client, who auth.Player) error {
	// A node that started at the same moment may have printed a link after the others were ended.
	if taken, err := hasHost(ctx, tx); taken || err != nil {
		return cmp.Or(err, error(errSpent))
	}
	if _, err := on(promoted, who).store(ctx, tx, who, s.opts.Now()); err != nil {
		return err
	}
	return appoint(ctx, tx, who.ID)
}

// Vacancy says whether a private server lacks a host, and how it can get one.
type Vacancy struct {
	Open bool
	// Code makes a host of whoever signs up with it within a day. It is empty once anybody is in.
	Code string
}

// OfferHosting makes a code for a first host if nobody is in. Only its hash is kept, so each start
// needs a new one. Those of earlier starts and other nodes work too, until there is a host.
func (s *Service) OfferHosting(ctx context.Context) (vacancy Vacancy, err error) {
	db := s.opts.Store
	if !s.opts.Private {
		return Vacancy{}, nil
	}
	if taken, err := hasHost(ctx, db.Read); taken || err != nil {
		return Vacancy{}, err
	}
	if anybody, err := db.Read.Player.Query().Exist(ctx); anybody || err != nil {
		return Vacancy{Open: true}, err
	}
	code := hostPrefix + newCode()
	return Vacancy{Open: true, Code: code}, db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		return s.createInvitation(tx, names.NewID(), code, Terms{Note: "The first host", Days: new(1), MaxUses: new(1)}).Exec(ctx)
	})
}
