package play

import (
	"testing"

	"github.com/parlor/parlor/engine"
)

func FuzzCursor(f *testing.F) {
	for _, seed := range []place{{row: 1}, {row: 1 << 62, playedAt: 1 << 62}, {row: -1}} {
		f.Add(seed.cursor(ByCreation))
		f.Add(seed.cursor(ByPlay))
	}
	for _, seed := range []string{"", "Z2FtZTorMQ", "Z2FtZTox\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		for _, order := range []Order{ByCreation, ByPlay} {
			read, err := parseCursor(&cursor, order)
			if err != nil && engine.CodeOf(err) != engine.InvalidValue {
				t.Errorf("%q was refused without a code: %v", cursor, err)
			}
			if err == nil && (read.row < 1 || read.cursor(order) != cursor) {
				t.Errorf("%q was read as %v", cursor, read)
			}
		}
	})
}
