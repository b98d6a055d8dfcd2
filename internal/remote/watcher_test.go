package remote

import (
	"net/netip"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
)

func TestWatchWithTheWordAndThenJoin(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	word := r.Gatehouse.Gate().Word
	term := r.user("amy").screen()
	term.WaitFor("WELCOME")
	term.Send("wcarrots\r")
	term.WaitFor("is not the gate word")
	term.Send("\x15" + word + "\r")
	term.WaitFor("TODAY'S PROGRAM")
	must.Do(t, r.Gatehouse.Say("for players only"))
	r.openBetting(false)
	term.WaitFor("The windows are open")
	if got := r.Gatehouse.Attendance(); got != "0 connected, 0 ready, 1 watching" {
		t.Error(got)
	}
	if out := term.Output(); strings.Contains(out, word) || strings.Contains(out, "players only") {
		t.Error("the watcher was shown the gate word, or the chat")
	}

	term.Send("j")
	term.WaitFor("Your tag")
	term.Send(ptytest.Esc)
	term.WaitFor("WELCOME")
	term.Send("w")
	term.WaitFor("The windows are open")
	term.Send("j")
	term.WaitFor("Your tag")
	term.Send("amy\r\r")
	term.WaitFor("You have $1,000,000")
	if got := r.Gatehouse.Attendance(); got != "1 connected, 0 ready" {
		t.Error(got)
	}
}

func TestWatchersEndWithTheirWordOrABan(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	bob := r.player("BOB")
	stranger := r.keyless("tv").screen("play", "--watch", "--gate", r.Gatehouse.Gate().Word)
	player := bob.screen("play", "--watch")
	stranger.WaitFor("Almanac")
	player.WaitFor("Almanac")

	must.Do(t, r.Gatehouse.ChangeWord())
	stranger.WaitFor("has changed the gate word")
	r.openBetting(false)
	player.WaitFor("The windows are open")

	stranger = r.keyless("tv").screen("play", "--watch", "--gate", r.Gatehouse.Gate().Word)
	stranger.WaitFor("Almanac")
	must.Do(t, r.Gatehouse.Ban("BOB", true))
	stranger.WaitFor("has barred your address")
	player.WaitFor("has banned you")
	bob.screen("play", "--watch").WaitFor("has banned you")
}

func TestWatchersAreLimited(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	from := func(n int) auth.Watcher {
		addr := netip.AddrFrom4([4]byte{192, 0, 2, byte(n)})
		return auth.Watcher{Caller: auth.Caller{From: netip.PrefixFrom(addr, 32)}}
	}
	refused := func(w auth.Watcher, want string) {
		t.Helper()
		if _, err := r.auth.AdmitWatcher(w); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	var leave func()
	for n := range auth.MaxWatchers {
		leave = must.Get(r.auth.AdmitWatcher(from(n / auth.MaxWatchersFrom)))
		if n == auth.MaxWatchersFrom {
			refused(from(0), "8 watchers from one address")
		}
	}
	refused(from(255), "the limit is 1000 watchers")
	leave()
	must.Get(r.auth.AdmitWatcher(from(255)))
	must.Get(r.auth.AdmitWatcher(auth.Watcher{Marshall: true}))
}
