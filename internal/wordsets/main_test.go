package wordsets_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

type (
	vars   = apitest.Vars
	game   = apitest.Game
	client = apitest.Client
)

// animals differ in length, so a test can tell which it has been dealt.
const animals = "ox: pulls a cart\nemu\nYaks\tThe yaks are hairy"

var letters = map[int]string{2: "ox", 3: "emu", 4: "yaks"}

type entry struct{ Phrase, Clue string }

type outcome struct {
	Won   bool
	Tries int
}

type result struct {
	Player      apitest.Player
	Name, Marks string
	Words       []*outcome
}

type wordSet struct {
	ID, CSV                   string
	IsOpen, IsMine, IsRemoved bool
	Entries                   []entry
	Results, Removed          []result
	Finished                  []struct{ Entry entry }
}

const setFields = `{ id csv isOpen isMine isRemoved entries { phrase clue } removed { name } finished { entry { phrase clue } }
	results { player { id name } name marks words { won tries } } }`

// grid returns each pupil's name and marks.
func (s wordSet) grid() (rows []string) {
	for _, r := range s.Results {
		rows = append(rows, r.Name+" "+r.Marks)
	}
	return rows
}

func tryCreate(c client, input vars, key any) (set wordSet, err error) {
	err = c.Try(`mutation ($input: WordSetInput!, $key: String) { createWordSet(input: $input, idempotencyKey: $key) `+setFields+` }`,
		vars{"input": input, "key": key}, &set)
	return set, err
}

func create(c client, text string) string {
	c.TB.Helper()
	set, err := tryCreate(c, vars{"title": "Week 3", "text": text, "maxTries": 3}, nil)
	apitest.Must(c.TB, err)
	return set.ID
}

func read(c client, id string) (set wordSet) {
	c.TB.Helper()
	c.Do(fmt.Sprintf("{ wordSet(id: %q) %s }", id, setFields), nil, &set)
	return set
}

func tryNext(c client, id string) (g game, err error) {
	err = c.Try(fmt.Sprintf("mutation { playWordSet(id: %q) { %s } }", id, apitest.GameFields), nil, &g)
	return g, err
}

func next(c client, id string) game {
	c.TB.Helper()
	g, err := tryNext(c, id)
	apitest.Must(c.TB, err)
	return g
}

func codeOfNext(c client, id string) string {
	_, err := tryNext(c, id)
	return apitest.Code(err)
}

func guess(c client, g game, guesses string) {
	c.TB.Helper()
	for _, letter := range guesses {
		c.Mutate("guess", apitest.With(apitest.On(g), "letter", string(letter)))
	}
}

// solve guesses the pupil's next animal without a miss.
func solve(c client, id string) {
	c.TB.Helper()
	g := next(c, id)
	guess(c, g, letters[len(g.State.Phrase)])
}

// manage returns the code with which one of the owner's mutations is refused, or "".
func manage(c client, format string, args ...any) string {
	return c.CodeOfQuery("mutation { " + fmt.Sprintf(format, args...) + " }")
}

func follow(c client, id string) apitest.Socket {
	return c.Subscribe(fmt.Sprintf("subscription { wordSetUpdated(id: %q) %s }", id, setFields))
}

func until(stream apitest.Socket, matches func(wordSet) bool) wordSet {
	for {
		var set wordSet
		if stream.Next(&set); matches(set) {
			return set
		}
	}
}

func countGames(p *servertest.Parlor) int {
	return p.Node.Store.Read.Game.Query().CountX(p.TB.Context())
}
