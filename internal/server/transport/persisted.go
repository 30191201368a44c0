package transport

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/99designs/gqlgen/graphql"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	persistedDocuments    = 256
	persistedDocumentSize = 16 << 10
)

// Some clients match on this message and not on the code.
var errUnknownHash = engine.Refuse(refusal.PersistedQueryNotFound, "PersistedQueryNotFound").Because(engine.BadRequest)

// persistedQueries lets a client send the SHA-256 of a document in place of its text, by Apollo's
// protocol. A client whose hash is not known sends the text, so forgetting one costs a round trip.
// gqlgen's extension for this would supply the text only after the document's shape was checked.
type persistedQueries struct {
	byHash *lru.Cache[string, string]
}

func newPersistedQueries() persistedQueries {
	byHash, _ := lru.New[string, string](persistedDocuments) // fails only for a size below 1
	return persistedQueries{byHash}
}

func persistedHash(params *graphql.RawParams) string {
	extension, _ := params.Extensions["persistedQuery"].(map[string]any)
	hash, _ := extension["sha256Hash"].(string)
	return hash
}

// resolve fills in the text of a request that has only a hash, and remembers that of one with both.
func (p persistedQueries) resolve(params *graphql.RawParams) error {
	hash := persistedHash(params)
	switch {
	case hash == "":
	case params.Query == "":
		var known bool
		if params.Query, known = p.byHash.Get(hash); !known {
			return errUnknownHash
		}
	case len(params.Query) <= persistedDocumentSize:
		// Only under its true hash, or one client could choose what another runs.
		if sum := sha256.Sum256([]byte(params.Query)); hex.EncodeToString(sum[:]) == hash {
			p.byHash.Add(hash, params.Query)
		}
	}
	return nil
}
