package transport_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/servertest"
)

func withCallerMemory(bytes int) func(*servertest.Settings) {
	return func(s *servertest.Settings) {
		s.Memory = limit.Shares{Caller: bytes, Address: 1 << 30, Server: 1 << 30}
	}
}

func untilNothingIsHeld(t *testing.T, p *servertest.Parlor) {
	t.Helper()
	apitest.Eventually(t, "all memory to be given back", func() bool {
		return p.Node.Room.Held() == 0
	})
}

func limitOf(t *testing.T, err error) string {
	t.Helper()
	extensions := apitest.ExtensionsOf(t, err)
	return fmt.Sprint(extensions["code"], " ", extensions["limit"])
}

func TestAReplyThatTurnsOutTooLargeIsRefused(t *testing.T) {
	p := servertest.Once(t)
	// Its price takes each list for one of usual length, and each description for a short value.
	query := `{ __type(name: "Mutation") { fields { type { ofType { fields { ` + apitest.Numbered(900, "a%d: description") + "} } } } } }"
	response, err := p.Post(query, nil)
	apitest.Must(t, err)
	apitest.Same(t, "reply", fmt.Sprintf("%.300s", response.Body), `{"errors":[{"message":"The reply would cost more than 300000. Ask for less at once.",`+
		`"extensions":{"code":"LIMIT_EXCEEDED","limit":"replySize","reason":"BAD_REQUEST"}}]}`)
	untilNothingIsHeld(t, p)
}

func TestTypeNamesCountTowardAReply(t *testing.T) {
	p := servertest.Once(t, withCallerMemory(2<<20))
	wide := func(enum string) string {
		return `{ __type(name: "` + enum + `") { enumValues { ` + apitest.Numbered(600, "a%d: __typename") + "} } }"
	}
	p.Do(wide("Visibility"), nil, nil)
	apitest.Same(t, "refusal", limitOf(t, p.Try(wide("ErrorCode"), nil, nil)), "RATE_LIMITED memoryPerPlayer")
}

var manyBoards = "state { ... on Scrabble { " + apitest.Numbered(300, "b%d: board") + "} }"

func TestAMutationWhoseReplyIsAbandonedSaysThatItWasStored(t *testing.T) {
	p := servertest.Once(t, withCallerMemory(600<<10))
	guest := p.Guest()
	const create = "createGame(input: {kind: SCRABBLE})"
	err := guest.Try("mutation { one: "+create+" { id } two: "+create+" { "+manyBoards+" } three: "+create+" { id } }", nil, nil)
	apitest.Same(t, "extensions", apitest.DetailsOf(t, err), vars{"code": "UNAVAILABLE", "stored": []any{"one", "two"}})
	apitest.Same(t, "games", len(guest.ListIDs("mine: true")), 2)
	untilNothingIsHeld(t, p)
}

func TestAnEventWithoutRoomMakesItsClientReconnect(t *testing.T) {
	p := servertest.Once(t, withCallerMemory(600<<10))
	guest := p.Guest()
	id := guest.Create(vars{"kind": "SCRABBLE"}).ID
	socket := guest.Subscribe(`subscription { gameUpdated(id: "` + id + `") { ` + manyBoards + " } }")
	apitest.Same(t, "close code", socket.Closed(), 1013)
	untilNothingIsHeld(t, p)
}

func TestUnreadRepliesUseUpTheirCallersShareAndLeaveRoomForMoves(t *testing.T) {
	p := servertest.Once(t, withCallerMemory(16<<20), func(s *servertest.Settings) {
		s.Timing.Write, s.Timing.Heartbeat = time.Hour, time.Hour
	})
	large := "{ __schema { types { " + apitest.Numbered(100, "a%d: description") + "} } }"
	slow, classmate := p.Guest(), p.Guest()
	socket, id := slow.Connect(), 0
	// The system's buffers take the first few.
	apitest.Same(t, "limit", apitest.UntilLimited(t, func() error {
		id++
		socket.Send(fmt.Sprint(id), "subscribe", vars{"query": large})
		return slow.Try(large, nil, nil)
	}), "memoryPerPlayer")
	slow.Step(slow.Create(apitest.Hangman).ID)
	classmate.Do(large, nil, nil)
	apitest.Must(t, socket.CloseNow())
	untilNothingIsHeld(t, p)
}

func TestSubscriptionsOnManySocketsShareTheirCallersMemory(t *testing.T) {
	p := servertest.Once(t, withCallerMemory(2<<20))
	id := p.Create(apitest.Hangman).ID
	watch := func(name int) apitest.Socket {
		return p.Subscribe(fmt.Sprintf(`subscription s%d { gameUpdated(id: "%s") { %s } }`, name, id, apitest.Numbered(200, "a%d: id")))
	}
	untilRefused := func(name func(int) int) (opened int) {
		for ; opened < 100; opened++ {
			socket := watch(name(opened))
			defer socket.CloseNow() //nolint:errcheck // It may be closed already.
			if message, _ := socket.Receive(); !strings.Contains(string(message.Payload), `"a0"`) {
				break
			}
		}
		return opened
	}
	distinct := untilRefused(func(i int) int { return i })
	untilNothingIsHeld(t, p)
	same := untilRefused(func(int) int { return 0 })
	if distinct == 0 || same < 2*distinct || same == 100 {
		t.Errorf("%d fitted with a document each, and %d with one between them", distinct, same)
	}
	untilNothingIsHeld(t, p)
}

func TestAPlayersGamesAreCountedOnceForAllTheirFeeds(t *testing.T) {
	p := servertest.Once(t)
	guest := p.Guest()
	const games, feeds, gameBytes = 40, 3, 8 << 10
	socket := guest.Connect()
	for id := range feeds {
		socket.Send(fmt.Sprint(id), "subscribe", vars{"query": "subscription { myGamesUpdated { id } }"})
	}
	for range games {
		guest.Create(apitest.Hangman)
	}
	for range games * feeds {
		socket.Expect("next")
	}
	apitest.Eventually(t, "one copy of the games to be counted", func() bool { return p.Node.Room.Held()/(games*gameBytes) == 1 })
	apitest.Must(t, socket.CloseNow())
	untilNothingIsHeld(t, p)
	apitest.Same(t, "the metric", p.Metric("parlor_held_bytes"), 0)
}

func TestAnInvalidDocumentGetsOnlyItsFirstErrors(t *testing.T) {
	response, err := servertest.Once(t).Post("{ "+apitest.Numbered(500, "unknown%d")+"}", nil)
	apitest.Must(t, err)
	apitest.Same(t, "errors", strings.Count(string(response.Body), `"message"`), 20)
}
