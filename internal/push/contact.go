package push

import (
	"context"
	"net/url"
	"strings"
)

// projectURL is signed with when the server has no https address. Push services refuse an alert without one.
const projectURL = "https://github.com/parlor/parlor"

type originKey struct{}

// WithOrigin records a request's Origin header, which a subscription that it adds is signed with.
func WithOrigin(ctx context.Context, origin string) context.Context {
	if origin == "" {
		return ctx
	}
	return context.WithValue(ctx, originKey{}, origin)
}

// originOf returns the https origin of the page that a request came from, or "".
func originOf(ctx context.Context) string {
	origin, _ := ctx.Value(originKey{}).(string)
	if page := asContact(origin); page != nil {
		return "https://" + page.Host
	}
	return ""
}

// asContact returns nil unless every push service would take an address. Apple's refuses localhost.
func asContact(address string) *url.URL {
	const maxHostLength = 260
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" || len(parsed.Host) > maxHostLength {
		return nil
	}
	if host := strings.ToLower(parsed.Hostname()); !isPlainHost(host) || isLoopback(host) {
		return nil
	}
	return parsed
}

// contact tells a push service who is sending, given the origin that a subscription came from.
func (s *Service) contact(origin string) string {
	for _, address := range []string{s.opts.PublicURL, origin} {
		if usable := asContact(address); usable != nil {
			return usable.String()
		}
	}
	return projectURL
}
