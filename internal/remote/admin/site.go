package admin

import (
	"net/url"
	"strings"

	"hhr/internal/remote/web"
)

// A Site is where the phone page is served.
type Site struct {
	URL     url.URL // for guests, with no path
	Bound   string  // the address that is listened on
	Warning string  // why no phone can reach it, if that is so
}

// Short returns the least that a guest must type.
func (s Site) Short() string {
	if s.URL.Scheme == "http" {
		return strings.TrimSuffix(s.URL.Host, ":80")
	}
	return s.URL.String()
}

// site says where the phone page is, if it is served.
func (p *Panel) site() (Site, bool) {
	if p.Site == nil {
		return Site{}, false
	}
	return p.Site()
}

// PhoneAddress returns the HOST:PORT that is listened on, or nothing if phones are not served.
func (p *Panel) PhoneAddress() string {
	site, _ := p.site()
	return site.Bound
}

// Link returns the address that lets a phone in, with the gate word if one is needed.
func (p *Panel) Link(site Site) string {
	if !p.NeedsWord() {
		return site.URL.String() + "/"
	}
	return site.URL.String() + web.GatePath(p.Gate().Word)
}
