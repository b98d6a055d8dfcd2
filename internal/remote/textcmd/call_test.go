package textcmd

import (
	"log/slog"
	"net/netip"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

// A liveCall is one Call that gives line after line, as the prompt's does.
type liveCall struct {
	*Call
	t *testing.T
}

// callAt opens a track, and calls it as a stranger.
func callAt(t *testing.T, k *meettest.Track, mode game.Mode) liveCall {
	t.Helper()
	log := slog.New(slog.DiscardHandler)
	o := officetest.Open(t, k.State, office.Options{Mode: mode})
	book := must.Get(logins.Open(disk.At(t.TempDir()), nil, log))
	service := auth.New(o, presence.NewTracker(o, 0), book, 1, log)
	from := auth.Caller{From: netip.MustParsePrefix("192.0.2.1/32"), Key: "SHA256:" + strings.Repeat("k", 43)}
	return liveCall{&Call{Auth: service, Caller: from, Result: k.Result, Context: t.Context()}, t}
}

// as makes the caller a player, and the Marshall.
func (c liveCall) as(tag engine.Tag) liveCall {
	code := must.Get(c.admin().NewCode(string(tag)))
	p := must.Get(c.Auth.Link(c.Caller, code, ""))
	c.Grant, c.Marshall = must.Get(c.Auth.Admit(c.Caller, p, presence.Visitor{})), true
	c.t.Cleanup(c.Grant.Visit.Leave)
	return c
}

func (c liveCall) give(line string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	c.Streams = cli.Streams{Stdout: &out, Stderr: &errs}
	code = c.Run(line)
	return code, out.String(), errs.String()
}

// get returns the answer to a line that must succeed.
func (c liveCall) get(line string) string {
	c.t.Helper()
	code, stdout, stderr := c.give(line)
	if code != 0 || stderr != "" {
		c.t.Errorf("%s: exit %d, and %q", line, code, stderr)
	}
	return stdout
}

// says wants an exit code, and a text in the answer or, for a failure, in the message alone.
func (c liveCall) says(line string, code int, want string) {
	c.t.Helper()
	got, said, other := c.give(line)
	if code != 0 {
		said, other = other, said
	}
	if got != code || !strings.Contains(said, want) || other != "" {
		c.t.Errorf("%s: exit %d, %q and %q; want exit %d and %q", line, got, said, other, code, want)
	}
}
