package main

import (
	"fmt"
	"net/url"
	"strings"
)

// public is the flag of the commands that need to know where people reach the server.
type public struct {
	PublicURL string `env:"PARLOR_PUBLIC_URL" help:"The address that people use, such as https://games.example.org, for links and alerts." name:"public-url" placeholder:"URL"`
}

// address returns the URL with a slash at its end, or "" if none was given.
func (p public) address() (string, error) {
	if p.PublicURL == "" {
		return "", nil
	}
	parsed, err := url.Parse(p.PublicURL)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || strings.ContainsAny(p.PublicURL, "@?#") {
		return "", fmt.Errorf("--public-url: %q is not an address such as https://games.example.org", p.PublicURL)
	}
	return strings.TrimRight(parsed.String(), "/") + "/", nil
}
