package transport

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/internal/refusal"
)

// idleBuffer is what a socket keeps for reading and for writing, in place of net/http's 4 KB each.
// Anything larger bypasses it.
const idleBuffer = 512

// largestScratch keeps the buffer of one large reply from being held by small ones, which are counted as small.
const largestScratch = 16 << 10

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// wire is a WebSocket that is cheap to keep open, and sends several messages in one system call.
type wire struct {
	*websocket.Conn

	raw      net.Conn
	patience time.Duration

	sending sync.Mutex // held for the whole of a send
	mu      sync.Mutex
	// gathered collects frames during a send. The library's own pongs may come at any time.
	gathered *[]byte
}

// hijacker gives the library its connection with wire's buffers.
type hijacker struct {
	http.ResponseWriter
	wire *wire
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.wire.raw = raw
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(raw, idleBuffer)
	}
	return raw, bufio.NewReadWriter(reader, bufio.NewWriterSize(frameWriter{h.wire}, idleBuffer)), nil
}

func acceptWire(w http.ResponseWriter, r *http.Request, subprotocols []string, patience time.Duration) (*wire, error) {
	accepted := &wire{patience: patience}
	var err error
	// The caller has checked the origin, by the same rules as CORS.
	accepted.Conn, err = websocket.Accept(hijacker{w, accepted}, r, &websocket.AcceptOptions{Subprotocols: subprotocols, InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	accepted.SetReadLimit(refusal.MaxBody)
	return accepted, nil
}

type frameWriter struct{ *wire }

func (w frameWriter) Write(frame []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.gathered != nil {
		*w.gathered = append(*w.gathered, frame...)
		return len(frame), nil
	}
	return w.transmit(frame)
}

// transmit drops a peer that does not take its data in time, so that nobody waits on it for longer.
func (w *wire) transmit(frames []byte) (n int, err error) {
	if err = w.raw.SetWriteDeadline(time.Now().Add(w.patience)); err == nil {
		n, err = w.raw.Write(frames)
	}
	if err != nil {
		_ = w.raw.Close()
	}
	return n, err
}

// send writes messages together, if wanted still says so once it is their turn. It reports whether it did.
func (w *wire) send(wanted func() bool, messages ...[]byte) bool {
	w.sending.Lock()
	defer w.sending.Unlock()
	if !wanted() {
		return false
	}
	gathered, _ := scratch.Get().(*[]byte)
	defer func() {
		if cap(*gathered) <= largestScratch {
			scratch.Put(gathered)
		}
	}()
	*gathered = (*gathered)[:0]
	w.mu.Lock()
	w.gathered = gathered
	w.mu.Unlock()

	open := true
	for _, message := range messages {
		open = open && w.Write(context.Background(), websocket.MessageText, message) == nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.gathered = nil
	_, err := w.transmit(*gathered)
	return open && err == nil
}

func always() bool { return true }
