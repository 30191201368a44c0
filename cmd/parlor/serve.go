package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/server/transport"
	"github.com/parlor/parlor/internal/store"
)

const defaultListen = "127.0.0.1:8080"

type serveCommand struct {
	Listen         string     `default:"${listen}" env:"PARLOR_LISTEN" help:"The address to serve on. Use :8080 to let other devices in. With a domain it has only the health checks and metrics." placeholder:"HOST:PORT"`
	Public         public     `embed:""`
	HTTPS          httpsFlags `embed:""`
	Words          wordFlags  `embed:""`
	Private        bool       `env:"PARLOR_PRIVATE" help:"Let in only the invited."`
	Chat           bool       `default:"true" env:"PARLOR_CHAT" help:"Let the players of a game send each other messages. Turn off with --chat=false."`
	RateLimits     bool       `default:"true" env:"PARLOR_RATE_LIMITS" help:"Limit requests and sockets for each caller. Turn off with --rate-limits=false."`
	CORSOrigins    []string   `env:"PARLOR_CORS_ORIGINS" help:"Other origins whose pages may call the API." name:"cors-origins" placeholder:"ORIGIN"`
	BasePath       string     `env:"PARLOR_BASE_PATH" help:"The path that a reverse proxy serves Parlor under, such as /games." placeholder:"PATH"`
	TrustedProxies []string   `env:"PARLOR_TRUSTED_PROXIES" help:"Addresses or ranges of proxies whose X-Forwarded-For is believed." placeholder:"CIDR"`
	PushServices   string     `default:"${pushServices}" env:"PARLOR_PUSH_SERVICES" help:"The only origins that alerts are sent to. The default has those of Chrome, Firefox, Safari and Edge, and --push-services= turns alerts off." placeholder:"ORIGINS"`
	Connections    int        `default:"${connections}" env:"PARLOR_DATABASE_CONNECTIONS" help:"The most connections to open to PostgreSQL." name:"database-connections"`
	LogFormat      string     `default:"text" enum:"text,json" env:"PARLOR_LOG_FORMAT" help:"How to write the log: text or json."`
}

func (c serveCommand) Run(ctx context.Context, shared database) (err error) {
	config, err := c.serverConfig()
	if err != nil {
		return err
	}
	if c.Connections < store.MinConnections {
		return fmt.Errorf("--database-connections: it must be at least %d, since one only listens for other nodes", store.MinConnections)
	}
	publicURL, err := c.Public.address()
	if err != nil {
		return err
	}
	pushServices, err := push.ParseServices(c.PushServices)
	if err != nil {
		return fmt.Errorf("--push-services: %w", err)
	}
	location, err := shared.location()
	if err != nil {
		return err
	}
	log := c.logger()
	wordFiles, err := c.Words.read()
	if err != nil {
		return err
	}
	// The port comes first, so that a second server fails before it touches the database.
	ports, err := c.openPorts(ctx)
	if err != nil {
		return err
	}
	defer ports.close()
	n, err := node.Open(ctx, node.Config{
		Database: location, Connections: c.Connections, WordFiles: wordFiles, PublicURL: publicURL, PushServices: pushServices,
		RateLimits: c.RateLimits, NoChat: !c.Chat, Private: c.Private, Log: log, Now: time.Now,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, n.Close()) }()
	if err := ports.certify(ctx, n); err != nil {
		return err
	}
	if len(wordFiles) > 0 {
		debug.FreeOSMemory() // The files are in the database now.
	}
	vacancy, err := n.Host.OfferHosting(ctx)
	if err != nil {
		return err
	}
	go node.PaceCollector(ctx)
	node.AddSpareThreads()
	n.Metrics.ReportVersion(currentVersion())

	// Only a wait for a certificate is logged before this, so a start that fails prints only its cause.
	c.announceDatabase(ctx, log, location, n.Store.IsNew)
	for _, file := range wordFiles {
		log.Info("read the word list", "file", file.Path, "report", file.Report)
		if file.Warning != "" {
			log.Warn("much of a word list was skipped", "file", file.Path, "detail", file.Warning)
		}
	}
	address := ports.address(publicURL, config.BasePath)
	c.announceVacancy(log, vacancy, cmp.Or(publicURL, address))
	log.Info("serving", "address", address, "version", currentVersion())
	if c.LogFormat == "text" {
		fmt.Println("Parlor is ready at", address)
	}
	c.announceNearby(log, ports.main.Addr().(*net.TCPAddr).AddrPort(), adapters(), publicURL, config.BasePath)
	return ports.serve(ctx, server.New(n, config), publicURL)
}

// announceDatabase lets a host see at once that they have started in the wrong folder, or without their variable.
func (c serveCommand) announceDatabase(ctx context.Context, log *slog.Logger, location string, isNew bool) {
	name, age := store.Describe(location), "existing"
	if isNew {
		age = "new and empty"
	}
	log.Info("opened the database", "database", name, "new", isNew)
	if c.LogFormat == "text" {
		fmt.Printf("Database: %s (%s)\n", name, age)
	}
	if news := cmp.Or(movedAway(location), noteMove(ctx, location)); news != "" {
		log.Warn("games have moved to PostgreSQL", "detail", news)
	}
}

// browsable turns "every interface" into an address that a browser can open.
func browsable(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", tcp.Port)
	}
	return address.String()
}

func (c serveCommand) logger() *slog.Logger {
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}

var basePathPattern = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func (c serveCommand) serverConfig() (server.Config, error) {
	config := server.Config{BasePath: strings.TrimSuffix("/"+strings.Trim(c.BasePath, "/"), "/"), Timing: transport.DefaultTiming}
	if !basePathPattern.MatchString(config.BasePath) {
		return config, fmt.Errorf("--base-path: %q is not a plain path such as /games", c.BasePath)
	}
	for _, given := range c.CORSOrigins {
		origin := strings.TrimSuffix(strings.TrimSpace(given), "/")
		if parsed, err := url.Parse(origin); origin != "*" && (err != nil || parsed.Host == "" || parsed.Scheme == "" || parsed.Path != "") {
			return config, fmt.Errorf("--cors-origins: %q is not an origin such as https://club.example", given)
		}
		config.CORSOrigins = append(config.CORSOrigins, origin)
	}
	for _, given := range c.TrustedProxies {
		proxy, err := parseRange(strings.TrimSpace(given))
		if err != nil {
			return config, fmt.Errorf("--trusted-proxies: %q is not an address or a range such as 10.0.0.0/8", given)
		}
		config.TrustedProxies = append(config.TrustedProxies, proxy)
	}
	return config, nil
}

func parseRange(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Prefix(address.BitLen())
	}
	return netip.ParsePrefix(text)
}
