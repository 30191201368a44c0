package main

import (
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
)

// Tests may run as root, whom no port is refused.
func TestAForbiddenPortSaysHowToAllowIt(t *testing.T) {
	err := explainListening("--listen-https", &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)})
	if !strings.Contains(err.Error(), "setcap") {
		t.Error(err)
	}
}

func TestADomainImpliesThePublicURL(t *testing.T) {
	for flags, want := range map[public]string{
		{Domain: "Games.example.org"}: "https://games.example.org/",
		{Domain: "games.example.org", PublicURL: "https://games.example.org:8443"}: "https://games.example.org:8443/",
	} {
		if got, err := flags.address(); got != want {
			t.Errorf("%v gives %q (%v)", flags, got, err)
		}
	}
}
