package play

import (
	"testing"

	"github.com/parlor/parlor/engine"
)

func FuzzCursor(f *testing.F) {
	for _, seed := range []string{formatCursor(1), formatCursor(1 << 62), formatCursor(-1), "", "Z2FtZTorMQ", "Z2FtZTox\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		row, err := parseCursor(cursor)
		if err != nil && engine.CodeOf(err) != engine.InvalidValue {
			t.Errorf("%q was refused without a code: %v", cursor, err)
		}
		if err == nil && (row < 1 || formatCursor(row) != cursor) {
			t.Errorf("%q was read as row %d", cursor, row)
		}
	})
}
