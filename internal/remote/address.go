package remote

import (
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/sshd"
)

const defaultPort = "2222"

// Flags are what the command line says about serving.
type Flags struct {
	Listen          string // empty for no server
	Open            bool   // passed on in the office's Mode, where auth reads it
	PerAddress      int
	JoinsPerAddress int
}

// Declare declares the flags.
func (f *Flags) Declare(fs *pflag.FlagSet) {
	fs.StringVar(&f.Listen, "listen", "", "also serve players over SSH at `ADDR`, such as :2222")
	fs.BoolVar(&f.Open, "open", false, "let anyone join, with no gate word")
	fs.IntVar(&f.PerAddress, "per-address", sshd.DefaultLimits.PerAddress,
		"take `N` connections at once from one address")
	fs.IntVar(&f.JoinsPerAddress, "joins-per-address", auth.DefaultJoins, "open `N` accounts an hour for one address")
}

// Check returns a usage error if the flags in fs make no sense together.
func (f *Flags) Check(fs *pflag.FlagSet) error {
	for _, name := range []string{"listen", "open", "per-address", "joins-per-address"} {
		if fs.Changed(name) && f.Listen == "" {
			return cli.Usagef("--%s needs an address to listen on, as in --listen :%s", name, defaultPort)
		}
	}
	most := sshd.DefaultLimits.Connections
	if min(f.PerAddress, f.JoinsPerAddress) < 1 || max(f.PerAddress, f.JoinsPerAddress) > most {
		return cli.Usagef("--per-address and --joins-per-address are from 1 to %d", most)
	}
	if f.Listen == "" {
		return nil
	}
	_, port, err := net.SplitHostPort(listenAddress(f.Listen))
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return cli.Usagef("--listen %s: give a port from 0 to 65535, a host, or HOST:PORT", f.Listen)
	}
	return nil
}

// listenAddress completes a port alone, or a host alone.
func listenAddress(typed string) string {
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
