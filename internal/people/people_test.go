package people_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func inviting(kind string, invited ...client) vars {
	var ids []string
	for _, who := range invited {
		ids = append(ids, who.Player.ID)
	}
	return vars{"kind": kind, "invite": ids}
}

func codeOfInviting(host client, invited ...client) string {
	return host.CodeOf("createGame", vars{"input": inviting("SCRABBLE", invited...)})
}

func TestPeopleAreListedWithOurRecordMostRecentFirst(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann, bo, cy := p.Named("Ann"), p.Named("Bo"), p.Named("Cy")
		three := vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}}
		waiting := ann.Against(three, bo)
		apitest.Finish(ann.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}), ann, ann)
		apitest.Same(t, "before any game began", ann.People(), nil)

		cy.Mutate("joinGame", apitest.On(waiting))
		bo.Mutate("resign", apitest.On(waiting))
		cy.Mutate("resign", apitest.On(waiting))
		p.Wait(time.Minute)
		lost := ann.Mutate("resign", apitest.On(ann.Against(apitest.TicTacToe, cy)))
		ann.Mutate("rematch", apitest.On(lost))
		apitest.Same(t, "Ann's", ann.People(), []string{"Cy 1-1-0", "Bo 1-0-0"})
		p.Wait(time.Minute)
		bo.Against(apitest.TicTacToe, ann)
		apitest.Same(t, "after a game with Bo began", ann.People(), []string{"Bo 1-0-0", "Cy 1-1-0"})
		apitest.Same(t, "Bo's", bo.People(), []string{"Ann 0-1-0", "Cy 0-1-0"})

		var first []struct{ Player apitest.Player }
		ann.Do("{ people(first: 1) { player { name } } }", nil, &first)
		apitest.Same(t, "a page", len(first), 1)
		bo.Do("mutation { deleteAccount }", nil, nil)
		apitest.Same(t, "after Bo has gone", ann.People(), []string{"Cy 1-1-0"})
	})
}

func TestInvitationsMixWithLinksAndComputers(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann, bo, robot := p.Named("Ann"), p.Named("Bo"), p.SignUp("WordBot")
		ann.Against(apitest.TicTacToe, bo)
		var found apitest.Player
		ann.Do(`{ player(username: "wordbot") { id name isGuest } }`, nil, &found)
		apitest.Same(t, "found", found, robot.Player)

		args := vars{"input": apitest.With(inviting("SCRABBLE", bo), "opponents", []string{"HARD_BOT", "HUMAN", "HUMAN"}), "idempotencyKey": "once"}
		g := ann.Mutate("createGame", args)
		apitest.Same(t, "seats", []any{g.Seats[2].Player, g.Seats[2].IsReserved, g.Seats[3].IsFree}, []any{bo.Player, true, true})
		apitest.Same(t, "a repeat", ann.Mutate("createGame", args).ID, g.ID)
		apitest.Same(t, "by link", p.Guest().Mutate("joinGame", apitest.On(g)).Status, "WAITING")
		apitest.Same(t, "the reserved seat", p.Guest().CodeOf("joinGame", apitest.On(g)), "GAME_FULL")
		apitest.Same(t, "accepted", bo.Mutate("joinGame", apitest.On(g)).Status, "IN_PROGRESS")

		both := ann.Create(inviting("SCRABBLE", robot, bo))
		var sender struct{ CreatedBy apitest.Player }
		bo.Do(`{ game(id: "`+both.ID+`") { createdBy { name } } }`, nil, &sender)
		apitest.Same(t, "sender", sender.CreatedBy.Name, "Ann")
		bo.Mutate("leaveGame", apitest.On(both))
		answered := ann.Game(both.ID).Seats
		apitest.Same(t, "declined", []any{answered[1].IsReserved, answered[2].IsFree, answered[2].DeclinedBy.Name}, []any{true, true, "Bo"})
	})
}

func TestABadInvitationMakesNoGame(t *testing.T) {
	p := servertest.Once(t)
	ann, account, other := p.Guest(), p.SignUp("omar"), p.SignUp("marta")
	for why, input := range map[string]vars{
		"a guest I have not met": inviting("SCRABBLE", p.Guest()),
		"myself":                 inviting("SCRABBLE", ann),
		"twice":                  inviting("SCRABBLE", account, account),
		"too many":               inviting("TIC_TAC_TOE", account, other),
		"a game for one":         inviting("HANGMAN", account),
		"nobody":                 {"kind": "SCRABBLE", "invite": []string{strings.Repeat("a", 20)}},
		"not an id":              {"kind": "SCRABBLE", "invite": []string{"\x00"}},
	} {
		_, err := ann.TryMutate("createGame", vars{"input": input})
		apitest.Same(t, why, apitest.DetailsOf(t, err), vars{"code": "INVALID_VALUE", "field": "invite"})
	}
	apitest.Same(t, "without a token", p.CodeOf("createGame", vars{"input": inviting("TIC_TAC_TOE", account)}), "UNAUTHENTICATED")
	apitest.Same(t, "games", p.ListIDs(""), nil)
}

