package chat_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/chat"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMessagesAreStoredInOrderAndLeaveTheGameAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		g, players := p.Table(apitest.TicTacToe)
		first := send(players[0], g, "Good luck")
		send(players[1], g, "You too")
		apitest.Same(t, "the game", players[1].Game(g.ID), g)
		apitest.Finish(g, players...)
		send(players[0], g, "Good game")

		p.Stop()
		reader := players[1].At(servertest.Start(t, database).URL)
		wantChat(t, reader, g, "#1 seat 1: Good luck #2 seat 2: You too #3 seat 1: Good game")
		apitest.Same(t, "the first", messages(reader, g, "first: 1"), []message{first})
		apitest.Same(t, "a page", fmt.Sprint(messages(reader, g, "after: 1, first: 1")), "[#2 seat 2: You too]")
		for _, bad := range []string{"after: -1", "first: -1", "first: 101"} {
			apitest.Same(t, bad, reader.CodeOfQuery(fmt.Sprintf("{ messages(gameId: %q, %s) { text } }", g.ID, bad)), "INVALID_VALUE")
		}
	})
}

func TestTextIsKeptAsItIsOrRefused(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		kept := []string{
			"<b>'); DROP TABLE messages; --</b> \\u0000 %s $1", "two\n\n\tlines", "שלום\u200f! \u2068Ann\u2069", "e\u0301", "❤️",
			strings.Repeat("x", 500), strings.Repeat("👍🏽", 500), strings.Repeat("की", 500), strings.Repeat("a\n", 19) + "a",
		}
		for i, text := range kept {
			send(players[0], g, text)
			apitest.Same(t, "the text", messages(players[1], g, fmt.Sprint("after: ", i))[0].Text, text)
		}
		for _, text := range []string{
			"", " \n\t", "\u200b\u200f", "a\x00b", "\x1b[2J", "\u202etxet", strings.Repeat("x", 501), strings.Repeat("👍🏽", 501),
			strings.Repeat("a\n", 20) + "a", "a" + strings.Repeat("\u0301", 4000),
		} {
			apitest.Same(t, fmt.Sprintf("%.20q", text), codeOfSend(players[0], g, text, nil), "INVALID_VALUE")
		}
		tidied := send(players[0], g, " one\r\ntwo\u2028three\n")
		apitest.Same(t, "after the refusals", []any{tidied.Number, tidied.Text}, []any{len(kept) + 1, "one\ntwo\nthree"})
	})
}

func TestARetryCountsOnce(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		replies := apitest.Together(6, func(int) string {
			sent, err := trySend(players[0], g, "hello", "key")
			return fmt.Sprint(sent, sent.SentAt, err)
		})
		apitest.Same(t, "different replies", len(replies), 1)
		apitest.Same(t, "other words", codeOfSend(players[0], g, "goodbye", "key"), "IDEMPOTENCY_KEY_REUSED")
		apitest.Same(t, "a bad key", codeOfSend(players[0], g, "hello", "a\x00"), "INVALID_VALUE")
		apitest.Same(t, "another player's key", codeOfSend(players[1], g, "hi", "key"), "")
		wantChat(t, players[0], g, "#1 seat 1: hello #2 seat 2: hi")
		var keys []vars
		players[0].Do(fmt.Sprintf("{ messages(gameId: %q) { idempotencyKey } }", g.ID), nil, &keys)
		apitest.Same(t, "the keys that one player is shown", keys, []vars{{"idempotencyKey": "key"}, {"idempotencyKey": nil}})
	})
}

func TestSendingIsLimitedInRateButARetryIsAnswered(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	g, players := p.Table(apitest.TicTacToe)
	apitest.Same(t, "the first", codeOfSend(players[0], g, "hello", "key"), "")
	apitest.Same(t, "the limit", apitest.UntilLimited(t, func() error {
		_, err := trySend(players[0], g, "again", nil)
		return err
	}), "messagesPerPlayer")
	apitest.Same(t, "the retry", codeOfSend(players[0], g, "hello", "key"), "")
	apitest.Same(t, "the other player", codeOfSend(players[1], g, "hush", nil), "")
}

