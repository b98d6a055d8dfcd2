package races

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"hhr/internal/cli"
	"hhr/internal/remote"
	"hhr/internal/remote/admin"
	"hhr/internal/screen/marshall"
	"hhr/internal/text/locale"
)

// host plays the track, and serves it if asked, until the Marshall quits or a signal says to stop.
func (t *track) host(ctx context.Context) error {
	if t.listens() {
		// Caught to the end, so that a signal cannot cut the players' farewell short.
		signalled, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		ctx = signalled
		if err := t.openServer(); err != nil {
			return errors.Join(err, t.closeServer())
		}
	}
	if !t.unattended {
		err := t.onScreen(t.beginOnScreen)
		t.tellOfSettings()
		return errors.Join(err, t.closeServer())
	}
	err := t.begin()
	t.tellOfSettings()
	if err == nil {
		err = t.announce(t.Stdout, cli.IsTerminal(t.Stdout))
	}
	if err == nil {
		<-ctx.Done()
	}
	return errors.Join(err, t.closeServer())
}

// postTime is zero for a lone player, whom the computer Marshall waits for.
func (t *track) postTime() time.Duration {
	if !t.listens() {
		return 0
	}
	return time.Duration(t.post) * time.Second
}

// openServer opens the log and the logins, and listens wherever the flags say.
func (t *track) openServer() error {
	log, err := t.openLog()
	if err != nil {
		return err
	}
	t.office.LogTo(t.troubleLog(log))
	t.server, err = remote.Start(remote.Config{
		Listen: t.listen, Web: t.web, WebURL: t.public, PerAddress: t.perAddress, JoinsPerAddress: t.joins,
		Dir: t.dir, Office: t.office, People: t.people, Clubhouse: t.clubhouse(),
		Log: slog.New(log), Held: t.store.Held, Result: t.store.Reader().Result, BackUp: t.store.KeepLiveCopy,
	})
	return err
}

// servePhones is marshall.Options.ServePhones.
func (t *track) servePhones(address string) (marshall.Admin, error) {
	const sparePorts = 9
	if t.server == nil {
		if err := t.openServer(); err != nil {
			return nil, err
		}
	}
	if err := t.server.ServePhones(cmp.Or(address, t.phonesAt), sparePorts); err != nil {
		return nil, err
	}
	return t.server.Gatehouse, nil
}

// closePhones is marshall.Options.ClosePhones.
func (t *track) closePhones() (marshall.Admin, error) {
	server := t.server
	if t.listen != "" {
		return server.Gatehouse, server.ClosePhones()
	}
	t.server = nil
	return nil, server.Close()
}

// openLog returns the log, which it opens the first time, and gives to the diary.
func (t *track) openLog() (slog.Handler, error) {
	if t.logger != nil {
		return t.logger, nil
	}
	out := t.Stderr
	if !t.unattended {
		file, err := remote.OpenLog(t.dir)
		if err != nil {
			return nil, err
		}
		t.log, out = file, file
	}
	t.logger = slog.NewTextHandler(out, nil)
	t.diary.log.Store(slog.New(t.logger))
	return t.logger, nil
}

func (t *track) closeLog() error {
	if t.log == nil {
		return nil
	}
	return t.log.Close()
}

func (t *track) closeServer() error {
	if t.server == nil {
		return nil
	}
	return t.server.Close()
}

// troubleLog adds standard error to SSH.LOG, which a full disk stops too.
// A terminal is left alone, for the Marshall's screen is on it and shows the trouble.
func (t *track) troubleLog(log slog.Handler) *slog.Logger {
	if t.unattended || cli.IsTerminal(t.Stderr) {
		return slog.New(log)
	}
	return slog.New(slog.NewMultiHandler(log, slog.NewTextHandler(t.Stderr, nil)))
}

// announce says how to get in. The gate word goes only to a terminal, for any
// other output is likely to be a log.
func (t *track) announce(w io.Writer, terminal bool) error {
	panel := t.server.Gatehouse
	var lines []string
	if t.listen != "" {
		lines = append(lines, "To join:   "+panel.Command, "Host key:  "+panel.Fingerprint)
	}
	site, phones := panel.Site()
	if phones {
		lines = append(lines, "Phones:    "+site.URL.String())
	}
	word := panel.Word()
	if panel.NeedsWord() && !terminal {
		word = "on the last GATE line of LOGINS, in " + t.dir
	}
	lines = append(lines, "Gate word: "+word)
	if site.Warning != "" {
		lines = append(lines, site.Warning)
	}
	lines = append(lines, leagueLines(t.office.View(), t.office.Now())...)
	lines = append(lines, breedingLines(t.office.View())...)
	code := ""
	if phones && terminal {
		code = t.qrCode(panel.Link(site))
	}
	_, err := fmt.Fprint(w, strings.Join(lines, "\n"), "\n", code)
	return err
}

// qrCode returns a link's code for this terminal, or nothing if that cannot draw it.
func (t *track) qrCode(link string) string {
	code, err := admin.NewCode(link)
	charset := cmp.Or(locale.Charset(os.Getenv), "utf8")
	if err != nil || t.ASCII || charset != "utf8" {
		return ""
	}
	return code.Text(!t.Mono && os.Getenv("NO_COLOR") == "")
}