func TestABlockStopsInvitationsAndRematchesUntilItIsLifted(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann, bo := p.Named("Ann"), p.Named("Bo")
		played := ann.Mutate("resign", apitest.On(ann.Against(apitest.TicTacToe, bo)))
		args := vars{"input": inviting("SCRABBLE", bo), "idempotencyKey": "once"}
		waiting := ann.Mutate("createGame", args)
		bo.SetBlocked(ann, true)
		bo.SetBlocked(ann, true)
		var blocked []apitest.Player
		bo.Do("{ blockedPlayers { id name isGuest } }", nil, &blocked)
		apitest.Same(t, "blocked", blocked, []apitest.Player{ann.Player})
		apitest.Same(t, "people", bo.People(), []string{"Ann 1-0-0 blocked"})
		apitest.Same(t, "the waiting invitation, repeated", ann.Mutate("createGame", args).Seats[1].IsFree, true)
		apitest.Same(t, "Bo's games", bo.ListIDs("mine: true"), []string{played.ID})
		apitest.Same(t, "refusals", []string{codeOfInviting(ann, bo), ann.CodeOf("rematch", apitest.On(played))}, []string{"FORBIDDEN", "FORBIDDEN"})
		bo.SetBlocked(ann, false)
		apitest.Same(t, "unblocked", codeOfInviting(ann, bo), "")
		for _, id := range []string{bo.Player.ID, waiting.ID, "x"} {
			apitest.Same(t, "blocking "+id, bo.CodeOfQuery(`mutation { blockPlayer(id: "`+id+`") }`), "INVALID_VALUE")
		}
	})
}

func TestStrangersCannotCrowdOutFriends(t *testing.T) {
	p := servertest.Once(t)
	omar, friend, stranger := p.SignUp("omar"), p.Guest(), p.Guest()
	played := omar.Mutate("resign", apitest.On(omar.Against(apitest.TicTacToe, friend)))
	apitest.Same(t, "one stranger", []string{codeOfInviting(stranger, omar), codeOfInviting(stranger, omar)}, []string{"", "LIMIT_EXCEEDED"})
	crowd, friends := map[string]int{}, map[string]int{}
	for range 25 {
		crowd[codeOfInviting(p.Guest(), omar)]++
		friends[codeOfInviting(friend, omar)]++
	}
	apitest.Same(t, "many strangers", crowd, map[string]int{"": 19, "LIMIT_EXCEEDED": 6})
	apitest.Same(t, "a friend", friends, map[string]int{"": 10, "LIMIT_EXCEEDED": 15})
	apitest.Same(t, "a rematch", friend.CodeOf("rematch", apitest.On(played)), "")
}

func TestAStrangerCannotWithdrawAndRepeatForEver(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	omar, stranger := p.SignUp("omar"), p.Guest()
	for range 3 {
		apitest.Same(t, "withdrawn", stranger.DeleteGame(stranger.Create(inviting("SCRABBLE", omar))), "")
	}
	apitest.Same(t, "a fourth", codeOfInviting(stranger, omar), "RATE_LIMITED")
}

func TestPeopleReachEachOtherAcrossNodes(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	a, b := servertest.Start(t, database), servertest.Start(t, database)
	ann, bo, account := a.Named("Ann"), b.Named("Bo"), a.SignUp("omar")
	bo.Mutate("resign", apitest.On(ann.Against(apitest.TicTacToe, bo)))
	feed := bo.Subscribe("subscription { myGamesUpdated { " + apitest.GameFields + " } }")
	g := ann.Create(inviting("SCRABBLE", bo))
	apitest.Same(t, "invited", feed.Until(func(e apitest.Game) bool { return e.ID == g.ID }).Seats[1].IsReserved, true)
	answers := ann.Watch(g.ID)
	bo.Mutate("joinGame", apitest.On(g))
	answers.Until(func(e apitest.Game) bool { return e.Status == "IN_PROGRESS" })

	var link struct{ Code string }
	account.Do("mutation { createDeviceLink { code } }", nil, &link)
	omar := bo.Session(`signInWithLink(code: "` + link.Code + `", keepGuestGames: true)`)
	answers.Until(func(e apitest.Game) bool { return e.Seats[1].Player == account.Player })
	apitest.Same(t, "people", ann.People(), []string{"omar 1-0-0"})
	omar.SetBlocked(ann, true)
	apitest.Same(t, "blocked", codeOfInviting(ann, omar), "FORBIDDEN")
}
