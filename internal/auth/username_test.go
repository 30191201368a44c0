package auth_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func signUp(username string) string {
	return fmt.Sprintf(`signUp(username: "%s", password: %q)`, username, apitest.Password)
}

const cyrillicCoco = "\u0421\u043e\u0441\u043e"

func TestOfLookAlikesThatSignUpAtOnceOneGetsIn(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		callers, usernames := []apitest.Client{p.Client, p.Guest(), p.Client, p.Guest()}, []string{"Coco", cyrillicCoco, "C0co", "coc0"}
		codes := apitest.Together(len(callers), func(i int) string { return callers[i].CodeOfSession(signUp(usernames[i])) })
		apitest.Same(t, "codes", codes, map[string]int{"": 1, "NAME_TAKEN": 3})
		apitest.Same(t, "mixed scripts", p.CodeOfSession(signUp("M\u0430ple")), "INVALID_VALUE")
	})
}

func TestOlderAccountsThatLookAlikeKeepWorkingAndAdmitNoThird(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		older := []string{"Coco", "C\u043eco", "Coco\u3164"}
		for i, username := range older {
			p.SignUp(fmt.Sprint("user", i))
			p.Write(func(ctx context.Context, tx *ent.Client) error {
				return tx.Player.Update().Where(player.Name(fmt.Sprint("user", i))).
					SetName(username).SetUsernameKey(names.Fold(username)).ClearLikeness().Exec(ctx)
			})
		}
		p.Stop()
		p = servertest.Start(t, database)
		for _, username := range older {
			apitest.Same(t, "a new look-alike", p.CodeOfSession(signUp(cyrillicCoco)), "NAME_TAKEN")
			var me struct{ Name string }
			account := p.Session(apitest.SignIn(username+"\u200f", apitest.Password))
			account.Do("{ me { name } }", nil, &me)
			apitest.Same(t, "name", me.Name, username)
			account.Do(fmt.Sprintf("mutation { deleteAccount(password: %q) }", apitest.Password), nil, nil)
		}
		apitest.Same(t, "once all are gone", p.CodeOfSession(signUp(cyrillicCoco)), "")
	})
}
