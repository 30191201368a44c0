package transport

import (
	"context"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
)

const (
	cachedDocuments = 1024
	cachedBytes     = 16 << 20
	// cachedDocumentSize keeps a few large documents from emptying the cache.
	cachedDocumentSize = 8 << 10
)

// documents keeps validated documents: the latest for any request, and the others while they run.
type documents struct {
	byText *lru.Cache[string, *ast.QueryDocument]

	adding sync.Mutex
	bytes  int

	mu      sync.Mutex
	running map[*ast.QueryDocument]*sharedDocument
}

// sharedDocument is counted once, against the first caller to run it, however many others do.
type sharedDocument struct {
	task  *limit.Task
	users int
}

func newDocuments() *documents {
	d := &documents{running: map[*ast.QueryDocument]*sharedDocument{}}
	// It fails only for a size below 1.
	d.byText, _ = lru.NewWithEvict(cachedDocuments, func(text string, _ *ast.QueryDocument) { d.bytes -= documentBytes(text) })
	return d
}

func (d *documents) Get(_ context.Context, text string) (*ast.QueryDocument, bool) {
	return d.byText.Get(text)
}

func (d *documents) Add(_ context.Context, text string, document *ast.QueryDocument) {
	if len(text) > cachedDocumentSize {
		return
	}
	d.adding.Lock()
	defer d.adding.Unlock()
	if known, _ := d.byText.ContainsOrAdd(text, document); !known {
		for d.bytes += documentBytes(text); d.bytes > cachedBytes; {
			d.byText.RemoveOldest()
		}
	}
}

func (d *documents) use(ctx context.Context, room *limit.Room, operation *graphql.OperationContext) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	shared := d.running[operation.Doc]
	if shared == nil {
		task, err := room.Begin(ctx, auth.CallerOf(ctx).Allowance(), documentBytes(operation.RawQuery))
		if err != nil {
			return err
		}
		shared = &sharedDocument{task: task}
		d.running[operation.Doc] = shared
	}
	shared.users++
	return nil
}

func (d *documents) release(document *ast.QueryDocument) {
	d.mu.Lock()
	defer d.mu.Unlock()
	shared := d.running[document]
	if shared.users--; shared.users == 0 {
		shared.task.End()
		delete(d.running, document)
	}
}
