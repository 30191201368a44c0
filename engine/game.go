package engine

// Game is a kind of game with its types erased. Only [Define] makes one, so methods may be added.
type Game interface {
	// Kind is the name under which matches of this game are stored.
	Kind() string
	// HasBots reports whether the game has computer opponents.
	HasBots() bool
	// HasOvertime reports whether a player may go past their time, at a price.
	HasOvertime() bool
	// Seating checks options of the game's own type and says who can play with them.
	Seating(options any) (Seating, error)
	// New lays the table for a match that has not started.
	New(options any, seats int, seed Seed) (Match, error)
	// Load restores a match from what [Match.Save] wrote, in this format or an older one.
	Load(snapshot []byte) (Match, error)

	sealed()
}

// Define gives rules a name and erases their types.
func Define[O, P, H, S, M any](kind string, rules Rules[O, P, H, S, M]) Game {
	bot, _ := rules.(Bot[P, H, M])
	defined := &game[O, P, H, S, M]{kind: kind, rules: rules, bot: bot}
	defined.undoer, _ = rules.(Undoer[P, H, S])
	defined.hinter, _ = rules.(Hinter[P, H])
	defined.charger, _ = rules.(OvertimeCharger[P, H, S])
	if upgrader, ok := rules.(Upgrader); ok {
		defined.upgrades = upgrader.Upgrades()
	}
	return defined
}

type game[O, P, H, S, M any] struct {
	kind     string
	rules    Rules[O, P, H, S, M]
	bot      Bot[P, H, M]
	undoer   Undoer[P, H, S]
	hinter   Hinter[P, H]
	charger  OvertimeCharger[P, H, S]
	upgrades []Upgrade
}

func (g *game[O, P, H, S, M]) sealed() {}

func (g *game[O, P, H, S, M]) Kind() string { return g.kind }

func (g *game[O, P, H, S, M]) HasBots() bool { return g.bot != nil }

func (g *game[O, P, H, S, M]) Seating(options any) (Seating, error) {
	typed, ok := options.(O)
	if !ok {
		return Seating{}, Invalid("kind", "Those options belong to another kind of game.").Because(BadRequest)
	}
	return g.rules.Seating(typed)
}

func (g *game[O, P, H, S, M]) New(options any, seats int, seed Seed) (Match, error) {
	seating, err := g.Seating(options)
	if err != nil {
		return nil, err
	}
	if seats < seating.Min || seats > seating.Max {
		if seating.Min == seating.Max {
			return nil, Invalid("opponents", "The number of opponents in this game must be {count}.").
				Because("OPPONENT_COUNT_FIXED", "count", seating.Min-1)
		}
		return nil, Invalid("opponents", "Choose {min} to {max} opponents.").
			Because("OPPONENT_COUNT_OUT_OF_RANGE", "min", seating.Min-1, "max", seating.Max-1)
	}
	typed, _ := options.(O)
	return g.at(g.rules.Setup(typed, seats, seed.stream(0)), seed, 1), nil
}
