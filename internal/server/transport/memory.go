package transport

import (
	"encoding/json"

	"github.com/99designs/gqlgen/graphql"
)

// What an operation is counted as holding, in bytes.
const (
	// idleBytes is a subscription between events.
	idleBytes = 5 << 10
	// bytesPerField is the executor's note of each selected field.
	bytesPerField = 100
	// bytesPerGame is a subscription's note of a game that it has sent or is about to.
	bytesPerGame = 256
	// bytesPerValue is one decoded value of JSON, apart from its text.
	bytesPerValue = 64
	// replyCopies covers the executor's buffer, which grows by doubling, the message and its frame.
	replyCopies = 4
)

// documentBytes is a parsed document. A long text is mostly strings, since its tokens are limited.
func documentBytes(text string) int { return len(text) + min(64*len(text), 250*maxTokens) }

func paramsBytes(params *graphql.RawParams) int {
	return len(params.Query) + len(params.OperationName) + valueBytes(params.Variables) + valueBytes(params.Extensions)
}

func valueBytes(value any) int {
	bytes := bytesPerValue
	switch v := value.(type) {
	case string:
		bytes += len(v)
	case json.Number:
		bytes += len(v)
	case []any:
		for _, item := range v {
			bytes += valueBytes(item)
		}
	case map[string]any:
		for key, item := range v {
			bytes += 4*bytesPerValue + len(key) + valueBytes(item)
		}
	}
	return bytes
}

func replyBytes(response *graphql.Response) int {
	bytes := len(response.Data)
	for _, refused := range response.Errors {
		bytes += len(refused.Message) + valueBytes(refused.Extensions)
	}
	return replyCopies * bytes
}
