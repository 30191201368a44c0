package host_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

type member struct {
	Player   apitest.Player
	PlayedAt *time.Time
}

func members(host client, arguments string) (found []member) {
	host.TB.Helper()
	host.Do("{ hostMembers("+arguments+") { player { id name isGuest } playedAt } }", nil, &found)
	return found
}

func TestAHostFindsPeopleAndWhenTheyPlayed(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ada := promotedAda(t, p)
		p.Wait(time.Second)
		elodie := p.Named("Élodie")
		p.Wait(time.Second)
		percent := p.Named("100%")
		for arguments, want := range map[string]string{
			"first: 2": "100% Élodie", "offset: 2": "ada", "first: 0": "", `search: "ÉLO"`: "Élodie", `search: "élo"`: "Élodie",
			`search: "%"`: "100%", `search: "\u0000"`: "", fmt.Sprintf("search: %q", ada.Player.ID): "ada",
		} {
			var names []string
			for _, found := range members(ada, arguments) {
				names = append(names, found.Player.Name)
			}
			apitest.Same(t, arguments, strings.Join(names, " "), want)
		}

		played := func() *time.Time { return members(ada, `search: "lodie"`)[0].PlayedAt }
		apitest.Same(t, "before any game", played(), nil)
		game := elodie.Against(vars{"kind": "TIC_TAC_TOE"}, percent)
		begun := played()
		p.Wait(time.Minute)
		elodie.Mutate("resign", apitest.On(game))
		if ended := played(); begun == nil || ended == nil || ended.Sub(*begun) < time.Minute {
			t.Errorf("begun at %v, ended at %v", begun, ended)
		}
	})
}

func TestAHostRenamesLinksAndRemovesAndItIsLogged(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ada, bob, guest := promotedAda(t, p), p.SignUp("bob"), p.Named(`x" host=bob`)
		rename := func(who client, name string) string {
			return outcome(ada, "renamePlayer(id: %q, name: %q) { id }", who.Player.ID, name)
		}
		got := []string{rename(bob, "ADA"), rename(bob, "two words"), rename(guest, ""), rename(bob, "rob"), rename(guest, "Sam")}
		apitest.Same(t, "renames", got, []string{"NAME_TAKEN", "INVALID_VALUE", "INVALID_VALUE", "", ""})
		apitest.Same(t, "under the new username", p.Session(apitest.SignIn("rob", apitest.Password)).Player.ID, bob.Player.ID)

		var link struct{ Code string }
		ada.Do(`mutation ($id: ID!) { createSignInLink(playerId: $id) { code } }`, vars{"id": guest.Player.ID}, &link)
		apitest.Same(t, "linked as", p.Session(fmt.Sprintf("signInWithLink(code: %q)", link.Code)).Player.Name, "Sam")
		apitest.Same(t, "what the guest sees", actions(guest, "hostActionsOnMe"), []string{"ada|MADE_LINK|Sam|", `ada|RENAMED|x" host=bob|Sam`})

		socket := guest.Connect()
		apitest.Same(t, "removing", outcome(ada, "removePlayer(id: %q)", guest.Player.ID), "")
		apitest.Same(t, "the socket's close", socket.Closed(), 4403)
		apitest.Same(t, "removing again", outcome(ada, "removePlayer(id: %q)", guest.Player.ID), "INVALID_VALUE")
		apitest.Same(t, "log", actions(ada, "hostLog"), []string{
			"ada|REMOVED_PLAYER|Sam|", "ada|MADE_LINK|Sam|", `ada|RENAMED|x" host=bob|Sam`, "ada|RENAMED|bob|rob", "|PROMOTED|ada|",
		})
		if log := p.Log.String(); !strings.Contains(log, `action=RENAMED host=ada subject="x\" host=bob" newName=Sam`) || strings.Contains(log, link.Code) {
			t.Errorf("the server's log: %s", log)
		}
	})
}

