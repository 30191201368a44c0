package auth_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

const keepingGames = `signIn(username: "omar", password: "` + apitest.Password + `", keepGuestGames: true)`

func TestAGuestsGamesScoresAndPeopleFollowThemIntoTheirAccount(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		omar, guest, bo := p.SignUp("omar"), p.Named("Guest"), p.Named("Bo")
		keyed := vars{"input": apitest.TicTacToe, "idempotencyKey": "first"}
		omar.Mutate("createGame", keyed)
		waiting := guest.Mutate("createGame", keyed)
		for _, me := range []client{omar, guest} {
			bo.Mutate("resign", apitest.On(me.Against(apitest.TicTacToe, bo)))
		}
		running := guest.Against(apitest.Scrabble, bo)
		rack := guest.Game(running.ID).State.Rack
		_, err := guest.Submit(apitest.Finish(guest.Create(apitest.Hangman), guest), "Guest")
		apitest.Must(t, err)
		bo.SetBlocked(guest, true)
		watching := bo.Watch(running.ID)

		apitest.Same(t, "a wrong password", guest.CodeOfSession(`signIn(username: "omar", password: "wrong one", keepGuestGames: true)`), "UNAUTHENTICATED")
		guest.Session(apitest.SignIn("omar", apitest.Password))
		apitest.Same(t, "games before it is asked for", len(omar.ListIDs("mine: true")), 2)

		guest.Session(keepingGames)
		apitest.Same(t, "the guest's token", guest.Works(), false)
		apitest.Same(t, "games", len(omar.ListIDs("mine: true")), 6)
		apitest.Same(t, "rack", omar.Game(running.ID).State.Rack, rack)
		watching.Until(func(g apitest.Game) bool { return g.Seats[0].Player == omar.Player })
		apitest.Same(t, "people", [][]string{omar.People(), bo.People()}, [][]string{{"Bo 2-0-0"}, {"omar 0-2-0 blocked"}})
		apitest.Same(t, "the waiting game's creator", omar.DeleteGame(waiting), "")
		apitest.Same(t, "scores", len(p.TopScores("limit: 5")), 1)
		omar.Do(`mutation { deleteAccount(password: "`+apitest.Password+`") }`, nil, nil)
		apitest.Same(t, "scores once the account is gone", p.TopScores("limit: 5"), nil)
	})
}

func TestWhereBothSatNobodyGetsTwoHandsAgainstOthers(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		omar, guest, bo := p.SignUp("omar"), p.Named("Kid"), p.Named("Bo")
		three := vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}}
		pair, trio, waiting := omar.Against(apitest.Scrabble, guest), omar.Against(three, guest, bo), omar.Against(three, guest)
		guest.Session(strings.Replace(linkOf(omar), ")", ", keepGuestGames: true)", 1))

		pair = omar.Game(pair.ID)
		apitest.Same(t, "at one screen", []any{pair.Status, pair.Seats[0].IsMine, pair.Seats[1].IsMine, pair.Seats[1].Name}, []any{"IN_PROGRESS", true, true, "Kid"})
		trio = omar.Game(trio.ID)
		apitest.Same(t, "with a third", []any{trio.Status, trio.Seats[1].IsMine, trio.Seats[1].Result}, []any{"IN_PROGRESS", false, "LOST"})
		apitest.Same(t, "waiting", omar.Game(waiting.ID).Seats[1].IsFree, true)
		apitest.Same(t, "people", omar.People(), []string{"Bo 0-0-0"})
	})
}

func TestAMergeLeavesNoGameBehindThatWasMadeMeanwhile(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		omar, guest := p.SignUp("omar"), p.Guest()
		outcomes := apitest.Together(5, func(i int) string {
			if i == 0 {
				return guest.CodeOfSession(keepingGames)
			}
			return "game " + guest.CodeOf("createGame", vars{"input": apitest.Hangman})
		})
		apitest.Same(t, "outcomes", []int{outcomes[""], outcomes["game "] + outcomes["game UNAUTHENTICATED"]}, []int{1, 4})
		apitest.Same(t, "games", len(omar.ListIDs("mine: true")), outcomes["game "])
	})
}

func TestOfGuestsWhoRaceForOneLinkTheLosersKeepTheirGames(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		owner, guests := p.Guest(), []client{p.Guest(), p.Guest(), p.Guest()}
		for range 5 {
			for _, guest := range guests {
				guest.Create(apitest.Hangman)
			}
		}
		link := strings.Replace(linkOf(owner), ")", ", keepGuestGames: true)", 1)
		apitest.Same(t, "outcomes", apitest.Together(len(guests), func(i int) string {
			if guests[i].CodeOfSession(link) == "" {
				return "merged"
			}
			return fmt.Sprint("kept ", len(guests[i].ListIDs("mine: true")))
		}), map[string]int{"merged": 1, "kept 5": 2})
	})
}
