package process

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestCommandsRunAPrivateServerAndAreLogged(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database, "--private")
		printed := regexp.MustCompile(`(?s)Invitation (\w+) .*/join#(\w+)`).FindStringSubmatch(run(t, database, "invite", "--uses=2", "--note=Class 4"))
		id, entering := printed[1], `signInAsGuest(name: "Troll", invitation: "`+printed[2]+`")`
		member := s.Session(entering)
		wantText(t, run(t, database, "invitations", "list"), id+"  1     2", `"Class 4"`)
		run(t, database, "invitations", "withdraw", id)
		apitest.Same(t, "after the withdrawal", s.CodeOfSession(entering), "INVITATION_REQUIRED")

		game := member.Create(apitest.Vars{"kind": "TIC_TAC_TOE"})
		run(t, database, "users", "rename", member.Player.ID, "Sam")
		wantText(t, run(t, database, "games", "list"), game.ID, `"Sam"`)
		run(t, database, "games", "remove", game.ID)
		wantText(t, refused(t, database, "games", "remove", game.ID), "no game")

		member.SignUp("ada")
		run(t, database, "users", "promote", "ada")
		wantText(t, refused(t, database, "users", "demote", "ada"), "no host")
		run(t, database, "users", "demote", "ada", "--force")
		run(t, database, "backup", filepath.Join(t.TempDir(), "copy.db"))
		wantText(t, run(t, database, "figures"), "Players: 1")

		logged := regexp.MustCompile(`command +(\w+)`).FindAllStringSubmatch(run(t, database, "log"), -1)
		var kinds []string
		for _, line := range logged {
			kinds = append(kinds, line[1])
		}
		apitest.Same(t, "log", strings.Join(kinds, " "), "BACKED_UP DEMOTED PROMOTED REMOVED_GAME RENAMED WITHDREW_INVITATION INVITED")
	})
}
