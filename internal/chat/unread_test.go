package chat_test

import (
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestUnreadMarksAgreeAcrossDevicesAndCoverFinishedGames(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		over, players := p.Table(apitest.TicTacToe)
		ann, bob := players[0], players[1]
		apitest.Finish(over, ann, bob)
		running := ann.Create(apitest.TicTacToe)
		apitest.Same(t, "the mark in an empty chat", markRead(join(bob, running), running, 5), 0)
		otherDevice := followUnread(bob)
		otherDevice()

		send(ann, running, "One")
		send(bob, running, "His own")
		send(ann, running, "Two")
		p.Wait(servertest.Day)
		send(ann, over, "Good game")
		otherDevice(unreadChat{over.ID, 1, 1}, unreadChat{running.ID, 2, 3})

		apitest.Same(t, "marks", []int{markRead(bob, running, 2), markRead(bob, running, 1), markRead(bob, over, 99)}, []int{2, 2, 1})
		otherDevice(unreadChat{running.ID, 1, 3})
		for number, want := range map[int]bool{1: true, 3: false} {
			text, err := p.Node.Chat.UnreadText(t.Context(), running.ID, idOf(bob), number)
			apitest.Same(t, "having read it", []any{text == "", err}, []any{want, nil})
		}
		markRead(bob, running, 3)
		otherDevice()
		send(ann, over, "Again?")
		otherDevice(unreadChat{over.ID, 1, 2})
		apitest.Same(t, "Ann's marks", unread(ann), []unreadChat{{running.ID, 1, 2}})
	})
}

func TestAMessageThatArrivesWhileMarkingStaysUnread(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		send(players[0], g, "hello")
		for number := 1; number <= 15; number++ {
			apitest.Together(2, func(i int) string {
				if i == 0 {
					markRead(players[1], g, number)
					return ""
				}
				return codeOfSend(players[0], g, "more", nil)
			})
			apitest.Same(t, "unread", unread(players[1]), []unreadChat{{g.ID, 1, number + 1}})
		}
	})
}
