package transport

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
)

// credentials is the two headers that can hold a token. They are also keys of a socket's init
// payload, where they match in any case.
type credentials struct {
	Authorization string `json:"authorization"`
	// Ours is for a client whose Authorization is taken up by a proxy's password.
	Ours string `json:"parlor-authorization"`
}

// token returns "" if there is none. A value that is not a bearer token comes back whole, to be refused.
func (c credentials) token() string {
	if isForProxy(c.Authorization) {
		c.Authorization = ""
	}
	value := cmp.Or(c.Ours, c.Authorization)
	if scheme, token, _ := strings.Cut(value, " "); strings.EqualFold(scheme, "Bearer") && strings.TrimSpace(token) != "" {
		return strings.TrimSpace(token)
	}
	return value
}

// HeaderToken returns the token that a request's headers hold, or "".
func HeaderToken(header http.Header) string {
	found := credentials{Ours: header.Get("Parlor-Authorization")}
	for _, value := range header.Values("Authorization") {
		if !isForProxy(value) {
			found.Authorization = cmp.Or(found.Authorization, value)
		}
	}
	return found.token()
}

// isForProxy reports whether an Authorization value is of a kind that a browser sends by itself,
// to get past a proxy which then passes it on.
func isForProxy(authorization string) bool {
	scheme, rest, _ := strings.Cut(strings.ToLower(authorization), " ")
	// Some clients join two headers with a comma, and a token in the second must not be ignored.
	return slices.Contains([]string{"basic", "digest", "negotiate", "ntlm"}, scheme) && !strings.Contains(rest, "bearer ")
}
