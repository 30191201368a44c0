package chat_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

type (
	vars   = apitest.Vars
	game   = apitest.Game
	client = apitest.Client
)

var forFour = vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN", "HUMAN"}}

type message struct {
	Number, Seat int
	Sender       struct{ ID string }
	Text, SentAt string
}

const messageFields = "{ number seat sender { id } text sentAt }"

func (m message) String() string { return fmt.Sprintf("#%d seat %d: %s", m.Number, m.Seat, m.Text) }

func trySend(c client, g game, text string, key any) (sent message, err error) {
	err = c.Try(`mutation ($id: ID!, $text: String!, $key: String) { sendMessage(gameId: $id, text: $text, idempotencyKey: $key) `+messageFields+` }`,
		vars{"id": g.ID, "text": text, "key": key}, &sent)
	return sent, err
}

func codeOfSend(c client, g game, text string, key any) string {
	_, err := trySend(c, g, text, key)
	return apitest.Code(err)
}

func send(c client, g game, text string) message {
	c.TB.Helper()
	sent, err := trySend(c, g, text, nil)
	apitest.Must(c.TB, err)
	return sent
}

func messages(c client, g game, arguments string) (found []message) {
	c.TB.Helper()
	c.Do(fmt.Sprintf("{ messages(gameId: %q %s) %s }", g.ID, arguments, messageFields), nil, &found)
	return found
}

func wantChat(t *testing.T, c client, g game, want string) {
	t.Helper()
	apitest.Same(t, "the chat", fmt.Sprint(messages(c, g, "")), "["+want+"]")
}

func follow(c client, g game, after int) apitest.Socket {
	return c.Subscribe(fmt.Sprintf("subscription { messageSent(gameId: %q, after: %d) %s }", g.ID, after, messageFields))
}

func next(stream apitest.Socket) (m message) {
	stream.Next(&m)
	return m
}

// refusals returns the code with which each way into a chat is refused.
func refusals(c client, g game) map[string]int {
	var ignored message
	codes := map[string]int{}
	for _, code := range []string{
		codeOfSend(c, g, "hello", nil),
		c.CodeOfQuery(fmt.Sprintf("{ messages(gameId: %q) { text } }", g.ID)),
		c.CodeOfQuery(fmt.Sprintf("mutation { markMessagesRead(gameId: %q, through: 1) }", g.ID)),
		apitest.Code(follow(c, g, 0).Expect("next").Into(&ignored)),
	} {
		codes[code]++
	}
	return codes
}

func wantRefused(t *testing.T, who string, c client, g game, code string) {
	t.Helper()
	apitest.Same(t, who, refusals(c, g), map[string]int{code: 4})
}

func markRead(c client, g game, through int) (mark int) {
	c.TB.Helper()
	c.Do(fmt.Sprintf("mutation { markMessagesRead(gameId: %q, through: %d) }", g.ID, through), nil, &mark)
	return mark
}

type unreadChat struct {
	gameID        string
	count, latest int
}

const unreadFields = "{ gameId count latest { number } }"

func (u *unreadChat) UnmarshalJSON(data []byte) error {
	var fields struct {
		GameID string
		Count  int
		Latest message
	}
	err := json.Unmarshal(data, &fields)
	*u = unreadChat{fields.GameID, fields.Count, fields.Latest.Number}
	return err
}

func unread(c client) (chats []unreadChat) {
	c.TB.Helper()
	c.Do("{ unreadChats "+unreadFields+" }", nil, &chats)
	return chats
}

// followUnread returns a way to wait until a subscription to the unread marks shows these.
func followUnread(c client) func(...unreadChat) {
	stream := c.Subscribe("subscription { unreadChatsUpdated " + unreadFields + " }")
	return func(want ...unreadChat) {
		c.TB.Helper()
		for {
			var got []unreadChat
			if stream.Next(&got); fmt.Sprint(got) == fmt.Sprint(want) {
				return
			}
		}
	}
}

func idOf(c client) string {
	var me struct{ ID string }
	c.Do("{ me { id } }", nil, &me)
	return me.ID
}

func block(c, other client, blocked bool) {
	c.TB.Helper()
	c.Do(fmt.Sprintf("mutation { blockPlayer(id: %q, blocked: %t) }", idOf(other), blocked), nil, new(bool))
}

func join(c client, g game) client {
	c.TB.Helper()
	c.Mutate("joinGame", apitest.On(g))
	return c
}
