// Command scrabble-bot makes the highest-scoring play in every game of Scrabble that its account
// sits at. It accepts invitations and rematches for Scrabble, and declines those for other games.
// It first joins the games whose ids it is given.
//
//	PARLOR_URL=http://127.0.0.1:8080 PARLOR_TOKEN=parlor_… go run ./examples/scrabble-bot [GAME_ID...]
//
// It remembers nothing. After any failure it subscribes again, is sent each game as it stands, and
// moves if it is still on turn.
package main

//go:generate go tool genqlient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"
)

const (
	shortestWait = 250 * time.Millisecond
	longestWait  = 30 * time.Second
)

func main() {
	token := os.Getenv("PARLOR_TOKEN")
	if token == "" {
		log.Fatal("set PARLOR_TOKEN to an API token")
	}
	server := cmp.Or(os.Getenv("PARLOR_URL"), "http://127.0.0.1:8080")
	if !strings.HasPrefix(server, "http://") && !strings.HasPrefix(server, "https://") {
		log.Fatal("PARLOR_URL must start with http:// or https://")
	}
	bot := client{endpoint: strings.TrimSuffix(server, "/") + "/graphql", token: token}
	log.Print("waiting for turns at ", bot.endpoint)
	log.Fatal(run(context.Background(), bot, os.Args[1:]))
}

// run returns only what trying again would not cure.
func run(ctx context.Context, bot client, gameIDs []string) error {
	for _, id := range gameIDs {
		if _, err := joinGame(ctx, bot, id); err != nil {
			return fmt.Errorf("joining %s: %w", id, err)
		}
	}
	for wait := shortestWait; ; wait = min(2*wait, longestWait) {
		started := time.Now()
		err := bot.watch(ctx, takeTurn)
		refused := extensionsOf(err)
		if websocket.CloseStatus(err) == closeTokenRefused || refused["code"] == "UNAUTHENTICATED" {
			return errors.New("the server refused PARLOR_TOKEN")
		}
		if time.Since(started) > longestWait {
			wait = shortestWait
		}
		log.Print("reconnecting after: ", err)
		asked, _ := refused["retryAfterSeconds"].(float64)
		// The random part keeps a restarted server from meeting all of its clients at once.
		time.Sleep(time.Duration(asked)*time.Second + wait/2 + rand.N(wait/2))
	}
}

func takeTurn(ctx context.Context, bot client, g game) error {
	state, isScrabble := g.State.(*gameStateScrabble)
	if isScrabble && g.Status == GameStatusFinished {
		log.Printf("%s: game over", g.Id)
	}
	isInvited := slices.ContainsFunc(g.Seats, func(seat gameSeatsSeat) bool { return seat.IsMine && seat.IsReserved })
	var did string
	var err error
	switch {
	case isInvited:
		did, err = answer(ctx, bot, g, isScrabble)
	case isScrabble && g.Turn.IsMine:
		did, err = move(ctx, bot, g, state)
	default:
		return nil
	}
	switch extensionsOf(err)["code"] {
	case "STALE_VERSION", "GAME_OVER", "GAME_NOT_FOUND", "FORBIDDEN":
		return nil // the game has changed, so a newer event is on its way
	}
	if err == nil {
		log.Printf("%s: %s", g.Id, did)
	}
	return err
}

// answer declines a game that the bot cannot play, or has no room for.
func answer(ctx context.Context, bot client, g game, isScrabble bool) (did string, err error) {
	if isScrabble {
		if _, err = joinGame(ctx, bot, g.Id); extensionsOf(err)["limit"] != "unfinishedGames" {
			return "accepted", err
		}
	}
	_, err = leaveGame(ctx, bot, g.Id)
	return "declined", err
}

func move(ctx context.Context, bot client, g game, state *gameStateScrabble) (did string, err error) {
	best, err := bestPlay(ctx, bot, state.Board, state.Rack, state.Lexicon)
	if err != nil {
		return "", err
	}
	// A version has at most one move, so it makes a key that is the same on every try.
	key := fmt.Sprint("version-", g.Version)
	switch plays := best.ScrabblePlays.Nodes; {
	case len(plays) > 0:
		var tiles []TileInput
		for _, tile := range plays[0].Tiles {
			tiles = append(tiles, TileInput(tile))
		}
		_, err = playTiles(ctx, bot, g.Id, tiles, g.Version, key)
		return fmt.Sprintf("played %s for %d", plays[0].Words[0].Text, plays[0].Score), err
	case state.CanExchange:
		_, err = exchangeTiles(ctx, bot, g.Id, state.Rack, g.Version, key)
		return "exchanged", err
	default:
		_, err = passTurn(ctx, bot, g.Id, g.Version, key)
		return "passed", err
	}
}
