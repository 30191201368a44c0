package store

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// applicationName is how a server shows in pg_stat_activity, unless its URL gives another.
const applicationName = "parlor"

// plainUserinfo matches a URL with at most one @ before its options, and none in an option's name.
// In any other, part of the password may be taken for the host or the database, which errors quote.
var plainUserinfo = regexp.MustCompile(`^\w+://([^@/?]*@)?[^@?]*(\?[^@&=]*(=[^&]*)?(&[^@&=]*(=[^&]*)?)*)?$`)

// postgresConfig reads a URL as libpq would.
func postgresConfig(database string) (*pgx.ConnConfig, error) {
	config, err := parseURL(database)
	if err == nil {
		config.ConnectTimeout = cmp.Or(config.ConnectTimeout, patience)
		err = applyLibpqOptions(&config.Config)
	}
	if err != nil {
		return nil, fmt.Errorf("the database URL is not valid: %w", err)
	}
	return config, nil
}

func parseURL(database string) (*pgx.ConnConfig, error) {
	if !plainUserinfo.MatchString(database) {
		return nil, errors.New("in a password, write @ as %40, / as %2F and ? as %3F")
	}
	config, err := pgx.ParseConfig(database)
	if err == nil && config.RuntimeParams["hostaddr"] != "" && strings.HasPrefix(config.Host, "/") {
		// With no host, pgx has chosen a Unix socket, and so no TLS.
		config, err = pgx.ParseConfig(strings.TrimSuffix(database, "&") + "&host=" + url.QueryEscape(config.RuntimeParams["hostaddr"]))
	}
	if cause, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		// pgx quotes the URL, and cannot always find the password in a malformed one.
		cause.ConnString = ""
		err = errors.New(strings.TrimPrefix(cause.Error(), "cannot parse ``: "))
	}
	return config, err
}

// libpqOptions is what pgx has left of a URL's options. It would send them all to the server as
// settings, and the server refuses those that are meant for the client.
type libpqOptions map[string]string

func (o libpqOptions) take(name string) string {
	defer delete(o, name)
	return o[name]
}

// idleOptions ask for nothing that is missing: GSSAPI and compression are never used, and every
// wait for the network is bounded by patience.
var idleOptions = []string{"gsslib", "gssdelegation", "sslcompression", "tcp_user_timeout"}

// missingFeatures has the options that pgx lacks, each with the values that leave its feature off.
var missingFeatures = map[string]struct {
	off    []string
	reason string
}{
	"gssencmode":          {[]string{"disable", "prefer"}, "Parlor has no GSSAPI encryption; use sslmode"},
	"load_balance_hosts":  {[]string{"disable"}, "Parlor tries the hosts in the order given"},
	"requiressl":          {[]string{"0"}, "use sslmode=require"},
	"requirepeer":         {nil, "Parlor cannot check who owns a socket"},
	"sslcrl":              {nil, "Parlor reads no lists of revoked certificates"},
	"sslcrldir":           {nil, "Parlor reads no lists of revoked certificates"},
	"sslkeylogfile":       {nil, "Parlor does not log TLS keys"},
	"scram_client_key":    {nil, "give the password"},
	"scram_server_key":    {nil, "give the password"},
	"oauth_issuer":        {nil, "Parlor has no OAuth"},
	"oauth_client_id":     {nil, "Parlor has no OAuth"},
	"oauth_client_secret": {nil, "Parlor has no OAuth"},
	"oauth_scope":         {nil, "Parlor has no OAuth"},
	"pool_max_conns":      {nil, "use --database-connections"},
}

func applyLibpqOptions(config *pgconn.Config) error {
	options := libpqOptions(config.RuntimeParams)
	for _, name := range idleOptions {
		delete(options, name)
	}
	for _, name := range slices.Sorted(maps.Keys(missingFeatures)) {
		if value, missing := options.take(name), missingFeatures[name]; value != "" && !slices.Contains(missing.off, value) {
			return fmt.Errorf("%s is not supported: %s", name, missing.reason)
		}
	}
	options["application_name"] = cmp.Or(options.take("application_name"), options.take("fallback_application_name"), applicationName)
	keepAlive, err := options.takeKeepAlive()
	dialer := &net.Dialer{Timeout: config.ConnectTimeout, KeepAlive: -1, KeepAliveConfig: keepAlive}
	config.DialFunc = dialer.DialContext
	return cmp.Or(err, options.takeHostAddress(config), options.takeTLSVersions(config))
}

// takeKeepAlive leaves a zero, which means the default, for each option that is missing.
func (o libpqOptions) takeKeepAlive() (config net.KeepAliveConfig, err error) {
	number := func(name, otherwise string) int {
		parsed, parseErr := strconv.ParseUint(cmp.Or(o.take(name), otherwise), 10, 31)
		if parseErr != nil {
			err = fmt.Errorf("%s must be a whole number", name)
		}
		return int(parsed)
	}
	config = net.KeepAliveConfig{
		Enable:   number("keepalives", "1") != 0,
		Idle:     time.Duration(number("keepalives_idle", "0")) * time.Second,
		Interval: time.Duration(number("keepalives_interval", "0")) * time.Second,
		Count:    number("keepalives_count", "0"),
	}
	return config, err
}

// takeHostAddress replaces the lookup alone, so that a certificate is still checked against the host's name.
func (o libpqOptions) takeHostAddress(config *pgconn.Config) error {
	address := o.take("hostaddr")
	if address == "" {
		return nil
	}
	otherHost := func(fallback *pgconn.FallbackConfig) bool { return fallback.Host != config.Host }
	if _, err := netip.ParseAddr(address); err != nil || slices.ContainsFunc(config.Fallbacks, otherHost) {
		return errors.New("hostaddr must be one IP address, for one host")
	}
	config.LookupFunc = func(context.Context, string) ([]string, error) { return []string{address}, nil }
	return nil
}

// tlsVersions has zero, which is Go's default, for a missing option.
var tlsVersions = map[string]uint16{
	"": 0, "tlsv1": tls.VersionTLS10, "tlsv1.1": tls.VersionTLS11, "tlsv1.2": tls.VersionTLS12, "tlsv1.3": tls.VersionTLS13,
}

func (o libpqOptions) takeTLSVersions(config *pgconn.Config) error {
	oldest, knownOldest := tlsVersions[strings.ToLower(o.take("ssl_min_protocol_version"))]
	newest, knownNewest := tlsVersions[strings.ToLower(o.take("ssl_max_protocol_version"))]
	if !knownOldest || !knownNewest {
		return errors.New("ssl_min_protocol_version and ssl_max_protocol_version take a version such as TLSv1.3")
	}
	for _, attempt := range append([]*pgconn.FallbackConfig{{TLSConfig: config.TLSConfig}}, config.Fallbacks...) {
		if attempt.TLSConfig != nil {
			attempt.TLSConfig.MinVersion, attempt.TLSConfig.MaxVersion = oldest, newest
		}
	}
	return nil
}
