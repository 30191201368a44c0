package push_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestTheTurnAndTheEndAreToldToTheOtherPlayerOnEachDevice(t *testing.T) {
	each(t, func(_ *testing.T, r *rig) {
		ann, bob := r.person("Ann"), r.person("Bob")
		tablet := r.service.Subscribe(r.Session(apitest.SignIn("Bob", apitest.Password)))
		g := bob.Mutate("joinGame", apitest.On(ann.Create(apitest.TicTacToe)))
		r.expect(ann.phone, "Your turn in Tic-Tac-Toe | Bob joined, and the game has begun.")

		keyed := apitest.With(apitest.Mark(g.ID, [2]int{1, 1}), "idempotencyKey", "once")
		ann.Mutate("placeMark", keyed)
		r.expect(tablet, afterFirstMark)
		ann.Mutate("placeMark", keyed)
		r.expect(bob.phone, afterFirstMark)
		r.expect(ann.phone)

		for _, mover := range []person{bob, ann, bob, ann, bob, ann} {
			r.settle()
			bob.phone.Rest()
			mover.Step(g.ID)
		}
		r.expect(bob.phone, "You lost at Tic-Tac-Toe | Ann got three in a row.")
	})
}

func TestAPlayIsToldWithItsWordAndScoreAndNothingElse(t *testing.T) {
	r := once(t)
	people := []person{r.person("Ann"), r.person("Bob")}
	g := r.seat(apitest.Scrabble, people...)
	for len(g.State.Turns) == 0 || g.State.Turns[len(g.State.Turns)-1].Kind != "PLAY" {
		r.settle()
		people[2-g.Turn.Number].phone.Rest()
		g = people[g.Turn.Number-1].Step(g.ID)
	}
	mover, waiting := people[2-g.Turn.Number], people[g.Turn.Number-1]
	word := strings.ToUpper(strings.ReplaceAll(strings.Join(g.State.Board, ""), ".", ""))
	apitest.Same(t, "the payload", waiting.phone.Next().Plain, fmt.Sprintf(
		`{"gameId":%q,"title":"Your turn in Scrabble","body":"%s played %s for %d.","language":"en","waiting":1}`,
		g.ID, mover.Player.Name, word, g.State.Turns[len(g.State.Turns)-1].Score))

	waiting.Mutate("passTurn", apitest.On(g))
	r.expect(mover.phone, "Your turn in Scrabble | "+waiting.Player.Name+" skipped a turn.")
	mover.Mutate("resign", apitest.On(g))
	r.expect(waiting.phone, "You won at Scrabble | "+mover.Player.Name+" resigned.")
}

func TestAPhonyIsToldLikeAnyPlayUntilItIsChallenged(t *testing.T) {
	r := once(t)
	people := []person{r.person("Ann"), r.person("Bob")}
	g := r.seat(apitest.Challenged("DOUBLE"), people...)
	mover, other := people[g.Turn.Number-1], people[2-g.Turn.Number]
	word := mover.OpenWithPhony(g.ID)
	r.expect(other.phone, fmt.Sprintf("Your turn in Scrabble | %s played %s for %d.", mover.Player.Name, word, mover.Game(g.ID).State.Turns[0].Score))
	other.Mutate("challengePlay", apitest.On(g))
	other.Mutate("passTurn", apitest.On(g))
	r.expect(mover.phone, fmt.Sprintf("Your turn in Scrabble | %s challenged your play off the board (%s). %[1]s skipped a turn.", other.Player.Name, word))
}

func TestATakebackIsToldToWhoeverLosesTheTurnAndAHintToNobody(t *testing.T) {
	r := once(t)
	people := []person{r.person("Ann"), r.person("Bob")}
	g := r.seat(vars{"kind": "SCRABBLE", "scrabble": vars{"casual": true}}, people...)
	mover, waiting := people[g.Turn.Number-1], people[2-g.Turn.Number]
	mover.Mutate("askForHint", apitest.On(g))
	r.expect(waiting.phone)
	mover.Mutate("passTurn", apitest.On(g))
	r.expect(waiting.phone, "Your turn in Scrabble | "+mover.Player.Name+" skipped a turn.")
	mover.Mutate("takeBack", apitest.On(g))
	r.expect(waiting.phone, "Your game of Scrabble | "+mover.Player.Name+" took back a move.")
}

func TestHangmanTellsItsSetterOfTheEndAloneAndNeverThePhrase(t *testing.T) {
	r := once(t)
	ann, bob := r.person("Ann"), r.person("Bob")
	g := r.seat(vars{"kind": "HANGMAN", "hangman": vars{"phrase": "marvin"}, "opponents": []string{"HUMAN"}}, ann, bob)
	bob.Step(g.ID)
	r.expect(ann.phone)
	apitest.Finish(g, ann.client, bob.client)
	r.expect(ann.phone, "You lost at Hangman | Bob guessed your phrase.")
	r.expect(bob.phone)
}

func TestInvitationsAndRematchesAreToldAndSoIsARefusal(t *testing.T) {
	each(t, func(_ *testing.T, r *rig) {
		g, ann, bob := r.pair()
		invitation := ann.Create(vars{"kind": "SCRABBLE", "invite": []string{bob.Player.ID}})
		r.expect(bob.phone, "A game of Scrabble? | Ann invited you to play.")
		bob.Mutate("leaveGame", apitest.On(invitation))
		r.expect(ann.phone, "Your game of Scrabble | Bob declined the invitation.")

		bob.Mutate("resign", apitest.On(g))
		r.expect(ann.phone, "You won at Tic-Tac-Toe | Bob resigned.")
		rematch := bob.Mutate("rematch", apitest.On(g))
		r.expect(ann.phone, "A game of Tic-Tac-Toe? | Bob wants a rematch.")
		ann.Mutate("leaveGame", apitest.On(rematch))
		r.expect(bob.phone, "Your game of Tic-Tac-Toe | Ann declined the rematch.")
	})
}

