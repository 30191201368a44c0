package push

import (
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// DefaultServices are the push services of Chrome, Firefox, Safari and Edge.
const DefaultServices = "https://fcm.googleapis.com,https://updates.push.services.mozilla.com,https://*.push.apple.com,https://*.notify.windows.com"

// Services are the only origins that alerts are sent to. With none, push is off.
type Services []*url.URL

// ParseServices reads origins with commas between them. A host that begins with "*." stands for
// every name under the rest. Plain http is for loopback only.
func ParseServices(list string) (Services, error) {
	var services Services
	for _, given := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		origin, err := url.Parse(strings.ToLower(strings.TrimSuffix(given, "/")))
		if err != nil || !isPlainHost(strings.TrimPrefix(origin.Hostname(), "*.")) || *origin != (url.URL{Scheme: origin.Scheme, Host: origin.Host}) ||
			origin.Scheme != "https" && (origin.Scheme != "http" || !isLoopback(origin.Hostname())) {
			return nil, fmt.Errorf("%q is not an https origin such as https://push.example", given)
		}
		services = append(services, origin)
	}
	return services, nil
}

// allow reports whether an endpoint is at one of the services.
func (s Services) allow(endpoint string) bool {
	target, err := url.Parse(endpoint)
	if err != nil || target.User != nil {
		return false
	}
	host := strings.ToLower(target.Hostname())
	return isPlainHost(host) && slices.ContainsFunc(s, func(service *url.URL) bool {
		suffix, wild := strings.CutPrefix(service.Hostname(), "*")
		return target.Scheme == service.Scheme && portOf(target) == portOf(service) &&
			(host == suffix && !wild || wild && strings.HasSuffix(host, suffix))
	})
}

// isPlainHost leaves out all that a resolver might read as another name than the one that was checked.
func isPlainHost(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Zone() == ""
	}
	return host != "" && strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789.-") == ""
}

func portOf(address *url.URL) string {
	switch {
	case address.Port() != "":
		return address.Port()
	case address.Scheme == "https":
		return "443"
	}
	return "80"
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