func TestAHostRemovesOpenGamesAndScores(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ada, sam := promotedAda(t, p), p.Named("Sam")
		open := sam.Create(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}, "visibility": "UNLISTED"})
		running := sam.Against(vars{"kind": "TIC_TAC_TOE"}, p.Guest())
		type openGame struct {
			ID    string
			Names []string
		}
		var games []openGame
		ada.Do("{ hostGames { id names } }", nil, &games)
		apitest.Same(t, "games", games, []openGame{{open.ID, []string{"Sam"}}})
		apitest.Same(t, "a running game", outcome(ada, "removeOpenGame(id: %q)", running.ID), "FORBIDDEN")
		apitest.Same(t, "an open game", outcome(ada, "removeOpenGame(id: %q)", open.ID), "")
		apitest.Same(t, "what is left", []string{sam.Game(open.ID).ID, sam.Game(running.ID).ID}, []string{"", running.ID})

		_, err := sam.Submit(apitest.Finish(sam.Create(vars{"kind": "HANGMAN"}), sam), "Rude")
		apitest.Must(t, err)
		var scores []struct{ ID string }
		ada.Do(`{ hostScores(search: "rud") { id } }`, nil, &scores)
		apitest.Same(t, "a score", outcome(ada, "removeScore(id: %q)", scores[0].ID), "")
		apitest.Same(t, "top scores", p.TopScores("kind: HANGMAN"), nil)
		apitest.Same(t, "log", actions(ada, "hostLog(first: 2)"), []string{"ada|REMOVED_SCORE|Rude|", "ada|REMOVED_GAME|Sam|"})
	})
}

func TestTheLastHostStays(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ada, bob := promotedAda(t, p), p.SignUp("bob")
		const stepDown, leave = "setHost(playerId: %q, isHost: false)", "deleteAccount(password: %q)"
		got := []string{
			outcome(ada, stepDown, ada.Player.ID), outcome(ada, leave, apitest.Password), outcome(ada, "removePlayer(id: %q)", ada.Player.ID),
			outcome(ada, "setHost(playerId: %q)", p.Guest().Player.ID), outcome(ada, "setHost(playerId: %q)", bob.Player.ID),
		}
		apitest.Same(t, "outcomes", got, []string{"FORBIDDEN", "FORBIDDEN", "FORBIDDEN", "FORBIDDEN", ""})
		hosts := []client{ada, bob}
		together := apitest.Together(2, func(i int) string { return outcome(hosts[i], stepDown, hosts[i].Player.ID) })
		apitest.Same(t, "stepping down together", together, map[string]int{"": 1, "FORBIDDEN": 1})
	})
}

func TestAHostDownloadsABackupOnce(t *testing.T) {
	t.Parallel()
	database := storetest.SQLite(t)
	p := servertest.Start(t, database, private)
	ada := firstHost(t, p)
	code, _ := invite(ada, "days: 1")
	apitest.Same(t, "a wrong password", outcome(ada, `createBackupLink(password: "guess") { path }`), "INVALID_VALUE")
	newLink := func() string {
		var link struct{ Path string }
		ada.Do(`mutation ($password: String!) { createBackupLink(password: $password) { path } }`, vars{"password": apitest.Password}, &link)
		return "/" + link.Path
	}
	fetch := func(method, path string) apitest.Response {
		response, err := p.HTTP(method, path, "")
		apitest.Must(t, err)
		return response
	}
	link := newLink()
	apitest.Same(t, "a look, and a guess", []int{fetch("HEAD", link).Status, fetch("GET", link+"a").Status}, []int{200, 401})
	backup := fetch("GET", link)
	if strings.Contains(string(backup.Body), code) {
		t.Error("the backup holds an invitation's code")
	}
	copied := filepath.Join(t.TempDir(), "copy.db")
	apitest.Must(t, os.WriteFile(copied, backup.Body, 0o600))
	apitest.Same(t, "a host in the copy", isHost(ada.At(servertest.Start(t, copied, private).URL)), true)
	apitest.Same(t, "log", actions(ada, "hostLog(first: 1)"), []string{"ada|BACKED_UP||"})
	apitest.Eventually(t, "the server's copy to go", func() bool {
		left, err := filepath.Glob(database + ".*")
		return err == nil && left == nil
	})

	apitest.Same(t, "again", fetch("GET", link).Status, 401)
	link = newLink()
	p.Wait(6 * time.Minute)
	apitest.Same(t, "too late", fetch("GET", link).Status, 401)
	link = newLink()
	apitest.Must(t, p.Node.Host.CommandLine().Demote(t.Context(), ada.Player.ID, true))
	apitest.Same(t, "no longer a host", fetch("GET", link).Status, 403)
}
