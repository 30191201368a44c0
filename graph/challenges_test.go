package graph_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

type challengeState struct {
	Challenges   string
	CanChallenge bool
	Turns        []struct {
		BadWords []string
		Play     struct{ Words []scoredWord }
	}
}

type scoredWord struct {
	Text  string
	Valid bool
}

func challengeStateOf(viewer apitest.Client, gameID string) challengeState {
	var game struct{ State challengeState }
	viewer.Do(`{ game(id: "`+gameID+`") { state { ... on Scrabble { challenges canChallenge turns { badWords play { words { text valid } } } } } } }`, nil, &game)
	return game.State
}

func TestAPhonyIsHiddenUntilItIsChallengedOffAndTheRecordKeepsIt(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.Challenged("FIVE_POINT"))
		mover, other := players[g.Turn.Number-1], players[2-g.Turn.Number]
		before := mover.Game(g.ID).State
		word := mover.OpenWithPhony(g.ID)
		for _, viewer := range []apitest.Client{mover, other, p.Client} {
			state := challengeStateOf(viewer, g.ID)
			apitest.Same(t, "the words", state.Turns[0].Play.Words, []scoredWord{{word, true}})
			apitest.Same(t, "who can challenge", state.CanChallenge, viewer.Token == other.Token)
		}

		keyed := apitest.With(apitest.On(g), "idempotencyKey", "once")
		apitest.Same(t, "a repeat", other.Mutate("challengePlay", keyed).Version, other.Mutate("challengePlay", keyed).Version)
		_, err := other.TryMutate("challengePlay", apitest.On(g))
		apitest.Same(t, "a second challenge", apitest.Code(err), "FORBIDDEN")
		after := mover.Game(g.ID).State
		after.Turns = before.Turns
		apitest.Same(t, "the tiles", after, before)
		apitest.Same(t, "the ruling", challengeStateOf(mover, g.ID).Turns[1].BadWords, []string{word})

		other.Mutate("resign", apitest.On(g))
		apitest.Same(t, "the rematch's rule", challengeStateOf(mover, mover.Mutate("rematch", apitest.On(g)).ID).Challenges, "FIVE_POINT")
		var text string
		p.Do(`{ scrabbleGcg(gameId: "`+g.ID+`") }`, nil, &text)
		record, err := readGcg(p.Client, text, nil)
		apitest.Same(t, "the refusal", apitest.Code(err), "")
		apitest.Same(t, "the record's ruling", record.Turns[1].Turn.BadWords, []string{word})
	})
}

func TestTheComputerChallengesAPhonyAndThenMoves(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		person := p.Guest()
		var g apitest.Game
		for g.Turn.Number != 1 || len(g.State.Turns) > 0 {
			g = person.Create(apitest.With(apitest.Challenged("DOUBLE"), "opponents", []string{"EASY_BOT"}))
		}
		person.OpenWithPhony(g.ID)
		apitest.Eventually(t, "the computer has moved", func() bool { return person.Game(g.ID).Turn.IsMine })
		turns := person.Game(g.ID).State.Turns
		apitest.Same(t, "the log", []any{len(turns), turns[1].Kind, turns[2].Seat}, []any{3, "WITHDRAWN", 2})
	})
}

func TestARuleForChallengesIsPartOfARequestUnlessItIsVoid(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		creator := p.Guest()
		create := func(input apitest.Vars) (apitest.Game, error) {
			return creator.TryMutate("createGame", apitest.Vars{"input": input, "idempotencyKey": "once"})
		}
		first, _ := create(apitest.Scrabble)
		again, _ := create(apitest.Challenged("VOID"))
		apitest.Same(t, "the repeat", []any{again.ID, again.Status}, []any{first.ID, "WAITING"})
		_, err := create(apitest.Challenged("SINGLE"))
		apitest.Same(t, "another rule", apitest.Code(err), "IDEMPOTENCY_KEY_REUSED")
		_, err = creator.TryMutate("createGame", apitest.Vars{"input": apitest.With(apitest.Challenged("SINGLE"), "opponents", slices.Repeat([]string{"HUMAN"}, 2))})
		apitest.Same(t, "three players", apitest.Code(err), "INVALID_VALUE")
	})
}
