package scrabble

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/gcg"
)

// GCG writes a finished two-player game in the format that Quackle and macondo open. It takes the
// records that [Dictionary.Review] does, and the players' names in seat order.
func GCG(public Public, records []Record, names []string) (string, error) {
	turns, err := replay(public, records)
	if err != nil {
		return "", err
	}
	if len(public.RackSizes) != 2 {
		return "", engine.Invalid("gameId", "A GCG file holds only a game of two players.").Because("GCG_NEEDS_TWO_PLAYERS")
	}
	if len(names) != 2 {
		return "", fmt.Errorf("a game of two has %d names", len(names))
	}
	players := gcgPlayers(names)
	var file strings.Builder
	file.WriteString("#character-encoding UTF-8\n")
	set := public.tileSet()
	fmt.Fprintf(&file, "#tile-distribution %s\n", strings.ToLower(set.Name()))
	// In this format player 1 is whoever moved first.
	first := 0
	if len(turns) > 0 && turns[0].Turn.Kind.isMove() {
		first = turns[0].Turn.Seat - 1
	}
	for i, player := range []gcgPlayer{players[first], players[1-first]} {
		fmt.Fprintf(&file, "#player%d %s %s\n", i+1, player.nickname, player.name)
	}
	if i := slices.IndexFunc(public.Turns, func(turn Turn) bool { return turn.Kind.isForfeit() }); i >= 0 {
		// The format has no event for this, and a note needs an event before it.
		what := "resigned"
		if public.Turns[i].Kind == TurnTimeout {
			what = "ran out of time"
		}
		fmt.Fprintf(&file, "#description %s %s.\n", players[public.Turns[i].Seat-1].nickname, what)
	}
	// Readers take the bonus for going out as the end of play, so it comes before the other's penalty.
	if i := slices.IndexFunc(public.Turns, func(turn Turn) bool { return turn.Kind == TurnRackBonus }); i > 0 {
		turns[i-1], turns[i] = turns[i], turns[i-1]
	}
	write := func(turn Turn, event string) {
		fmt.Fprintf(&file, ">%s: %s %d\n", players[turn.Seat-1].nickname, event, turn.Total)
	}
	for i, line := range turns {
		switch turn := line.Turn; {
		// Readers expect no pass between the last play and the count of the racks.
		case turn.Kind.isForfeit(), turn.Kind == TurnPass && public.answersLastPlay(i):
		case turn.Kind != TurnChallengeLost:
			write(turn, gcgEvent(set, &line, gcgRack(turns, i, turn.Seat)))
		case public.Challenges == Double && !public.answersLastPlay(i):
			write(turn, gcg.Spell(set, gcgRack(turns, i, turn.Seat))+" - +0")
			file.WriteString(gcg.LostTurnNote + "\n")
		default:
			// A challenge that costs nothing is written as a bonus of nothing for the play.
			played := turns[i-1].Turn
			write(played, gcg.Spell(set, gcgRack(turns, i, played.Seat))+" (challenge) +0")
		}
	}
	return file.String(), nil
}

type gcgPlayer struct{ nickname, name string }

// gcgPlayers keeps each name on one line, and gives each player a distinct nickname of one word.
func gcgPlayers(names []string) (players [2]gcgPlayer) {
	for i := range players {
		fallback := fmt.Sprintf("Player%d", i+1)
		words := strings.FieldsFunc(names[i], func(char rune) bool { return char == ' ' || !unicode.IsPrint(char) })
		parts := strings.FieldsFunc(names[i], func(char rune) bool { return !unicode.In(char, unicode.L, unicode.M, unicode.Nd) })
		players[i] = gcgPlayer{
			nickname: cmp.Or(strings.Join(parts, "_"), fallback),
			name:     cmp.Or(gcgMarks.Replace(strings.Join(words, " ")), fallback),
		}
	}
	if strings.EqualFold(players[0].nickname, players[1].nickname) {
		players[0].nickname += "_1"
		players[1].nickname += "_2"
	}
	return players
}

// gcgMarks replaces the characters that open a line, which a lax reader would also find within one.
var gcgMarks = strings.NewReplacer("#", "_", ">", "_")

// gcgRack returns the tiles that a seat held at a line, as the next of its moves or the end shows them.
func gcgRack(turns []ReviewTurn, line, seat int) string {
	if turns[line].Turn.Kind == TurnWithdrawn {
		return turns[line-1].Rack
	}
	for i, other := range turns {
		if other.Turn.Seat == seat && other.Turn.Kind == TurnRackPenalty {
			return other.Turn.Leftover
		}
		if other.Turn.Seat == seat && other.Rack != "" && i >= line {
			return other.Rack
		}
	}
	return ""
}

// gcgEvent writes what stands between the nickname and the total.
func gcgEvent(set *tileset.Set, line *ReviewTurn, held string) string {
	turn, rack := line.Turn, gcg.Spell(set, held)
	switch turn.Kind {
	case TurnPlay:
		return fmt.Sprintf("%s %s +%d", rack, gcgPlay(set, &line.Board, turn.Play.Tiles), turn.Score)
	case TurnExchange:
		return fmt.Sprintf("%s -%s +0", rack, gcg.Spell(set, line.ExchangedTiles))
	case TurnRackPenalty:
		return fmt.Sprintf("%s (%[1]s) -%d", gcg.Spell(set, turn.Leftover), -turn.Score)
	case TurnRackBonus:
		return fmt.Sprintf(" (%s) +%d", gcg.Spell(set, turn.Leftover), turn.Score)
	case TurnWithdrawn:
		return fmt.Sprintf("%s -- -%d", rack, -turn.Score)
	case TurnChallengeBonus:
		return fmt.Sprintf("%s (challenge) +%d", rack, turn.Score)
	case TurnTimePenalty:
		return fmt.Sprintf("%s (time) -%d", rack, -turn.Score)
	default:
		return rack + " - +0"
	}
}

// gcgPlay writes where the main word starts, row first if it runs across, and then the word, with a
// dot for each tile that was there before.
func gcgPlay(set *tileset.Set, before *Board, tiles []Tile) string {
	after, step := before.with(tiles), before.direction(tiles)
	start, length := after.span(tiles[0].square(), step)
	word := make([]rune, 0, length)
	for s := start; len(word) < length; s = s.plus(step) {
		if before.at(s) != 0 {
			word = append(word, '.')
		} else {
			word = append(word, after.at(s))
		}
	}
	column := 'A' + start.column - 1
	if step == across {
		return fmt.Sprintf("%d%c %s", start.row, column, gcg.Spell(set, string(word)))
	}
	return fmt.Sprintf("%c%d %s", column, start.row, gcg.Spell(set, string(word)))
}
