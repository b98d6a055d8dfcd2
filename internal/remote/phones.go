package remote

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"sync"
	"time"

	"hhr/internal/remote/admin"
	"hhr/internal/remote/web"
)

// siteLife is how long the page's address is taken on trust. The computer may join the Wi-Fi at any time.
const siteLife = 3 * time.Second

// phones is the phone page, which may begin to be served while sessions are running.
type phones struct {
	mu     sync.Mutex
	server *web.Server // nil until then
	bound  netip.AddrPort
	site   admin.Site
	found  time.Time // when site was worked out
}

// ServePhones serves the phone page at HOST:PORT or, failing that, on one of
// so many spare ports after it. It does nothing if the page is served already.
func (s *Server) ServePhones(address string, spare int) error {
	p := &s.phones
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.server != nil {
		return nil
	}
	l, err := listenNear(address, spare)
	if err != nil {
		return err
	}
	s.config.Log.Info("serving phones", "address", l.Addr())
	p.bound = netip.MustParseAddrPort(l.Addr().String())
	p.server = web.Serve(l, web.Config{
		Auth: s.auth, Public: s.config.WebURL, PerAddress: s.config.PerAddress, Log: s.config.Log,
		Result: s.config.Result,
	})
	return nil
}

func listenNear(address string, spare int) (net.Listener, error) {
	l, refusal := net.Listen("tcp", address)
	if refusal == nil || spare == 0 {
		return l, refusal
	}
	host, port, splitErr := net.SplitHostPort(address)
	first, portErr := strconv.Atoi(port)
	if errors.Join(splitErr, portErr) != nil {
		return nil, refusal
	}
	last := min(first+spare, math.MaxUint16)
	for next := first + 1; next <= last; next++ {
		l, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(next)))
		if err == nil {
			return l, nil
		}
	}
	return nil, fmt.Errorf("no port from %d to %d can be had (%w)", first, last, refusal)
}

// ClosePhones stops serving the phone page, if it is served. ServePhones can begin again.
func (s *Server) ClosePhones() error {
	p := &s.phones
	p.mu.Lock()
	server := p.server
	p.server, p.site, p.found = nil, admin.Site{}, time.Time{}
	p.mu.Unlock()
	if server == nil {
		return nil
	}
	return server.Close()
}

// site says where the phone page is, if it is served.
func (s *Server) site() (admin.Site, bool) {
	p := &s.phones
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.server != nil && time.Since(p.found) > siteLife {
		p.site, p.found = siteOf(p.bound, s.config.WebURL, networks()), time.Now()
	}
	return p.site, p.server != nil
}

// siteOf works out where guests find a page, on a computer that is on some networks. Public may be nil.
func siteOf(bound netip.AddrPort, public *url.URL, all []network) admin.Site {
	site := admin.Site{Bound: bound.String()}
	host := bound.Addr()
	if host.IsUnspecified() {
		site.Bound = fmt.Sprint(":", bound.Port())
	}
	home, ok := likeliest(all)
	switch {
	case public != nil:
		site.URL = *public
		return site
	case host.IsLoopback():
		site.Warning = "No phone can reach that address. Give --web a port alone."
	case !host.IsUnspecified():
	case ok && !home.virtual():
		host = home.addr
	default:
		host = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		site.Warning = "This computer is on no home network. Put it on the Wi-Fi."
	}
	site.URL = url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, bound.Port()).String()}
	return site
}
