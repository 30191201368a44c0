package transport

import (
	"cmp"
	"strconv"
	"strings"
)

const (
	plainJSON   = "application/json"
	graphQLJSON = "application/graphql-response+json"
	eventStream = "text/event-stream"
)

// accepted is what a request's Accept header allows.
type accepted struct {
	// json is the type of a single result. It is empty for a client that would rather have an event stream.
	json   string
	events bool
}

// parseAccept answers in plain JSON if the header allows nothing on offer, since that tells a
// client more than a 406 would.
func parseAccept(header string) accepted {
	header = cmp.Or(strings.ToLower(header), "*/*")
	plain, graphQL, events := preferenceFor(plainJSON, header), preferenceFor(graphQLJSON, header), preferenceFor(eventStream, header)
	accepts := accepted{json: plainJSON, events: events.weight > 0}
	switch {
	case events.weight > max(plain.weight, graphQL.weight):
		accepts.json = ""
	case graphQL.weight > plain.weight, graphQL.weight > 0 && graphQL.weight == plain.weight && graphQL.place < plain.place:
		accepts.json = graphQLJSON
	}
	return accepts
}

// preference is the weight that a header gives a media type, and the place of the entry that gives it.
type preference struct {
	weight float64
	place  int
}

// preferenceFor reads the most specific entry that covers a type: its name, then "type/*", then "*/*".
func preferenceFor(mediaType, header string) (found preference) {
	kind, _, _ := strings.Cut(mediaType, "/")
	best, place := 0, 0
	for entry := range strings.SplitSeq(header, ",") {
		name, parameters, _ := strings.Cut(entry, ";")
		specificity := 0
		switch strings.TrimSpace(name) {
		case mediaType:
			specificity = 3
		case kind + "/*":
			specificity = 2
		case "*/*":
			specificity = 1
		}
		if place++; specificity > best {
			best, found = specificity, preference{weightIn(parameters), place}
		}
	}
	return found
}

// weightIn returns 1 for parameters without a readable q.
func weightIn(parameters string) float64 {
	for parameter := range strings.SplitSeq(parameters, ";") {
		if text, isWeight := strings.CutPrefix(strings.TrimSpace(parameter), "q="); isWeight {
			if weight, err := strconv.ParseFloat(text, 64); err == nil && weight >= 0 && weight <= 1 {
				return weight
			}
		}
	}
	return 1
}
