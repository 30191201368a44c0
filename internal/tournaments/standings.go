package tournaments

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/sheet"
)

// Standing is a line of the table.
type Standing struct {
	Entrant

	// Rank is shared by those who are level on points and spread.
	Rank int
	// Won includes Byes.
	Won, Lost, Drawn, Byes int
	Spread                 int
}

// Points is one for a win or a bye, and half for a draw.
func (s Standing) Points() float64 { return float64(s.Won) + float64(s.Drawn)/2 }

func (t *Tournament) addUp() []Standing {
	entrants := t.With(Playing, Withdrawn)
	standings, byNumber := make([]Standing, len(entrants)), map[int]*Standing{}
	for i, entrant := range entrants {
		standings[i].Entrant, byNumber[entrant.Number] = entrant, &standings[i]
	}
	for _, bouts := range t.Rounds {
		for _, bout := range bouts {
			for side, entrant := range bout.Sides {
				if standing := byNumber[entrant.Number]; standing != nil {
					standing.add(bout, side)
				}
			}
		}
	}
	better := func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Points(), a.Points()), b.Spread-a.Spread) }
	slices.SortStableFunc(standings, better)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && better(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

func (s *Standing) add(bout Bout, side int) {
	switch bout.Outcome.Results()[side] {
	case engine.Won:
		s.Won++
	case engine.Lost:
		s.Lost++
	case engine.Drawn:
		s.Drawn++
	}
	if bout.IsBye() {
		s.Byes++
	}
	if own, other := bout.Scores[side], bout.Scores[1-side]; own != nil && other != nil {
		s.Spread += *own - *other
	}
}

// CSV returns the standings for a spreadsheet.
func (t *Tournament) CSV() string {
	rows := [][]any{{"Rank", "Name", "Points", "Won", "Lost", "Drawn", "Byes", "Spread", "Withdrawn"}}
	for _, s := range t.Standings {
		withdrawn := map[bool]string{true: "yes"}[s.Entry == Withdrawn]
		rows = append(rows, []any{s.Rank, s.Player.Name, s.Points(), s.Won, s.Lost, s.Drawn, s.Byes, s.Spread, withdrawn})
	}
	return sheet.CSV(rows)
}
