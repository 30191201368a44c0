package process

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/servertest"
)

// features is what a fixture holds besides plain games: two more players with a club game, a casual one,
// chat, alerts, a tournament and a word set, one of whom is the host. Fixtures of format 1 have none of it.
type features struct {
	// Tokens are the two players' sessions.
	Tokens                 [2]string
	Running                []string
	Tournament, WordSet    string
	DeviceLink, Invitation string
	Answers                []keptAnswer
}

// keptAnswer is a query, or a mutation with an idempotency key, and what it must always be told.
type keptAnswer struct {
	Player   int
	Document string
	Answer   any
}

func useFeatures(s *server, database string, alerts *pushtest.Service) *features {
	players := []apitest.Client{s.SignUp("cleo"), s.SignUp("dev")}
	cleo, dev := players[0], players[1]
	f := &features{Tokens: [2]string{cleo.Token, dev.Token}}
	ask := func(player int, format string, args ...any) map[string]any {
		asked := keptAnswer{Player: player, Document: fmt.Sprintf(format, args...)}
		players[player].Do(asked.Document, nil, &asked.Answer)
		f.Answers = append(f.Answers, asked)
		fields, _ := asked.Answer.(map[string]any)
		return fields
	}
	alerts.Subscribe(dev)

	club := ask(0, `mutation { createGame(idempotencyKey: "club", input: { kind: SCRABBLE, invite: [%q], freeFirstTurn: true,
		clock: { seconds: 1500, incrementSeconds: 5, overtimeSeconds: 600 }, scrabble: { challenges: FIVE_POINT } }) { id } }`, dev.Player.ID)["id"].(string)
	first := dev.Mutate("joinGame", apitest.Vars{"gameId": club}).Turn.Number - 1
	players[first].OpenWithPhony(club)
	ask(1-first, `mutation { challengePlay(gameId: %q, idempotencyKey: "challenge") { id } }`, club)
	ask(0, `mutation { sendMessage(gameId: %q, text: "Nice try", idempotencyKey: "message") { number text sentAt } }`, club)

	casual := cleo.Create(apitest.Vars{"kind": "SCRABBLE", "seatNames": []string{"Mum", "Kid"}, "opponents": []string{"SELF"}, "scrabble": apitest.Vars{"casual": true}}).ID
	cleo.Step(casual)
	cleo.Mutate("takeBack", apitest.Vars{"gameId": casual})
	cleo.Mutate("askForHint", apitest.Vars{"gameId": casual})

	f.Tournament = ask(0, `mutation { createTournament(idempotencyKey: "cup", input: { title: "Cup", pairing: SWISS, rounds: 2, game: { kind: TIC_TAC_TOE, turnSeconds: 86400 } }) { id } }`)["id"].(string)
	cup := apitest.Tournament{ID: f.Tournament}
	for _, player := range players {
		player.Run(cup, "joinTournament", "")
	}
	var bout string
	for _, round := range []string{"number: 1", "number: 2"} {
		if bout != "" {
			playOut(bout, players)
		}
		bout = cleo.Run(cup, "startRound", round).Round.Bouts[0].GameID
		for _, player := range players {
			player.Mutate("joinGame", apitest.Vars{"gameId": bout})
		}
	}

	f.WordSet = ask(0, `mutation { createWordSet(idempotencyKey: "set", input: { title: "Week 1", text: "tea\ta drink\ntoe", gentle: true }) { id } }`)["id"].(string)
	playOut(f.nextWord(dev), players[1:])
	f.Running = []string{club, casual, bout, dev.Step(f.nextWord(dev)).ID}

	run(s.t, database, "users", "promote", "cleo")
	var made struct{ Code string }
	cleo.Do(`mutation { createInvitation(note: "Class 4", maxUses: 3) { code } }`, nil, &made)
	f.Invitation = made.Code
	dev.Do(`mutation { createDeviceLink { code } }`, nil, &made)
	f.DeviceLink = made.Code
	cleo.SetBlocked(dev, true)

	for _, gameID := range []string{club, casual} {
		ask(0, `{ game(id: %q) { version clock { seconds incrementSeconds overtimeSeconds } seats { name score } state { ... on Scrabble {
			board rack challenges casual hint { row column } turns { kind badWords } } } } }`, gameID)
	}
	ask(1, `{ unreadChats { gameId count latest { text } } }`)
	ask(0, `{ people { player { name } isBlocked record { won lost drawn } } }`)
	ask(0, `{ tournament(id: %q) { title status csv } }`, f.Tournament)
	ask(0, `{ wordSet(id: %q) { isGentle entries { phrase clue } results { name marks } } }`, f.WordSet)
	ask(0, `{ hostInvitations { note uses maxUses expiresAt } }`)
	ask(0, `{ hostLog { kind subject } }`)
	ask(0, `{ server { pushKey } }`)
	return f
}

func (f *features) nextWord(pupil apitest.Client) string {
	var next apitest.Game
	pupil.Do("mutation ($id: ID!) { playWordSet(id: $id) { id } }", apitest.Vars{"id": f.WordSet}, &next)
	return next.ID
}

// playOut has whoever is on turn move until the game is over.
func playOut(gameID string, players []apitest.Client) (g apitest.Game) {
	for !g.IsOver() {
		for _, player := range players {
			if g = player.Game(gameID); g.Turn.IsMine {
				g = player.Step(gameID)
			}
			if g.IsOver() {
				break
			}
		}
	}
	return g
}

// check serves the database in this process, a minute after it was written, so that nothing has expired.
func (f *features) check(t *testing.T, database string, written time.Time) {
	t.Helper()
	alerts, err := push.ParseServices(pushtest.Start(t).URL)
	must(t, err)
	p := servertest.Start(t, database, func(s *servertest.Settings) {
		s.Ahead, s.Private, s.PushServices = time.Until(written.Add(time.Minute)), true, alerts
	})
	players := []apitest.Client{p.Client, p.Client}
	players[0].Token, players[1].Token = f.Tokens[0], f.Tokens[1]
	for _, asked := range f.Answers {
		var told any
		players[asked.Player].Do(asked.Document, nil, &told)
		apitest.Same(t, asked.Document, told, asked.Answer)
	}
	apitest.Same(t, "the player of the device link", p.Session(fmt.Sprintf("signInWithLink(code: %q)", f.DeviceLink)).Player.Name, "dev")
	p.Session(fmt.Sprintf("signInAsGuest(invitation: %q)", f.Invitation))

	for _, gameID := range f.Running {
		apitest.Same(t, "how a game ended", playOut(gameID, players).EndReason, "COMPLETED")
	}
	apitest.Same(t, "the tournament", players[0].Tournament(f.Tournament).Status, "FINISHED")
	var set struct{ Finished []any }
	players[1].Do(`query ($id: ID!) { wordSet(id: $id) { finished { outcome { won } } } }`, apitest.Vars{"id": f.WordSet}, &set)
	apitest.Same(t, "the pupil's finished words", len(set.Finished), 2)
}
