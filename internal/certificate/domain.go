package certificate

import (
	"fmt"
	"net/netip"
	"regexp"
	"strings"
	"unicode"
)

var (
	domainPattern = regexp.MustCompile(`^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]{0,61}[a-z0-9]$`)
	localPattern  = regexp.MustCompile(`^[a-z0-9-]+$|\.(local|localhost|localdomain|lan|home|home\.arpa)$`)
)

// ParseDomain returns a name as a certificate spells it, or says why no certificate can have it.
func ParseDomain(given string) (string, error) {
	const longest = 253
	name := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(given)), ".")
	_, notAnAddress := netip.ParseAddr(strings.Trim(name, "[]"))
	var fault string
	switch {
	case notAnAddress == nil:
		fault = "is an address. Give a name that points to it, such as games.example.org"
	case strings.ContainsAny(name, "/:"):
		fault = "is more than a name. Give the name alone, with no https://, port or path"
	case strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }):
		fault = "has characters outside ASCII. Give the form with xn-- that your registrar shows"
	case localPattern.MatchString(name):
		fault = "is not a name on the internet. Give one such as games.example.org, or use --listen :8080 on your own network"
	case len(name) > longest || !domainPattern.MatchString(name):
		fault = "is not a name such as games.example.org"
	default:
		return name, nil
	}
	return "", fmt.Errorf("%q %s", given, fault)
}
