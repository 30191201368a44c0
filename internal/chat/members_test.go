package chat_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestAChatIsForThoseWhoHaveTakenASeat(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann, bob := p.Guest(), p.SignUp("bob")
		g := ann.Create(vars{"kind": "TIC_TAC_TOE", "invite": []string{idOf(bob)}})
		send(ann, g, "Come and play")
		wantRefused(t, "without a token", p.Client, g, "UNAUTHENTICATED")
		wantRefused(t, "a spectator", p.Guest(), g, "FORBIDDEN")
		wantRefused(t, "at an open table", ann, p.Create(apitest.TicTacToe), "FORBIDDEN")
		wantRefused(t, "no such game", ann, game{ID: "nowhere"}, "GAME_NOT_FOUND")
		wantRefused(t, "only invited", bob, g, "FORBIDDEN")

		waitFor := followUnread(bob)
		waitFor()
		wantChat(t, join(bob, g), g, "#1 seat 1: Come and play")
		waitFor(unreadChat{g.ID, 1, 1})
	})
}

func TestWhoeverLeavesTakesTheirWordsAndANewcomerReadsOnFromThere(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann := p.Guest()
		g := ann.Create(forFour)
		bob := join(p.Guest(), g)
		send(ann, g, "For Bob")
		send(bob, g, "Must go")
		stream := follow(bob, g, 1)
		next(stream)
		bob.Mutate("leaveGame", apitest.On(g))
		stream.Expect("complete")
		wantRefused(t, "who left", bob, g, "FORBIDDEN")
		apitest.Same(t, "unread", [][]unreadChat{unread(ann), unread(bob)}, [][]unreadChat{{}, {}})

		send(ann, g, "Anyone?")
		stranger := join(p.Guest(), g)
		send(stranger, g, "Me")
		wantChat(t, ann, g, "#1 seat 1: For Bob #3 seat 1: Anyone? #4 seat 2: Me")
		wantChat(t, stranger, g, "#3 seat 1: Anyone? #4 seat 2: Me")
		apitest.Same(t, "the stranger's first event", next(follow(stranger, g, 0)).Number, 3)
		apitest.Same(t, "the stranger's unread", unread(stranger), []unreadChat{{g.ID, 1, 3}})
	})
}

func TestWhoeverSitsDownDuringTheFirstMessageReadsIt(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann, bob := p.Guest(), p.Guest()
		for range 10 {
			g := ann.Create(apitest.TicTacToe)
			apitest.Same(t, "refusals", apitest.Together(2, func(i int) string {
				if i == 0 {
					return bob.CodeOf("joinGame", apitest.On(g))
				}
				return codeOfSend(ann, g, "hello", nil)
			}), map[string]int{"": 2})
			wantChat(t, bob, g, "#1 seat 1: hello")
		}
	})
}

func TestMessagesGoWithTheirGameOrTheirSender(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		send(players[0], g, "Stays")
		send(players[1], g, "Goes")
		waitFor := followUnread(players[0])
		waitFor(unreadChat{g.ID, 1, 2})
		players[1].Do(`mutation { deleteAccount(password: "") }`, nil, new(any))
		waitFor()
		send(players[0], g, "Alone")
		wantChat(t, players[0], g, "#1 seat 1: Stays #3 seat 1: Alone")

		stream := follow(players[0], g, 1)
		next(stream)
		apitest.Same(t, "deleting", players[0].DeleteGame(g), "")
		stream.Expect("complete")
		ctx, db := t.Context(), p.Node.Store.Read
		apitest.Same(t, "rows left", db.Message.Query().CountX(ctx)+db.Chat.Query().CountX(ctx)+db.ChatMember.Query().CountX(ctx), 0)
	})
}

func TestAGuestsMessagesAndMarksFollowThemIntoTheirAccount(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		account := p.SignUp("omar")
		g, players := p.Table(apitest.TicTacToe)
		guest, other := players[0], players[1]
		send(guest, g, "Mine")
		markRead(guest, g, send(other, g, "Read").Number)
		send(other, g, "Unread")
		shared := guest.Create(apitest.TicTacToe)
		for _, c := range []client{guest, join(account, shared)} {
			apitest.Same(t, "one key for both", codeOfSend(c, shared, "Me", "key"), "")
		}
		waitFor := followUnread(account)
		waitFor(unreadChat{shared.ID, 1, 1})

		guest.Session(fmt.Sprintf("signIn(username: %q, password: %q, keepGuestGames: true)", "omar", apitest.Password))
		waitFor(unreadChat{g.ID, 1, 3})
		wantChat(t, account, g, "#1 seat 1: Mine #2 seat 2: Read #3 seat 2: Unread")
		apitest.Same(t, "the sender", messages(other, g, "")[0].Sender.ID, idOf(account))
		wantChat(t, account, shared, "#1 seat 1: Me #2 seat 2: Me")
	})
}

func TestABlockedPlayerIsNeitherShownNorCounted(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann := p.Guest()
		g := ann.Create(forFour)
		pest, cy := join(p.Guest(), g), join(p.Guest(), g)
		send(pest, g, "Before")
		waitFor := followUnread(ann)
		waitFor(unreadChat{g.ID, 1, 1})
		block(ann, pest, true)
		waitFor()

		stream := follow(ann, g, 0)
		send(pest, g, "After")
		send(cy, g, "Hello")
		apitest.Same(t, "the first event", next(stream).Text, "Hello")
		waitFor(unreadChat{g.ID, 1, 3})
		apitest.Same(t, "a full page", fmt.Sprint(messages(ann, g, "first: 1")), "[#3 seat 3: Hello]")
		apitest.Same(t, "what another player reads", len(messages(cy, g, "")), 3)
		block(ann, pest, false)
		waitFor(unreadChat{g.ID, 3, 3})
	})
}
