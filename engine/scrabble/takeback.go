package scrabble

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
)

// maxTakeBacks bounds a game's length, which takebacks could otherwise stretch for ever.
const maxTakeBacks = 200

// Help is what one seat has used at one point of a casual game. Everybody sees it.
type Help struct {
	Seat int `json:"seat"`
	// After is how many lines of the log come before it.
	After int `json:"after"`
	// Hints counts each step of a hint.
	Hints     int `json:"hints,omitempty"`
	TakeBacks int `json:"takeBacks,omitempty"`
}

// withHelp returns the game's help with some more at the end of the log. What belonged to turns that
// have since come off moves there too, so a takeback hides nothing.
func (p Public) withHelp(more Help) (all []Help) {
	more.After = len(p.Turns)
	for _, help := range append(slices.Clip(p.Help), more) {
		help.After = min(help.After, len(p.Turns))
		if i := slices.IndexFunc(all, func(other Help) bool { return other.Seat == help.Seat && other.After == help.After }); i >= 0 {
			all[i].Hints += help.Hints
			all[i].TakeBacks += help.TakeBacks
		} else {
			all = append(all, help)
		}
	}
	return all
}

func notCasual() error {
	return engine.Refuse(engine.Forbidden, "Only a casual game has hints and takebacks.").Because("NOT_CASUAL")
}

// Undoable returns the seat of each turn of a casual game since anybody last left it.
func (Rules) Undoable(public Public) (seats []int, err error) {
	if !public.Casual {
		return nil, notCasual()
	}
	used := 0
	for _, help := range public.Help {
		used += help.TakeBacks
	}
	if used >= maxTakeBacks {
		return nil, engine.Refuse(engine.Forbidden, "This game has had its {max} takebacks.").Because("TOO_MANY_TAKEBACKS", "max", maxTakeBacks)
	}
	for _, turn := range public.Turns {
		if turn.Kind.isMove() {
			seats = append(seats, turn.Seat)
		} else {
			seats = nil
		}
	}
	return seats, nil
}

// TakeBack removes a seat's last turn, and those after it, from the board and the log. Each rack is
// as it was, and the tiles drawn since are back in the bag.
func (Rules) TakeBack(state State, seat int) State {
	game := edit(state)
	public, racks := &game.Public, strings.Fields(game.Secret.Racks)
	for undone := 0; undone != seat; {
		last := len(public.Turns) - 1
		game.undo(public.Turns[last], racks[len(racks)-1])
		undone, public.Turns, racks = public.Turns[last].Seat, public.Turns[:last:last], racks[:len(racks)-1]
	}
	game.Secret.Racks = strings.Join(racks, " ")
	public.OnTurn, public.Help = seat, public.withHelp(Help{Seat: seat, TakeBacks: 1})
	return State(game)
}

// rememberRack keeps the rack of the seat on turn, if its move might be taken back.
func (d *draft) rememberRack() {
	if d.Public.Casual {
		d.Secret.Racks = strings.TrimSpace(d.Secret.Racks + " " + d.rack(d.Public.OnTurn))
	}
}

// undo puts every tile back where it was before the latest turn, given the rack that was held then.
func (d *draft) undo(turn Turn, rack string) {
	set := d.Public.set()
	loose := d.Secret.Bag + d.rack(turn.Seat)
	if turn.Play != nil {
		loose += set.Write(countTiles(set, turn.Play.Tiles))
		d.Public.Board = d.Public.Board.without(turn.Play.Tiles)
	}
	bag, _ := set.Count(loose).Without(set.Count(rack))
	d.Hands[turn.Seat-1], d.Secret.Bag = Hand{Rack: rack}, set.Write(bag)
	d.Public.RackSizes[turn.Seat-1], d.Public.TilesInBag = utf8.RuneCountInString(rack), bag.Len()
}
