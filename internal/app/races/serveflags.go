package races

import (
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/remote"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/sshd"
	"hhr/internal/remote/web"
)

// The limits of --post-time, in seconds.
const (
	minPostTime = 1
	maxPostTime = 3600
)

// maxWebURL is the longest --web-url. With a gate word, it makes the largest QR code that fits the screen.
const maxWebURL = 80

// serving holds the flags that have to do with remote players.
type serving struct {
	listen, web       string // each empty if it is not to be served
	webURL            string
	open, unattended  bool
	perAddress, joins int
	post              int

	public *url.URL // webURL, once it has been checked
}

func (s *serving) declare(fs *pflag.FlagSet) {
	fs.StringVar(&s.listen, "listen", "", "also serve players over SSH at `ADDR`, such as :2222")
	fs.StringVar(&s.web, "web", "", "also serve a page for phones at `ADDR`, such as :"+web.DefaultPort)
	fs.StringVar(&s.webURL, "web-url", "", "send phones to `URL`, a name or a proxy in front of --web")
	fs.BoolVar(&s.open, "open", false, "let anyone join, with no gate word")
	fs.IntVar(&s.perAddress, "per-address", sshd.DefaultLimits.PerAddress,
		"take `N` connections at once from one address")
	fs.IntVar(&s.joins, "joins-per-address", auth.DefaultJoins, "open `N` accounts an hour for one address")
	fs.BoolVar(&s.unattended, "unattended", false, "let the computer run the track, with no terminal")
	fs.IntVar(&s.post, "post-time", 120, "have `SECONDS` between races run by the computer")
}

func (s *serving) listens() bool { return s.listen != "" || s.web != "" }

// check returns a usage error if the flags in fs make no sense together.
func (s *serving) check(fs *pflag.FlagSet) error {
	const example = "as in --listen :2222 or --web :" + web.DefaultPort
	switch {
	case !s.listens() && (s.unattended || fs.Changed("post-time")):
		return cli.Usagef("--unattended and --post-time are for a track that listens, %s", example)
	case s.post < minPostTime || s.post > maxPostTime:
		return cli.Usagef("--post-time is from %d to %d seconds", minPostTime, maxPostTime)
	}
	for _, name := range []string{"open", "per-address", "joins-per-address"} {
		if fs.Changed(name) && !s.listens() {
			return cli.Usagef("--%s needs an address to listen on, %s", name, example)
		}
	}
	most := sshd.DefaultLimits.Connections
	if min(s.perAddress, s.joins) < 1 || max(s.perAddress, s.joins) > most {
		return cli.Usagef("--per-address and --joins-per-address are from 1 to %d", most)
	}
	if err := checkAddress(fs, "listen", s.listen, remote.ListenAddress); err != nil {
		return err
	}
	if err := checkAddress(fs, "web", s.web, remote.WebAddress); err != nil {
		return err
	}
	return s.checkWebURL(fs)
}

// checkAddress checks a flag that says where to listen. Complete fills in what was not typed.
func checkAddress(fs *pflag.FlagSet, flag, typed string, complete func(string) string) error {
	_, port, splitErr := net.SplitHostPort(complete(typed))
	_, portErr := strconv.ParseUint(port, 10, 16)
	switch {
	case !fs.Changed(flag):
		return nil
	case typed == "":
		return cli.Usagef("--%s needs an address to listen on, as in --%[1]s :%s", flag, port)
	case fs.Changed("game") || fs.Changed("replay"):
		return cli.Usagef("--%s does not go with --game or --replay", flag)
	case splitErr != nil || portErr != nil:
		return cli.Usagef("--%s %s: give a port from 0 to 65535, a host, or HOST:PORT", flag, typed)
	}
	return nil
}

func (s *serving) checkWebURL(fs *pflag.FlagSet) (err error) {
	if !fs.Changed("web-url") {
		return nil
	}
	if s.web == "" {
		return cli.Usagef("--web-url needs a page to stand in front of, as in --web :%s", web.DefaultPort)
	}
	s.public, err = parseWebURL(s.webURL)
	if err != nil {
		return cli.Usagef("--web-url: %w", err)
	}
	return nil
}

// parseWebURL returns an address as a browser would write it: in small letters, and without the usual port.
func parseWebURL(typed string) (*url.URL, error) {
	u, err := url.Parse(strings.ToLower(typed))
	usualPorts := map[string]string{"http": ":80", "https": ":443"}
	switch {
	case len(typed) > maxWebURL:
		return nil, errors.New("the limit is " + strconv.Itoa(maxWebURL) + " characters")
	case err != nil || usualPorts[u.Scheme] == "" || u.Hostname() == "":
		return nil, errors.New("give http:// or https:// and a host, as in https://races.example.org")
	case u.User != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New("give only the host and its port: the page cannot be served under a path")
	case strings.ContainsFunc(u.Host, func(r rune) bool { return r > '~' }):
		return nil, errors.New("write the host in ASCII, in its xn-- form")
	}
	if _, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && err != nil {
		return nil, errors.New("a port is at most 65535")
	}
	host := strings.TrimSuffix(strings.TrimSuffix(u.Host, usualPorts[u.Scheme]), ":")
	return &url.URL{Scheme: u.Scheme, Host: host}, nil
}
