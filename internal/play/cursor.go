package play

import (
	"encoding/base64"
	"fmt"
	"math"

	"github.com/parlor/parlor/engine"
)

// place is where a game stands in a list of either order.
type place struct {
	row      int
	playedAt int64
}

// Cursor marks this game's place in any list of that order.
func (v View) Cursor(order Order) string {
	return place{row: v.game.row, playedAt: v.game.PlayedAt.UnixMilli()}.cursor(order)
}

const (
	creationCursor = "game:%d"
	playCursor     = "played:%d:%d"
)

func (p place) cursor(order Order) string {
	if order == ByPlay {
		return base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, playCursor, p.playedAt, p.row))
	}
	return base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, creationCursor, p.row))
}

// parseCursor takes nil for the place before all games.
func parseCursor(cursor *string, order Order) (p place, err error) {
	if cursor == nil {
		return place{row: math.MaxInt64, playedAt: math.MaxInt64}, nil
	}
	// Whatever fails to decode also fails to format back into the cursor.
	decoded, _ := base64.RawURLEncoding.DecodeString(*cursor)
	if order == ByPlay {
		_, _ = fmt.Sscanf(string(decoded), playCursor, &p.playedAt, &p.row)
	} else {
		_, _ = fmt.Sscanf(string(decoded), creationCursor, &p.row)
	}
	if p.row < 1 || p.cursor(order) != *cursor {
		return place{}, engine.Invalid("after", "That is not a cursor from this list. Use pageInfo.endCursor.").Because(engine.BadRequest)
	}
	return p, nil
}
