package remote

import (
	"net/netip"
	"net/url"
	"strings"
	"testing"
)

func TestWhereGuestsFindThePage(t *testing.T) {
	on := func(name, addr string) network { return network{name: name, addr: netip.MustParseAddr(addr)} }
	docker, wifi := on("docker0", "172.17.0.1"), on("wlan0", "10.0.0.7")
	vpn := network{"corp", netip.MustParseAddr("192.168.9.2"), true}
	for _, tt := range []struct {
		bound         string
		public        *url.URL
		networks      []network
		want, warning string
	}{
		{"[::]:1989", nil, []network{docker, vpn, on("virbr0", "192.168.122.1"), wifi}, "10.0.0.7:1989", ""},
		{"[::]:80", nil, []network{on("eth0", "203.0.113.5"), wifi, on("en0", "192.168.1.2")}, "192.168.1.2", ""},
		{"[::]:1", nil, []network{on("vEthernet (WSL)", "192.168.7.1"), on("Wi-Fi", "172.20.1.1")}, "172.20.1.1:1", ""},
		{"0.0.0.0:1", nil, []network{docker, on("tailscale0", "100.64.0.1")}, "127.0.0.1:1", "no home network"},
		{"[::]:1", nil, nil, "127.0.0.1:1", "no home network"},
		{"172.17.0.1:1", nil, []network{docker, wifi}, "172.17.0.1:1", ""},
		{"[::1]:1", nil, []network{wifi}, "[::1]:1", "No phone can reach"},
		{"127.0.0.1:1", &url.URL{Scheme: "https", Host: "example.org"}, nil, "https://example.org", ""},
	} {
		site := siteOf(netip.MustParseAddrPort(tt.bound), tt.public, tt.networks)
		warned := strings.Contains(site.Warning, tt.warning) && (site.Warning == "") == (tt.warning == "")
		if site.Short() != tt.want || !warned {
			t.Errorf("%s on %v is at %s, with the warning %q", tt.bound, tt.networks, site.Short(), site.Warning)
		}
	}
}