func TestAnAlertCountsTheGamesThatWaitAndSharesItsTopicWithItsGameOnly(t *testing.T) {
	r := once(t)
	g, ann, bob := r.pair()
	bob.Create(apitest.Hangman)
	ann.Step(g.ID)
	first := bob.phone.Next()
	ann.Create(vars{"kind": "SCRABBLE", "invite": []string{bob.Player.ID}})
	second := bob.phone.Next()
	ann.Mutate("resign", apitest.On(g))
	third := bob.phone.Next()
	apitest.Same(t, "the counts", []int{first.Waiting, second.Waiting, third.Waiting}, []int{1, 2, 1})
	topic := first.Header.Get("Topic")
	if topic != third.Header.Get("Topic") || topic == second.Header.Get("Topic") || len(topic) > 32 || strings.Contains(topic, g.ID) {
		t.Errorf("the topics: %v, %v, %v", first.Header, second.Header, third.Header)
	}
}

func TestNobodyIsAlertedByTheComputerOrAtOneScreen(t *testing.T) {
	r := once(t)
	ann := r.person("Ann")
	g := ann.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}, "turnSeconds": 600})
	ann.Step(g.ID)
	ann.Watch(g.ID).Until(func(g game) bool { return g.Turn.IsMine })
	r.expect(ann.phone)

	shared := ann.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}, "turnSeconds": 86400})
	ann.Step(shared.ID)
	for _, wait := range []time.Duration{20 * time.Hour, 5 * time.Hour} {
		r.Wait(wait)
		r.expect(ann.phone)
	}
	for _, id := range []string{g.ID, shared.ID} {
		ann.Watch(id).Until(game.IsOver)
	}
	r.expect(ann.phone)
}

func TestALongDeadlineIsRemindedOfOnceAndMovesWithAnOutage(t *testing.T) {
	each(t, func(_ *testing.T, r *rig) {
		ann, bob := r.person("Ann"), r.person("Bob")
		g := r.seat(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 86400}, ann, bob)
		ann.Step(g.ID)
		r.expect(bob.phone, afterFirstMark)
		late := r.service.Subscribe(bob.client)

		r.Freeze(2 * servertest.Day)
		r.expect(bob.phone)
		r.Wait(17 * time.Hour)
		r.expect(bob.phone)
		r.Wait(time.Hour + time.Minute)
		const reminder = "Your turn in Tic-Tac-Toe | You have about 6 hours left to move."
		r.expect(bob.phone, reminder)
		r.expect(late, reminder)

		r.Wait(6 * time.Hour)
		ann.Watch(g.ID).Until(game.IsOver)
		r.expect(bob.phone, "You lost at Tic-Tac-Toe | You ran out of time.")
		r.expect(ann.phone, "You won at Tic-Tac-Toe | Bob ran out of time.")
	})
}

func TestAReminderGoesByWhatIsLeftOnAGameClock(t *testing.T) {
	r := once(t)
	ann, bob := r.person("Ann"), r.person("Bob")
	g := r.seat(vars{"kind": "TIC_TAC_TOE", "clock": vars{"seconds": 86400}}, ann, bob)
	r.Wait(16 * time.Hour)
	ann.Step(g.ID)
	r.expect(bob.phone, afterFirstMark)
	bob.Step(g.ID)
	r.expect(ann.phone, "Your turn in Tic-Tac-Toe | Bob marked row 1, column 2.")
	r.Wait(5 * time.Hour)
	r.expect(ann.phone)
	r.Wait(time.Hour + time.Minute)
	r.expect(ann.phone, "Your turn in Tic-Tac-Toe | You have about 2 hours left to move.")
}

func TestAtThreeSeatsOnlyThePlayerOnTurnAndTheOneOutOfTimeAreAlerted(t *testing.T) {
	r := once(t)
	people := []person{r.person("Ann"), r.person("Bob"), r.person("Cyd")}
	g := r.seat(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}, "turnSeconds": 600}, people...)
	late, next, last := people[g.Turn.Number-1], people[g.Turn.Number%3], people[(g.Turn.Number+1)%3]
	r.Wait(10 * time.Minute)
	next.Watch(g.ID).Until(func(g game) bool { return g.Turn.IsMine })
	r.expect(late.phone, "You lost at Scrabble | You ran out of time.")
	r.expect(next.phone, "Your turn in Scrabble | "+late.Player.Name+" ran out of time.")
	r.expect(last.phone)

	last.Mutate("resign", apitest.On(g))
	r.expect(next.phone, "You won at Scrabble | "+last.Player.Name+" resigned.")
	r.expect(late.phone)
}

func TestARoundIsToldToBothPlayersWhateverTheyHaveBlocked(t *testing.T) {
	r := once(t)
	olga, ann, bob := r.person("Olga"), r.person("Ann"), r.person("Bob")
	ann.SetBlocked(bob.client, true)
	olga.Run(olga.Organise(vars{"title": "Club night", "game": apitest.TicTacToe}, ann.client, bob.client), "startRound", "number: 1")
	r.expect(ann.phone, "Your tournament game of Tic-Tac-Toe is ready | You play Bob in this round.")
	r.expect(bob.phone, "Your tournament game of Tic-Tac-Toe is ready | You play Ann in this round.")
	r.expect(olga.phone)
}
