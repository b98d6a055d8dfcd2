package textcmd

import (
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/store"
)

func check[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// FuzzRun gives any line as a player who is also the Marshall. Whatever it is, the
// answer is plain text, and a failure comes with a reason.
func FuzzRun(f *testing.F) {
	for _, cmd := range commands() {
		f.Add(cmd.name)
		f.Add(cmd.name + " --help")
		f.Add(cmd.name + " AMY \x1b[2J")
	}
	f.Add("bet x $2 3 w --race=1")
	f.Add("print register --class 100-200 --owner \x9b")
	f.Add("keys drop 99999999999999999999")

	state := check(starter.Track())
	state.Horses = state.Horses.Select(func(h engine.Horse) bool { return h.Class <= 400 })
	o := check(office.Open(check(store.InMemory(state)), office.Options{}))
	crew, book := bots.Start(o, bots.Options{}), check(logins.Open(filepath.Join(f.TempDir(), "LOGINS")))
	f.Cleanup(func() {
		crew.Stop()
		check(0, o.Close())
		check(0, book.Close())
	})
	h, marshall := presence.New(o, crew), o.Client(game.Marshall)
	for _, c := range []game.Command{game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}}, game.CloseEntries{RoundOut: true}, game.OpenBetting{}} {
		check(marshall.Do(c))
	}

	f.Fuzz(func(t *testing.T, line string) {
		d := auth.New(o, h, book, 1, slog.New(slog.DiscardHandler)) // afresh, so that no limit is reached
		_ = auth.Admin{Service: d}.Pardon("AMY")                    // in case an earlier line banned her
		amy, _ := d.Proved("AMY")
		pass := check(d.Admit(auth.Caller{}, amy, presence.Visitor{Screen: true}))
		defer pass.Seat.Leave()
		var out, errs strings.Builder
		call := &Call{Streams: cli.Streams{Stdin: strings.NewReader(""), Stdout: &out, Stderr: &errs}, Door: d, Pass: pass, Marshall: true, PTY: true}
		code := call.Run(line)
		if (code == 0) != (errs.Len() == 0) {
			t.Errorf("exit %d came with %q", code, &errs)
		}
		if strings.ContainsFunc(out.String()+errs.String(), func(r rune) bool { return r < ' ' && r != '\r' && r != '\n' || r >= 0x7f && r < 0xa0 }) {
			t.Errorf("controls in %q and %q", &out, &errs)
		}
	})
}
