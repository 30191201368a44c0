package host

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const (
	// BackupPath comes before the code of a [BackupLink].
	BackupPath = "backup/"
	// backupLinkLasts is short, since a proxy's log will have the link.
	backupLinkLasts = 5 * time.Minute
)

// BackupLink downloads a backup, once.
type BackupLink struct {
	Path      string
	ExpiresAt time.Time
}

// downloads may live in memory: SQLite has one server, and a link that a restart ends costs one more tap.
type downloads struct {
	// links has the latest BackupLink of each host, by their id.
	links sync.Map
	// busy keeps the disk from holding more than one copy.
	busy sync.Mutex
}

func (s *Service) canBackUp() bool { return !store.IsPostgres(s.opts.Database) }

// BackupLink makes a link for a host who gives their password again, since a backup holds every secret.
func (d Desk) BackupLink(ctx context.Context, password string) (BackupLink, error) {
	if !d.s.canBackUp() {
		return BackupLink{}, engine.Refuse(refusal.Forbidden, "On PostgreSQL, run `parlor backup`.").Because(engine.BadRequest)
	}
	if err := d.s.opts.Auth.ConfirmPassword(ctx, d.host, password); err != nil {
		return BackupLink{}, err
	}
	link := BackupLink{Path: BackupPath + newCode(), ExpiresAt: d.s.opts.Now().Add(backupLinkLasts)}
	d.s.downloads.links.Store(d.host.ID, link)
	return link, nil
}

// redeem uses up a link, and returns the desk of its host if they still are one.
func (s *Service) redeem(ctx context.Context, code string) (Desk, error) {
	wanted := string(auth.HashToken(BackupPath + code)) // Comparing hashes takes a time that says nothing of the code.
	for key, value := range s.downloads.links.Range {
		hostID, _ := key.(string)
		link, _ := value.(BackupLink)
		if string(auth.HashToken(link.Path)) == wanted && s.downloads.links.CompareAndDelete(key, value) && s.opts.Now().Before(link.ExpiresAt) {
			return s.deskOf(ctx, hostID)
		}
	}
	return Desk{}, engine.Refuse(refusal.Unauthenticated, "This link has been used or has expired. Make a new one on the host's page.").Because(engine.BadRequest)
}

// Download uses up the code of a [BackupLink], makes a backup and lends it to send.
func (s *Service) Download(ctx context.Context, code string, send func(*os.File)) error {
	if !s.downloads.busy.TryLock() {
		return engine.Refuse(refusal.Unavailable, "Another backup is being downloaded. Try again when it is done.").Because(engine.BadRequest)
	}
	defer s.downloads.busy.Unlock()
	desk, err := s.redeem(ctx, code)
	if err != nil {
		return err
	}
	// The temporary folder may be too small. One name means that the next download replaces what a crash has left.
	path := s.opts.Database + ".download"
	if err := store.Backup(ctx, store.Transfer{Database: s.opts.Database, File: path, Force: true}); err != nil {
		return err
	}
	defer os.Remove(path)
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return desk.logged(ctx, Action{Kind: backedUp}, func(context.Context) error {
		send(file)
		return nil
	})
}

// LogBackup notes in a database's log that a command has backed it up. It leaves alone one that it would have to migrate.
func LogBackup(ctx context.Context, database string) error {
	if store.CheckCurrent(ctx, database) != nil {
		return nil //nolint:nilerr // Such a database may have no log.
	}
	db, err := store.Open(ctx, database, metrics.New(), store.WithConnections(store.MinConnections))
	if err != nil {
		return err
	}
	return errors.Join(db.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		_, err := Action{Kind: backedUp}.store(ctx, tx, auth.Player{}, time.Now())
		return err
	}), db.Close())
}
