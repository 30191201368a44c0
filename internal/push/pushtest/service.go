// Package pushtest is a push service on loopback, with the browsers behind it.
package pushtest

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"github.com/parlor/parlor/internal/apitest"
)

// Service stands in for a push service. A request that is not a signed and encrypted push fails the test.
type Service struct {
	// URL is the service's origin.
	URL string

	tb  testing.TB
	mux *http.ServeMux
}

// Start runs a service until the test ends.
func Start(tb testing.TB) *Service {
	tb.Helper()
	s := &Service{tb: tb, mux: http.NewServeMux()}
	server := httptest.NewServer(s.mux)
	tb.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Push is one request to a browser's endpoint, decrypted.
type Push struct {
	GameID, Title, Body string
	Waiting             int

	// Plain is the whole payload.
	Plain  string
	Header http.Header
	// Key and Subject are those of the VAPID signature.
	Key, Subject string
}

// Text is the title and the body.
func (p Push) Text() string { return p.Title + " | " + p.Body }

// Browser is one subscription at a service.
type Browser struct {
	Endpoint string

	service *Service
	key     *ecdh.PrivateKey
	secret  []byte

	mu     sync.Mutex
	pushes []Push
	taken  int
	answer http.HandlerFunc
}

// Browser returns a new subscription, which no server knows yet.
func (s *Service) Browser() *Browser {
	path := "/" + rand.Text()
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	apitest.Must(s.tb, err)
	b := &Browser{Endpoint: s.URL + path, service: s, key: key, secret: []byte(rand.Text()[:16])}
	b.Answer(http.StatusCreated)
	s.mux.HandleFunc(path, b.receive)
	return b
}

// Subscribe returns a new browser that a caller has added.
func (s *Service) Subscribe(c apitest.Client) *Browser {
	s.tb.Helper()
	b := s.Browser()
	apitest.Must(s.tb, Add(c, b.Arguments()))
	return b
}

// AddMutation takes [Browser.Arguments].
const AddMutation = `mutation ($endpoint: String!, $p256dh: String!, $auth: String!, $language: String) {
	addPushSubscription(endpoint: $endpoint, p256dh: $p256dh, auth: $auth, language: $language)
}`

// Add calls addPushSubscription.
func Add(c apitest.Client, arguments apitest.Vars) error { return c.Try(AddMutation, arguments, nil) }

// Arguments returns those of addPushSubscription.
func (b *Browser) Arguments() apitest.Vars {
	encode := base64.RawURLEncoding.EncodeToString
	return apitest.Vars{"endpoint": b.Endpoint, "p256dh": encode(b.key.PublicKey().Bytes()), "auth": encode(b.secret)}
}

// Answer sets the status of the replies from here on.
func (b *Browser) Answer(status int) {
	b.AnswerWith(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
}

// AnswerWith sets how pushes are answered from here on.
func (b *Browser) AnswerWith(answer http.HandlerFunc) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.answer = answer
}

func (b *Browser) receive(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // The sender was killed.
	}
	push, err := b.read(r.Header, body)
	if err != nil {
		b.service.tb.Errorf("the push service could not read a request: %v", err)
	}
	b.mu.Lock()
	b.pushes = append(b.pushes, push)
	answer := b.answer
	b.mu.Unlock()
	answer(w, r)
}

func (b *Browser) read(header http.Header, body []byte) (push Push, err error) {
	plain, err := decrypt(body, b.key, b.secret)
	if err != nil {
		return push, err
	}
	var claims jwt.RegisteredClaims
	if push.Key, err = verify(header.Get("Authorization"), b.service.URL, &claims); err != nil {
		return push, err
	}
	push.Plain, push.Header, push.Subject = string(plain), header, claims.Subject
	return push, json.Unmarshal(plain, &push)
}

// Next waits for the first push that has not been taken.
func (b *Browser) Next() (push Push) {
	b.service.tb.Helper()
	apitest.Eventually(b.service.tb, "a push", func() bool {
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.taken == len(b.pushes) {
			return false
		}
		push = b.pushes[b.taken]
		b.taken++
		return true
	})
	return push
}

// Rest takes every push that has come and has not been taken.
func (b *Browser) Rest() []Push {
	b.mu.Lock()
	defer b.mu.Unlock()
	rest := slices.Clone(b.pushes[b.taken:])
	b.taken = len(b.pushes)
	return rest
}
