package wordsets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestAPupilGetsEachWordOnceAndTheTeacherSeesHowItEnded(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		teacher, pupil := p.Guest(), p.Named("=Ada")
		id := create(teacher, animals)
		for range 3 {
			dealt := apitest.Together(3, func(int) string { return next(pupil, id).ID })
			apitest.Same(t, "games dealt to three taps", []int{len(dealt), countGames(p)}, []int{1, 1})
			switch g := next(pupil, id); len(g.State.Phrase) {
			case 2:
				guess(pupil, g, "zqox")
			case 3:
				guess(pupil, g, "zqj")
			default:
				pupil.Mutate("resign", apitest.On(g))
			}
		}
		apitest.Same(t, "after the last", codeOfNext(pupil, id), "GAME_OVER")
		set := read(teacher, id)
		apitest.Same(t, "the grid", set.grid(), []string{"=Ada 2da"})
		apitest.Same(t, "the words", set.Results[0].Words, []*outcome{{true, 2}, {false, 3}, {false, 0}})
		apitest.Same(t, "the file", set.CSV, "\ufeffName,Guessed,Not guessed,ox,emu,Yaks\r\n'=Ada,1,2,2,X,X\r\n")
		apitest.Same(t, "what the pupil finished", fmt.Sprint(read(pupil, id).Finished), "[{{ox pulls a cart}} {{emu }} {{Yaks The yaks are hairy}}]")

		for who, want := range map[*client]string{&teacher: "[{true 1 0}]", &pupil: "[{false 0 3}]"} {
			var sets []struct {
				IsMine           bool
				Pupils, Finished int
			}
			who.Do("{ myWordSets { isMine pupils finished } }", nil, &sets)
			apitest.Same(t, "the list", fmt.Sprint(sets), want)
		}
	})
}

func TestPupilsGetTheWordsInOrdersOfTheirOwn(t *testing.T) {
	p := servertest.Once(t)
	id := create(p.Guest(), animals)
	// All thirty begin with the same word once in 10^13 runs.
	if firsts := apitest.Together(30, func(int) string { return next(p.Guest(), id).State.Phrase }); len(firsts) < 2 {
		t.Errorf("the first words are %v", firsts)
	}
}

func TestNobodyLearnsAWordThatTheyHaveNotFinished(t *testing.T) {
	p := servertest.Once(t)
	teacher, quick, slow := p.Guest(), p.Guest(), p.Guest()
	id := create(teacher, "yaks\tThe yaks are hairy")
	own, finished := next(slow, id), next(quick, id)
	guess(quick, finished, "yaks")

	for _, viewer := range []client{slow, p.Guest(), p.Client} {
		for _, query := range []string{
			fmt.Sprintf("{ wordSet(id: %q) %s }", id, setFields),
			fmt.Sprintf("{ game(id: %q) { state { ... on Hangman { phrase clue myPhrase solution } } } }", own.ID),
			fmt.Sprintf("{ game(id: %q) { %s } }", finished.ID, apitest.GameFields),
			fmt.Sprintf("mutation { joinGame(gameId: %q) { %s } }", finished.ID, apitest.GameFields),
			fmt.Sprintf("mutation { rematch(gameId: %q) { %s } }", finished.ID, apitest.GameFields),
			"{ games { nodes { " + apitest.GameFields + " } } }",
		} {
			response, err := viewer.Post(query, nil)
			apitest.Must(t, err)
			if body := string(response.Body); strings.Contains(body, "yaks") || strings.Contains(body, quick.Player.ID) {
				t.Errorf("%.40s shows %s", query, body)
			}
		}
	}
	apitest.Same(t, "the teacher's look at a game", teacher.Game(own.ID).ID, "")
	message, err := slow.Watch(finished.ID).Receive()
	if err != nil || !strings.Contains(string(message.Payload), "GAME_NOT_FOUND") {
		t.Errorf("watching another's game gives %s (%v)", message.Payload, err)
	}
	response, err := p.HTTP("GET", "/api/games/"+finished.ID, "")
	apitest.Must(t, err)
	apitest.Same(t, "REST", response.Status, 404)
}

func TestAWordIsOnNoListAndCountsForNothing(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		pupil := p.Guest()
		id, other := create(p.Guest(), animals), create(p.Guest(), animals)
		running := next(pupil, other)
		feed := pupil.Subscribe("subscription { myGamesUpdated { " + apitest.GameFields + " } }")
		first := pupil.Create(apitest.TicTacToe)
		apitest.Same(t, "the feed's first game", feed.NextGame().ID, first.ID)

		won := next(pupil, id)
		guess(pupil, won, letters[len(won.State.Phrase)])
		second := pupil.Create(apitest.TicTacToe)
		apitest.Same(t, "the feed's next game", feed.NextGame().ID, second.ID)
		for _, order := range []string{"CREATED", "PLAYED"} {
			apitest.Same(t, "the pupil's games", pupil.ListIDs("mine: true, orderBy: "+order), []string{second.ID, first.ID})
		}
		var record []struct{ Won int }
		pupil.Do("{ myRecord { won } }", nil, &record)
		apitest.Same(t, "the record", fmt.Sprint(record), "[{0} {0} {0}]")
		_, err := pupil.Submit(won, "Ada")
		apitest.Same(t, "a score, a deletion and a rematch",
			[]string{apitest.Code(err), pupil.DeleteGame(running), pupil.CodeOf("rematch", apitest.On(won))},
			[]string{"INVALID_VALUE", "FORBIDDEN", "FORBIDDEN"})
	})
}
