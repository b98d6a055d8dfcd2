package remote

import (
	"context"
	"io"
	"net/netip"
	"strings"
	"testing"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/auth"
)

// A bufferLink is a Link with no network under it.
type bufferLink struct {
	io.Reader
	lockedBuffer
	ctx context.Context
	end context.CancelCauseFunc
}

func (l *bufferLink) Stderr() io.Writer                   { return l }
func (l *bufferLink) Context() context.Context            { return l.ctx }
func (l *bufferLink) End(cause error)                     { l.end(cause) }
func (l *bufferLink) Admit()                              {}
func (l *bufferLink) Answers(time.Duration) bool          { return true }
func (l *bufferLink) Window() (cols, rows int)            { return 80, 25 }
func (l *bufferLink) OnResize(_, _ int, _ func(_, _ int)) {}

func TestASessionNeedsNoSSH(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	amy := auth.Caller{From: netip.MustParsePrefix("127.0.0.1/32"), Key: "SHA256:amy"}
	for _, step := range []struct {
		request Request
		code    int
		want    string
	}{
		{Request{Caller: amy, Command: "join AMY Amy"}, 0, "Welcome"},
		{Request{Caller: amy, Command: "balance"}, 0, "Cash"},
		{Request{Caller: amy}, 2, "the screen needs a terminal"},
	} {
		link := &bufferLink{Reader: strings.NewReader("")}
		link.ctx, link.end = context.WithCancelCause(t.Context())
		code := r.Serve(link, step.request)
		if code != step.code || !strings.Contains(link.String(), step.want) {
			t.Errorf("%q gave %d, %q; want %d, %q", step.request.Command, code, link.String(), step.code, step.want)
		}
	}
}
