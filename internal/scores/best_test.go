package scores_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

type entry struct {
	ID, User     string
	Score, Place int
}

func entries(c client, arguments string) (rows []entry) {
	c.Do("{ topScores("+arguments+") { id user score place } }", nil, &rows)
	return rows
}

// wantEachNameOnce compares the table of names, and the places, with what follows from the whole table.
func wantEachNameOnce(t *testing.T, c client, table string) {
	t.Helper()
	var all []entry
	for page := []entry{{}}; len(page) > 0; all = append(all, page...) {
		page = entries(c, fmt.Sprintf("%s limit: 100, offset: %d", table, len(all)))
	}
	want := []entry{}
	for _, row := range all {
		first := slices.IndexFunc(want, func(best entry) bool { return strings.EqualFold(best.User, row.User) })
		if first < 0 {
			first, want = len(want), append(want, row)
		}
		apitest.Same(t, "place of "+row.User, row.Place, first+1)
	}
	apitest.Same(t, "each name once", entries(c, table+" limit: 100, eachNameOnce: true"), want)
}

// storeAsOlder stores scores as a version without sort keys did.
func storeAsOlder(p *servertest.Parlor, count int, row func(i int) (table, name string, tries int)) {
	p.Write(func(ctx context.Context, tx *ent.Client) error {
		return tx.Score.MapCreateBulk(make([]int, count), func(create *ent.ScoreCreate, i int) {
			table, name, tries := row(i)
			create.SetBoard("HANGMAN/" + table).SetKind("HANGMAN").SetScore(tries).SetRank(tries).
				SetName(name).SetSortName([]byte(strings.ToLower(name))).SetGameCode(fmt.Sprint(i)).SetCreatedAt(0)
		}).Exec(ctx)
	})
}

func win(c client) game { return apitest.Finish(c.Create(apitest.Hangman), c) }

// secondNode returns another server on PostgreSQL, and the same one on SQLite.
func secondNode(t *testing.T, first *servertest.Parlor, database string) *servertest.Parlor {
	t.Helper()
	if !strings.Contains(database, "://") {
		return first
	}
	return servertest.Start(t, database)
}

func TestEachNameKeepsItsBestWhileScoresComeAndGoOnTwoNodes(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		first := servertest.Start(t, database)
		nodes := []*servertest.Parlor{first, secondNode(t, first, database)}
		names := []string{"Ann", "ANN", "Émile", "Zack"}
		var players []client
		for round := range 4 {
			earlier, leavers := entries(first.Client, "eachNameOnce: true"), players
			players = nil
			var wins []game
			for i := range 8 {
				players = append(players, nodes[i%2].Guest())
				wins = append(wins, win(players[i]))
			}
			outcomes := apitest.Together(len(wins)+2, func(i int) string {
				var err error
				switch {
				case i < len(wins):
					_, err = players[i].Submit(wins[i], names[(i+round)%len(names)])
				case round == 0:
				case round%2 == 0:
					err = leavers[i%2].Try("mutation { deleteAccount }", nil, nil)
				default:
					id, _ := strconv.Atoi(earlier[i%2].ID)
					err = nodes[i%2].Node.Scores.Remove(t.Context(), id)
				}
				return fmt.Sprint(err)
			})
			apitest.Same(t, "outcomes", outcomes, map[string]int{"<nil>": len(wins) + 2})
			wantEachNameOnce(t, nodes[round%2].Client, "")
		}
	})
}

func TestADeletedPlayersBestGivesWayToAnotherUnderThatName(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		players := []client{p.Guest(), p.Guest()}
		var ids []string
		for _, player := range players {
			saved, err := player.Submit(win(player), "Ann")
			apitest.Must(t, err)
			ids = append(ids, saved.ID)
		}
		holder := slices.Index(ids, entries(p.Client, "eachNameOnce: true")[0].ID)
		players[holder].Do("mutation { deleteAccount }", nil, nil)
		apitest.Same(t, "the best", entries(p.Client, "eachNameOnce: true")[0].ID, ids[1-holder])
	})
}

func TestOlderScoresGetTheirKeysFromNodesThatStartTogether(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		inOrder, random := []string{"adam", "Émile", "Łukasz", "Östen", "Zack"}, rand.New(rand.NewPCG(1, 1))
		storeAsOlder(p, 1200, func(i int) (string, string, int) {
			if i < len(inOrder) {
				return "CLASSIC", inOrder[len(inOrder)-1-i], 0
			}
			return "COMMON_WORDS", []string{"Zack", "ZACK", "Émile", "Bo"}[random.IntN(4)], random.IntN(2000 - i)
		})
		failures := apitest.Together(2, func(int) string { return fmt.Sprint(p.Node.Scores.FillKeys(t.Context(), p.Node.Log)) })
		apitest.Same(t, "failures", failures, map[string]int{"<nil>": 2})
		apitest.Same(t, "ties", p.TopScores("eachNameOnce: true"), []string{"adam 0", "Émile 0", "Łukasz 0", "Östen 0", "Zack 0"})
		wantEachNameOnce(t, p.Client, "phrases: COMMON_WORDS,")
	})
}

func TestTheSaverIsToldTheirPlaceUnlessItIsFarDown(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		storeAsOlder(p, 999, func(i int) (string, string, int) { return "CLASSIC", fmt.Sprintf("a%03d", i), 0 })
		p.Stop()
		p = servertest.Start(t, database)
		var places []any
		for _, name := range []string{"A007", "Yan", "Zoe"} {
			g := win(p.Client)
			for name == "Yan" && g.State.Tries > 0 {
				g = win(p.Client)
			}
			var saved struct{ Place any }
			p.Do(`mutation ($id: ID!, $user: String!) { submitScore(gameId: $id, user: $user) { place } }`, vars{"id": g.ID, "user": name}, &saved)
			places = append(places, saved.Place)
		}
		apitest.Same(t, "places", places, []any{8.0, 1000.0, nil})
	})
}
