package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
)

// adapter is one address of a network interface.
type adapter struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// adapters asks the system, and sends nothing. In a container it finds none, since phones reach that by its host's address.
func adapters() (found []adapter) {
	for _, sign := range []string{"/.dockerenv", "/run/.containerenv"} {
		if _, err := os.Stat(sign); err == nil {
			return nil
		}
	}
	interfaces, _ := net.Interfaces() // Without them there is only less to print.
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, adapter{each.Name, each.Flags, prefix.Addr()})
			}
		}
	}
	return found
}

// virtual matches the interfaces of containers, virtual machines and VPNs, which no phone is on.
var virtual = regexp.MustCompile(`^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|incusbr|podman|cni|flannel|bridge\d|u?tun|tap|wg|tailscale|zt)`)

// likeliest has the ranges that routers hand out, in order.
var likeliest = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("172.16.0.0/12"),
	netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0"),
}

// nearbyURLs returns where other devices can open a server that listens on an address, the likeliest first.
func nearbyURLs(listening netip.AddrPort, basePath string, candidates []adapter) (urls []string) {
	var addresses []netip.Addr
	for _, a := range candidates {
		const working = net.FlagUp | net.FlagRunning
		local := a.flags&(working|net.FlagPointToPoint) == working && !virtual.MatchString(a.name)
		if a.address.IsGlobalUnicast() && (a.address == listening.Addr().Unmap() || local && listening.Addr().Unmap().IsUnspecified()) {
			addresses = append(addresses, a.address)
		}
	}
	rank := func(address netip.Addr) int {
		return slices.IndexFunc(likeliest, func(within netip.Prefix) bool { return within.Contains(address) })
	}
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	for i, address := range addresses {
		// An interface has many IPv6 addresses, and nobody wants to type one.
		if i == 0 || address.Is4() {
			urls = append(urls, fmt.Sprintf("http://%s%s/", netip.AddrPortFrom(address, listening.Port()), basePath))
		}
	}
	return urls
}

// announceNearby tells the host what to open on a phone. A public URL is known to work, so it wins over any guess.
func (c serveCommand) announceNearby(log *slog.Logger, listening netip.AddrPort, candidates []adapter, publicURL, basePath string) {
	if c.Public.Domain != "" || listening.Addr().IsLoopback() {
		return
	}
	urls := []string{publicURL}
	if publicURL == "" {
		if urls = nearbyURLs(listening, basePath, candidates); len(urls) == 0 {
			return
		}
	}
	log.Info("other devices can connect", "urls", urls)
	if c.LogFormat != "text" {
		return
	}
	fmt.Println("On a phone on the same network, open", urls[0])
	for _, other := range urls[1:] {
		fmt.Println("If it is on another of this machine's networks, open", other)
	}
	printQR(urls[0])
}
