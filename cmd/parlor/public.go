package main

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/parlor/parlor/internal/certificate"
)

// public is the flags of the commands that need to know where people reach the server.
type public struct {
	Domain    string `env:"PARLOR_DOMAIN" help:"The name to serve HTTPS at, with an automatic certificate. Serving with it accepts the authority's terms." placeholder:"NAME"`
	PublicURL string `env:"PARLOR_PUBLIC_URL" help:"The address that people use, such as https://games.example.org, for links and alerts." name:"public-url" placeholder:"URL"`
}

// domain returns "" if none was given.
func (p public) domain() (string, error) {
	if p.Domain == "" {
		return "", nil
	}
	domain, err := certificate.ParseDomain(p.Domain)
	if err != nil {
		return "", fmt.Errorf("--domain: %w", err)
	}
	return domain, nil
}

// address returns the URL with a slash at its end, or "" if none was given.
func (p public) address() (string, error) {
	domain, err := p.domain()
	if err != nil || domain == "" && p.PublicURL == "" {
		return "", err
	}
	if p.PublicURL == "" {
		return "https://" + domain + "/", nil
	}
	parsed, err := url.Parse(p.PublicURL)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || strings.ContainsAny(p.PublicURL, "@?#") {
		return "", fmt.Errorf("--public-url: %q is not an address such as https://games.example.org", p.PublicURL)
	}
	if domain != "" && (parsed.Scheme != "https" || !strings.EqualFold(parsed.Hostname(), domain) || strings.Trim(parsed.Path, "/") != "") {
		return "", fmt.Errorf("--public-url: %q is not where --domain serves. Leave it out, and it is https://%s", p.PublicURL, domain)
	}
	return strings.TrimRight(parsed.String(), "/") + "/", nil
}