// fill stores more messages like the last, up to a number, and tells no subscriber.
func fill(p *servertest.Parlor, through int) {
	p.Write(func(ctx context.Context, tx *ent.Client) error {
		last := tx.Message.Query().Order(ent.Desc("id")).FirstX(ctx)
		err := tx.Message.MapCreateBulk(make([]int, through-last.Number), func(m *ent.MessageCreate, i int) {
			m.SetGameID(last.GameID).SetNumber(last.Number + 1 + i).SetSeat(last.Seat).SetSenderID(last.SenderID).SetText(last.Text).SetSentAt(last.SentAt)
		}).Exec(ctx)
		return errors.Join(err, tx.Chat.Update().SetLastNumber(through).Exec(ctx))
	})
}

func TestOnePlayerCannotUseUpAGamesRoom(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(apitest.TicTacToe)
	send(players[0], g, "hello")
	fill(p, 999)
	send(players[0], g, "the last")
	_, err := trySend(players[0], g, "one more", nil)
	apitest.Same(t, "the refusal", apitest.DetailsOf(t, err), apitest.OverLimit("messagesPerGame"))
	apitest.Same(t, "the other player's number", send(players[1], g, "my turn").Number, 1001)
}

func TestWhatIsRecordedWithAMessageSharesItsFate(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		ann := p.Guest()
		g := ann.Create(forFour)
		bob, cy := join(p.Guest(), g), join(p.Guest(), g)
		block(cy, ann, true)
		var recorded chat.Sent
		failure := errors.New("no room")
		service := chat.New(chat.Options{Store: p.Node.Store, Games: p.Node.Reader, Now: p.Node.Now, Recording: func(sent chat.Sent) store.Work {
			recorded = sent
			return func(context.Context, *ent.Client) error { return failure }
		}})
		caller, err := p.Node.Auth.Authenticate(t.Context(), ann.Token)
		apitest.Must(t, err)
		ctx := auth.WithCaller(t.Context(), caller)

		_, err = service.Send(ctx, g.ID, "lost", nil)
		apitest.Same(t, "the failure", errors.Is(err, failure), true)
		failure = nil
		_, err = service.Send(ctx, g.ID, "kept", nil)
		apitest.Must(t, err)
		wantChat(t, bob, g, "#1 seat 1: kept")
		apitest.Same(t, "what was recorded", []any{recorded.Number, recorded.Sender, recorded.Game.Facts().ID, recorded.ReaderIDs},
			[]any{1, caller.Player, g.ID, []string{idOf(bob)}})
	})
}

func TestAMessageDoesNotHoldUpAMove(t *testing.T) {
	t.Parallel()
	p := servertest.Start(t, storetest.Postgres(t))
	g, players := p.Table(apitest.TicTacToe)
	var moved error
	service := chat.New(chat.Options{Store: p.Node.Store, Games: p.Node.Reader, Now: p.Node.Now, Recording: func(chat.Sent) store.Work {
		// The message has taken all its locks, and keeps them until this move has been answered.
		_, moved = players[0].TryMutate("placeMark", apitest.Mark(g.ID, [2]int{1, 1}))
		return nil
	}})
	caller, err := p.Node.Auth.Authenticate(t.Context(), players[1].Token)
	apitest.Must(t, err)
	_, err = service.Send(auth.WithCaller(t.Context(), caller), g.ID, "hello", nil)
	apitest.Must(t, errors.Join(err, moved))
	apitest.Same(t, "the version", players[0].Game(g.ID).Version, g.Version+1)
}

func TestAServerWithoutChatRefusesItAndKeepsWhatWasSaid(t *testing.T) {
	t.Parallel()
	database := storetest.SQLite(t)
	on, off := servertest.Start(t, database), servertest.Start(t, database, func(s *servertest.Settings) { s.NoChat = true })
	g, players := on.Table(apitest.TicTacToe)
	send(players[0], g, "hello")
	for p, want := range map[*servertest.Parlor]bool{on: true, off: false} {
		var server struct{ HasChat bool }
		p.Do("{ server { hasChat } }", nil, &server)
		apitest.Same(t, "hasChat", server.HasChat, want)
	}
	wantRefused(t, "a player", players[1].At(off.URL), g, "FORBIDDEN")
	apitest.Same(t, "unread", unread(players[1].At(off.URL)), []unreadChat{})
	wantChat(t, players[1], g, "#1 seat 1: hello")
}
