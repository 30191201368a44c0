package push

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/parlor/parlor/ent"
	subrow "github.com/parlor/parlor/ent/pushsubscription"
	"github.com/parlor/parlor/internal/outbox"
)

const (
	// keptFor is how long a push service holds an alert for a device that is off.
	keptFor = 3 * 24 * time.Hour
	// recordSize is what most alerts are padded to. The library's 4,096 is more than Firefox on Android takes.
	recordSize = 1024
	// recordOverhead is the header, the delimiter and the tag of RFC 8291.
	recordOverhead = 86 + 1 + 16
)

// The outcomes of parlor_alerts_total.
const (
	sent    = "sent"
	failed  = "failed"
	refused = "refused"
	gone    = "gone"
)

func newClient() *http.Client {
	return &http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// send hands a notification to a device's push service. It fails only if another try may succeed.
func (s *Service) send(ctx context.Context, device *ent.PushSubscription, shown *notification) error {
	outcome := failed
	defer func() { s.opts.Metrics.Alerts.WithLabelValues(outcome).Inc() }()
	response, err := s.post(ctx, device, shown)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	explanation, _ := io.ReadAll(io.LimitReader(response.Body, 200)) // only for the log
	service, status := response.Request.URL.Host, response.StatusCode
	switch {
	case status/100 == 2:
		outcome = sent
	case status == http.StatusNotFound || status == http.StatusGone:
		outcome = gone
		return s.drop(ctx, subrow.ID(device.ID))
	case status/100 == 5 || status == http.StatusTooManyRequests:
		return outbox.Busy(fmt.Errorf("the push service %s answered %d", service, status), retryAfter(response.Header))
	default:
		outcome = refused
		s.opts.Log.WarnContext(ctx, "a push service refused an alert", "service", service, "status", status, "answer", string(explanation))
	}
	return nil
}

func (s *Service) post(ctx context.Context, device *ent.PushSubscription, shown *notification) (*http.Response, error) {
	payload, err := json.Marshal(shown)
	if err != nil {
		return nil, err
	}
	// The topic makes the service drop an older alert of the game. It is not told the id, which opens the game.
	topic := sha256.Sum256([]byte(device.Secret + shown.GameID))
	response, err := webpush.SendNotificationWithContext(ctx, payload,
		&webpush.Subscription{Endpoint: device.Endpoint, Keys: webpush.Keys{P256dh: device.PublicKey, Auth: device.Secret}},
		&webpush.Options{
			HTTPClient: s.client, RecordSize: uint32(max(recordSize, len(payload)+recordOverhead)),
			Subscriber: s.contact(device.Origin), VAPIDPublicKey: s.publicKey, VAPIDPrivateKey: s.privateKey,
			Topic: base64.RawURLEncoding.EncodeToString(topic[:24]), TTL: int(keptFor.Seconds()),
			// Android holds back anything less until the phone is next used.
			Urgency: webpush.UrgencyHigh,
		})
	if failure, ok := errors.AsType[*url.Error](err); ok {
		// Its text has the endpoint, which is a secret.
		return nil, fmt.Errorf("reaching a push service: %w", failure.Err)
	}
	return response, err
}

// retryAfter is not above zero unless the header asks for a wait.
func retryAfter(header http.Header) time.Duration {
	value := header.Get("Retry-After")
	if date, err := http.ParseTime(value); err == nil {
		return time.Until(date)
	}
	seconds, _ := strconv.ParseInt(value, 10, 32)
	return time.Duration(seconds) * time.Second
}
