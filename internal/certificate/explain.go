package certificate

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/crypto/acme"
)

// explain says why an order failed and what the host can do, followed by the authority's own words.
func explain(err error) string {
	problem, ofChallenge := problemIn(err)
	if problem == nil {
		if _, unreachable := errors.AsType[*url.Error](err); unreachable || errors.Is(err, context.DeadlineExceeded) {
			return fmt.Sprintf("the authority could not be reached. Check that this machine can connect to the internet, and its clock (%v)", err)
		}
		return err.Error()
	}
	return fmt.Sprintf("%s (the authority says: %.300q)", advise(problem, ofChallenge), problem.Detail)
}

// problemIn finds what the authority reported, and whether that was of its visit to this server.
func problemIn(err error) (problem *acme.Error, ofChallenge bool) {
	if failed, ok := errors.AsType[*acme.AuthorizationError](err); ok {
		err, ofChallenge = errors.Join(failed.Errors...), true
	} else if failed, ok := errors.AsType[*acme.OrderError](err); ok {
		return failed.Problem, false
	}
	problem, _ = errors.AsType[*acme.Error](err)
	return problem, ofChallenge
}

func advise(problem *acme.Error, ofChallenge bool) string {
	kind := strings.TrimPrefix(problem.ProblemType, "urn:ietf:params:acme:error:")
	// Not every authority gives a failed visit the type that RFC 8555 has for it.
	visitSays := func(words string) bool { return ofChallenge && strings.Contains(problem.Detail, words) }
	switch {
	case kind == "rateLimited":
		return "the authority's rate limit has been reached. Wait, and keep the database between starts, since the certificate is in it"
	case kind == "rejectedIdentifier":
		return "the authority does not issue certificates for this name. Check its spelling, and that it is under a domain of yours"
	case kind == "caa":
		return "a CAA record of the domain forbids this authority. Add one that allows it"
	case kind == "dns" || visitSays("resolv"):
		return "the name does not resolve. Check its spelling, and give it an A or AAAA record with this machine's public address"
	case kind == "connection" || visitSays("Failed to connect"):
		return "port 443 is closed at the name's address. Open it in the firewall or forward it in the router, and check that the address is this machine's"
	case kind == "serverInternal" || problem.StatusCode >= http.StatusInternalServerError:
		return "the authority is out of order. Try again later"
	case ofChallenge:
		return "the name points to another server. Give its A and AAAA records this machine's public address, with no proxy or CDN between"
	}
	return "the authority refused the request. Check the name, and --acme-directory if you gave it"
}
