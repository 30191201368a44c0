package transport

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"
)

func TestTheCacheOfDocumentsIsBoundedInBytes(t *testing.T) {
	cache := newDocuments()
	for i := range 100 {
		cache.Add(t.Context(), fmt.Sprint(i, strings.Repeat(" ", cachedDocumentSize-10)), &ast.QueryDocument{})
	}
	held := 0
	for _, text := range cache.byText.Keys() {
		held += documentBytes(text)
	}
	if held != cache.bytes || held > cachedBytes || held < cachedBytes/2 {
		t.Errorf("it holds %d bytes and counts %d", held, cache.bytes)
	}
}
