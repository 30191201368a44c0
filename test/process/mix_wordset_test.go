package process

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

// spellings end within a few of the guesses that Step makes. The last two are lost.
var spellings = []string{"tee", "tea", "toe", "buzz", "fuzz"}

// class has one word set after another guessed by a pupil.
type class struct {
	// lessons begins with the one that was running at the last audit.
	lessons []*lesson
}

type lesson struct {
	setID string
	pupil apitest.Client
	// word is the pupil's game as they last saw it, and dealt is how many games they have seen.
	word  apitest.Game
	dealt int
	// outcomes has those that were acknowledged, by word.
	outcomes map[string]wordOutcome
}

type wordOutcome struct {
	Won   bool
	Tries int
}

func (c *class) step(l *load) bool {
	if len(c.lessons) == 0 || c.lessons[len(c.lessons)-1].isOver() {
		teacher := l.as(apitest.Client{}).Guest()
		var set struct{ ID string }
		teacher.Do(`mutation ($text: String!) { createWordSet(input: { title: "Spelling", text: $text, maxTries: 3 }) { id } }`,
			apitest.Vars{"text": strings.Join(spellings, "\n")}, &set)
		c.lessons = append(c.lessons, &lesson{setID: set.ID, pupil: teacher.Guest(), outcomes: map[string]wordOutcome{}})
	}
	now := c.lessons[len(c.lessons)-1]
	pupil := l.as(now.pupil)
	if now.dealt > 0 && !now.word.IsOver() {
		now.saw(l, pupil.Step(now.word.ID))
		return now.word.IsOver()
	}
	var next apitest.Game
	pupil.Do("mutation ($id: ID!) { playWordSet(id: $id) { "+apitest.GameFields+" } }", apitest.Vars{"id": now.setID}, &next)
	now.word, now.dealt = next, now.dealt+1
	return false
}

func (n *lesson) isOver() bool { return len(n.outcomes) == len(spellings) }

func (n *lesson) saw(tb testing.TB, word apitest.Game) {
	tb.Helper()
	if n.word = word; !word.IsOver() {
		return
	}
	solution := strings.ToLower(word.State.Solution)
	if _, again := n.outcomes[solution]; again {
		tb.Errorf("%q was dealt again after it had a result", solution)
	}
	n.outcomes[solution] = wordOutcome{Won: word.Seats[0].Result == "WON", Tries: word.State.Tries}
}

func (c *class) audit(t *testing.T, s *server, _ string) {
	for _, n := range c.lessons {
		pupil := n.pupil
		pupil.TB, pupil.URL = t, s.URL
		if n.dealt > 0 && !n.word.IsOver() {
			// A guess may have been stored without an answer.
			stored := pupil.Game(n.word.ID)
			if stored.Version < n.word.Version {
				t.Fatalf("a pupil saw\n%+v\nand the server has\n%+v", n.word, stored)
			}
			n.saw(t, stored)
		}
		var set struct {
			Finished []struct {
				Entry   struct{ Phrase string }
				Outcome wordOutcome
			}
		}
		pupil.Do(`query ($id: ID!) { wordSet(id: $id) { finished { entry { phrase } outcome { won tries } } } }`, apitest.Vars{"id": n.setID}, &set)
		outcomes := map[string]wordOutcome{}
		for _, word := range set.Finished {
			outcomes[strings.ToLower(word.Entry.Phrase)] = word.Outcome
		}
		apitest.Same(t, "a pupil's results", outcomes, n.outcomes)
	}
	c.lessons = c.lessons[max(0, len(c.lessons)-1):]
}
