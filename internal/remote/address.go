package remote

import (
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hhr/internal/remote/web"
)

const defaultPort = "2222"

// ListenAddress completes a port alone, or a host alone, for SSH.
func ListenAddress(typed string) string { return complete(typed, defaultPort) }

// WebAddress is ListenAddress for the phone page.
func WebAddress(typed string) string { return complete(typed, web.DefaultPort) }

func complete(typed, port string) string {
	if _, err := strconv.Atoi(typed); err == nil {
		return ":" + typed
	}
	if _, err := netip.ParseAddr(strings.Trim(typed, "[]")); err == nil || !strings.Contains(typed, ":") {
		return net.JoinHostPort(strings.Trim(typed, "[]"), port)
	}
	return typed
}

// sshCommand returns what a player on the same network types to get in.
func sshCommand(addr net.Addr) string {
	at := netip.MustParseAddrPort(addr.String())
	host := at.Addr().String()
	if at.Addr().IsUnspecified() {
		host = ownAddress()
	}
	if at.Port() == 22 {
		return "ssh " + host
	}
	return "ssh -p " + strconv.Itoa(int(at.Port())) + " " + host
}

// ownAddress returns this computer's address on the likeliest network, or else its name.
func ownAddress() string {
	if best, ok := likeliest(networks()); ok {
		return best.addr.String()
	}
	if name, err := os.Hostname(); err == nil {
		return name
	}
	return "localhost"
}

// A network is an IPv4 address of this computer's, on an interface that is running.
type network struct {
	name   string
	addr   netip.Addr
	tunnel bool
}

func networks() (found []network) {
	interfaces, _ := net.Interfaces() // the callers manage with none
	for _, in := range interfaces {
		if in.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := in.Addrs()
		for _, a := range addrs {
			prefix, err := netip.ParsePrefix(a.String())
			if err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				found = append(found, network{in.Name, prefix.Addr(), in.Flags&net.FlagPointToPoint != 0})
			}
		}
	}
	return found
}

// virtualName matches the interfaces of containers, virtual machines and VPNs, on Linux, macOS and Windows.
var virtualName = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|lx[cd]|incus|cni|podman|flannel|vmnet|vboxnet|` +
	`u?tun|tap|wg|zt|ppp|ipsec)|vpn|virtual|vmware|tailscale|zerotier|wireguard|nordlynx`)

// virtual reports whether a phone in the room could not be on the network.
func (n network) virtual() bool { return n.tunnel || virtualName.MatchString(n.name) }

// homeRanges are the private addresses, in the order in which home routers favour them.
var homeRanges = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"),
	netip.MustParsePrefix("10.0.0.0/8"),
	netip.MustParsePrefix("172.16.0.0/12"),
}

// rank is lower for a network that is likelier to be the home's.
func (n network) rank() int {
	i := slices.IndexFunc(homeRanges, func(p netip.Prefix) bool { return p.Contains(n.addr) })
	switch {
	case n.virtual():
		return len(homeRanges) + 1
	case i < 0:
		return len(homeRanges)
	}
	return i
}

func likeliest(all []network) (network, bool) {
	if len(all) == 0 {
		return network{}, false
	}
	return slices.MinFunc(all, func(a, b network) int { return a.rank() - b.rank() }), true
}
