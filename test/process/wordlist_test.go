package process

import (
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// otherWords returns a list that has no word in common with shortWords.
func otherWords(t *testing.T) string {
	t.Helper()
	return tempFile(t, "other.txt", []byte("parlor\ntable\nchair\n"))
}

// step is [apitest.Client.Step], but finds Scrabble's plays in the game's own word list.
func step(player apitest.Client, g apitest.Game) apitest.Game {
	if g.Kind != "SCRABBLE" {
		return player.Step(g.ID)
	}
	return player.Mutate(scrabbleMove(player, g))
}

func scrabbleMove(player apitest.Client, g apitest.Game) (mutation string, args apitest.Vars) {
	state := player.Game(g.ID).State
	var plays struct{ Nodes []struct{ Tiles any } }
	player.Do(`query ($board: [String!]!, $rack: String!, $lexicon: ID) {
		scrabblePlays(board: $board, rack: $rack, lexicon: $lexicon, first: 1) { nodes { tiles { row column letter blank } } }
	}`, apitest.Vars{"board": state.Board, "rack": state.Rack, "lexicon": state.Lexicon}, &plays)
	if len(plays.Nodes) == 0 {
		// Two opening racks without a play would otherwise end the game.
		if len(state.Turns) < 4 {
			return "exchangeTiles", apitest.Vars{"gameId": g.ID, "tiles": state.Rack}
		}
		return "passTurn", apitest.Vars{"gameId": g.ID}
	}
	return "playTiles", apitest.Vars{"gameId": g.ID, "tiles": plays.Nodes[0].Tiles}
}

// wantShortWordsIn plays a word in a game that began with shortWords, on a server that has otherWords.
func wantShortWordsIn(t *testing.T, began apitest.Game, s *server, players []apitest.Client) {
	t.Helper()
	g := began
	for len(g.State.Turns) == 0 || g.State.Turns[len(g.State.Turns)-1].Kind != "PLAY" {
		if g = step(players[g.Turn.Number-1].At(s.URL), g); g.Status == "FINISHED" {
			t.Fatal("no word could be played")
		}
	}
	if next, _ := s.Table(scrabbleFor("HUMAN")); g.State.Lexicon != began.State.Lexicon || next.State.Lexicon == began.State.Lexicon {
		t.Errorf("the game began with %s and has %s; a new one has %s", began.State.Lexicon, g.State.Lexicon, next.State.Lexicon)
	}
}

func TestWordsCheckSaysHowAListIsRead(t *testing.T) {
	t.Parallel()
	file := tempFile(t, "verein.csv", []byte("Nr;Wort\n1;Bär\n2;Maß\n3;E-Mail\n"))
	wantText(t, run(t, storetest.SQLite(t), "words", "check", "--language", "de", file),
		"read 2 words from column 2\n", `line 4 "E-Mail"`, "BÄR MASS\n", "warning: 1 of 3")
}

func TestAGameKeepsItsWordListAcrossARestartWithAnother(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		g, players := s.Table(scrabbleFor("HUMAN"))
		s.kill()
		s = start(t, database, "--lexicon", otherWords(t))
		wantText(t, s.log.String(), "read 3 words")
		wantShortWordsIn(t, g, s, players)
	})
}
