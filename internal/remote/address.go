package remote

import (
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"
)

const defaultPort = "2222"

// ListenAddress completes a port alone, or a host alone.
func ListenAddress(typed string) string {
	if _, err := strconv.Atoi(typed); err == nil {
		return ":" + typed
	}
	if _, err := netip.ParseAddr(strings.Trim(typed, "[]")); err == nil || !strings.Contains(typed, ":") {
		return net.JoinHostPort(strings.Trim(typed, "[]"), defaultPort)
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

// ownAddress returns this computer's address on the first network that is
// running, or else its name.
func ownAddress() string {
	interfaces, _ := net.Interfaces() // without them, the name will do
	for _, in := range interfaces {
		if in.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := in.Addrs()
		for _, a := range addrs {
			if n, ok := a.(*net.IPNet); ok && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
				return n.IP.String()
			}
		}
	}
	if name, err := os.Hostname(); err == nil {
		return name
	}
	return "localhost"
}
