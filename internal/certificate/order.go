package certificate

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"errors"
	"net/http"
	"slices"
	"time"

	"golang.org/x/crypto/acme"
)

// challengeType is answered on the HTTPS port, so a certificate also proves that players can reach that port.
const challengeType = "tls-alpn-01"

// order asks the authority for a certificate, once.
func (k *Keeper) order(ctx context.Context) (*pair, error) {
	client, err := k.register(ctx)
	if err != nil {
		return nil, err
	}
	order, err := client.AuthorizeOrder(ctx, acme.DomainIDs(k.opts.Domain))
	if err != nil {
		return nil, err
	}
	for _, url := range order.AuthzURLs {
		if err := k.prove(ctx, client, url); err != nil {
			return nil, err
		}
	}
	if order, err = client.WaitOrder(ctx, order.URI); err != nil {
		return nil, err
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	request, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: []string{k.opts.Domain}}, key)
	if err != nil {
		return nil, err
	}
	chain, _, err := client.CreateCertFromOrder(ctx, order, request, true)
	if err != nil {
		return nil, err
	}
	issued, err := newPair(chain, key)
	if err == nil {
		_, err = issued.certificate()
	}
	return issued, err
}

// register returns a client with the one account that the database has, which is made at first use.
func (k *Keeper) register(ctx context.Context) (*acme.Client, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	if encoded, err = k.opts.Store.Setting(ctx, "acme_account_key", encoded); err != nil {
		return nil, err
	}
	if key, err = parseKey(encoded); err != nil {
		return nil, err
	}
	client := &acme.Client{Key: key, DirectoryURL: k.opts.Directory, HTTPClient: k.opts.Client, UserAgent: "parlor", RetryBackoff: retryBriefly}
	if _, err = client.Register(ctx, new(acme.Account), acme.AcceptTOS); errors.Is(err, acme.ErrAccountAlreadyExists) {
		err = nil
	}
	return client, err
}

// retryBriefly repeats a request whose nonce was stale, or that met a passing fault. Left to itself
// the client would also sit out a rate limit, and never report it.
func retryBriefly(failures int, _ *http.Request, response *http.Response) time.Duration {
	const most = 3
	if failures > most || response.StatusCode == http.StatusTooManyRequests || response.Header.Get("Retry-After") != "" {
		return 0
	}
	return time.Duration(failures) * 200 * time.Millisecond
}

// prove has the authority check that the name leads here, unless it remembers that.
func (k *Keeper) prove(ctx context.Context, client *acme.Client, url string) error {
	authorization, err := client.GetAuthorization(ctx, url)
	if err != nil || authorization.Status == acme.StatusValid {
		return err
	}
	offered := slices.IndexFunc(authorization.Challenges, func(c *acme.Challenge) bool { return c.Type == challengeType })
	if offered < 0 {
		return errors.New("the authority does not offer the challenge " + challengeType + ". Give another in --acme-directory")
	}
	challenge := authorization.Challenges[offered]
	answer, err := client.TLSALPN01ChallengeCert(challenge.Token, k.opts.Domain)
	if err != nil {
		return err
	}
	proof, err := newPair(answer.Certificate, answer.PrivateKey)
	if err != nil {
		return err
	}
	if err := k.update(ctx, func(r *record) { r.Proof = proof }); err != nil {
		return err
	}
	if _, err := client.Accept(ctx, challenge); err != nil {
		return err
	}
	_, err = client.WaitAuthorization(ctx, url)
	return err
}
