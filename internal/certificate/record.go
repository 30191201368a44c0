package certificate

import (
	"context"
	"crypto/ecdsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/store"
)

// record is all that the nodes know of one name at one authority. It is stored as a setting, in JSON.
type record struct {
	Issued *pair `json:"issued,omitempty"`
	// Proof is what any node shows the authority while one of them is ordering.
	Proof *pair `json:"proof,omitempty"`
	// ClaimedUntil keeps other nodes from ordering too.
	ClaimedUntil time.Time `json:"claimedUntil,omitzero"`
	// PausedUntil outlasts a restart, so that a server which is restarted in a loop leaves the authority alone.
	PausedUntil time.Time `json:"pausedUntil,omitzero"`
	// Failures counts the orders since the last that succeeded, and Cause explains the latest.
	Failures int    `json:"failures,omitempty"`
	Cause    string `json:"cause,omitempty"`
}

// pair is a chain of certificates and its key, in DER.
type pair struct {
	Chain [][]byte `json:"chain"`
	Key   []byte   `json:"key"`
}

func newPair(chain [][]byte, key any) (*pair, error) {
	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	return &pair{Chain: chain, Key: encoded}, err
}

func (p *pair) certificate() (*tls.Certificate, error) {
	if p == nil || len(p.Chain) == 0 {
		return nil, errors.New("there is no certificate")
	}
	leaf, err := x509.ParseCertificate(p.Chain[0])
	if err != nil {
		return nil, err
	}
	key, err := parseKey(p.Key)
	return &tls.Certificate{Certificate: p.Chain, PrivateKey: key, Leaf: leaf}, err
}

func parseKey(encoded []byte) (*ecdsa.PrivateKey, error) {
	parsed, err := x509.ParsePKCS8PrivateKey(encoded)
	if key, ok := parsed.(*ecdsa.PrivateKey); ok {
		return key, nil
	}
	return nil, errors.Join(errors.New("a stored key is damaged"), err)
}

// nextOrder is when a node may order: once two thirds of the certificate's life are over, and nothing holds it back.
func (r record) nextOrder() (next time.Time) {
	if issued, err := r.Issued.certificate(); err == nil {
		next = issued.Leaf.NotAfter.Add(-issued.Leaf.NotAfter.Sub(issued.Leaf.NotBefore) / 3)
	}
	for _, until := range []time.Time{r.ClaimedUntil, r.PausedUntil} {
		if until.After(next) {
			next = until
		}
	}
	return next
}

// settingName has the authority in it, so that a certificate from a trial one is never served for a real one.
func (k *Keeper) settingName() string { return "certificate " + k.opts.Domain + " " + k.opts.Directory }

func (k *Keeper) read(ctx context.Context, from *ent.Client) (stored record, err error) {
	row, err := from.Setting.Get(ctx, k.settingName())
	if err != nil {
		return stored, ent.MaskNotFound(err)
	}
	err = json.Unmarshal(row.Value, &stored)
	return stored, err
}

// update changes the record while other nodes wait.
func (k *Keeper) update(ctx context.Context, change func(*record)) error {
	return k.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := store.LockSetting(ctx, tx, k.settingName(), []byte("{}")); err != nil {
			return err
		}
		stored, err := k.read(ctx, tx)
		if err != nil {
			return err
		}
		change(&stored)
		encoded, err := json.Marshal(stored)
		if err != nil {
			return err
		}
		return store.PutSetting(ctx, tx, k.settingName(), encoded)
	})
}
