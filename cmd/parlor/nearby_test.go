package main

import (
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestPhonesAreGivenTheLikeliestAddress(t *testing.T) {
	const working = net.FlagUp | net.FlagRunning
	on := func(name string, flags net.Flags, address string) adapter {
		return adapter{name, flags, netip.MustParseAddr(address)}
	}
	useless := []adapter{
		on("lo", working|net.FlagLoopback, "127.0.0.1"), on("docker0", working, "172.17.0.1"), on("virbr0", working, "192.168.122.1"),
		on("office", working|net.FlagPointToPoint, "10.8.0.2"), on("eth1", net.FlagUp, "192.168.7.2"),
		on("eth2", working, "169.254.3.4"), on("wlan0", working, "fe80::1"),
	}
	onlyIPv6 := slices.Concat(useless, []adapter{on("wlan0", working, "2001:db8::5"), on("wlan0", working, "2001:db8::6")})
	laptop := slices.Concat(onlyIPv6, []adapter{on("eth0", working, "10.1.2.3"), on("wlan0", working, "192.168.1.20")})
	for _, c := range []struct {
		listening, basePath string
		adapters            []adapter
		want                []string
	}{
		{"[::]:8080", "", laptop, []string{"http://192.168.1.20:8080/", "http://10.1.2.3:8080/"}},
		{"10.1.2.3:80", "/games", laptop, []string{"http://10.1.2.3:80/games/"}},
		{"[::]:8080", "", onlyIPv6, []string{"http://[2001:db8::5]:8080/"}},
		{"0.0.0.0:8080", "", useless, nil},
		{"127.0.0.1:8080", "", laptop, nil},
	} {
		if got := nearbyURLs(netip.MustParseAddrPort(c.listening), c.basePath, c.adapters); !slices.Equal(got, c.want) {
			t.Errorf("listening on %s gives %q, not %q", c.listening, got, c.want)
		}
	}
}

func TestOutputToAFileGetsNoQRCode(t *testing.T) {
	wifi := []adapter{{"wlan0", net.FlagUp | net.FlagRunning, netip.MustParseAddr("192.168.1.20")}}
	const url = "http://192.168.1.20:8080/"
	defer func(terminal *os.File) { os.Stdout = terminal }(os.Stdout)
	for format, want := range map[string]string{"text": "On a phone on the same network, open " + url + "\n", "json": ""} {
		file, err := os.Create(filepath.Join(t.TempDir(), "output"))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		os.Stdout = file
		var log strings.Builder
		serveCommand{LogFormat: format}.announceNearby(slog.New(slog.NewJSONHandler(&log, nil)), netip.MustParseAddrPort("[::]:8080"), wifi, "", "")
		if printed, err := os.ReadFile(file.Name()); err != nil || string(printed) != want || !strings.Contains(log.String(), url) {
			t.Errorf("with a %s log, it printed %q and logged %q (%v)", format, printed, log.String(), err)
		}
	}
}
