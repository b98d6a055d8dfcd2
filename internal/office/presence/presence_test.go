package presence

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/bots"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func check[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// inHall runs a test in the hall of an unattended track, on a clock of its own.
func inHall(t *testing.T, test func(*testing.T, *Hall)) {
	synctest.Test(t, func(t *testing.T) {
		o := officetest.Open(t, meettest.New(t).State, office.Options{Mode: game.Mode{Unattended: true}})
		crew := bots.Start(o, bots.Options{PostTime: 2 * time.Hour})
		test(t, New(o, crew))
		crew.Stop()
	})
}

func TestTheTrackRunsOnlyWhileSomebodyIsThere(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		wantPaused := func(want bool, when string) {
			t.Helper()
			synctest.Wait()
			if got := h.office.View().Paused; got != want {
				t.Errorf("%s, paused is %v", when, got)
			}
		}
		wantPaused(true, "with nobody there")
		seat := check(h.Enter(Visitor{Tag: "AMY", Screen: true}))
		wantPaused(false, "with a screen open")
		seat.Leave()
		wantPaused(true, "once it has closed")

		check(h.Enter(Visitor{Tag: "AMY"})).Leave()
		time.Sleep(Linger - time.Second)
		check(h.Enter(Visitor{Tag: "AMY"})).Leave()
		time.Sleep(Linger - time.Second)
		wantPaused(false, "soon after a one-line command")
		time.Sleep(time.Second)
		wantPaused(true, "long after it")
	})
}

func TestRemoveEndsEverySession(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		why, ended := errors.New("out"), 0
		visitor := Visitor{Tag: "AMY", End: func(err error) {
			if errors.Is(err, why) {
				ended++
			}
		}}
		var seats []*Seat
		for range MaxSeats {
			seats = append(seats, check(h.Enter(visitor)))
		}
		if _, err := h.Enter(visitor); err == nil {
			t.Error("a seat was given over the limit")
		}
		h.Remove("AMY", why)
		for _, s := range seats {
			s.Leave()
		}
		if present, _ := h.Attendance(); ended != MaxSeats || present != 0 || len(h.Everyone()) != 0 {
			t.Errorf("%d sessions ended, and %d players remain", ended, present)
		}
	})
}

func TestChatIsSafeAndBounded(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		seat := check(h.Enter(Visitor{Tag: "AMY", Screen: true}))
		check(0, seat.Say(" “Go”\x1b[2J\r\n on "))
		first := h.Chat()
		for _, text := range []string{"", "\x07", strings.Repeat("x", MaxChat+1)} {
			if seat.Say(text) == nil {
				t.Errorf("%q was taken", text)
			}
		}
		for i := range keptLines {
			check(0, h.Announce(fmt.Sprint(i)))
		}
		if all := h.Chat(); first[0].Text != `"Go"[2J on` || len(all) != keptLines || all[0].Text != "0" {
			t.Errorf("the first line was %q, and the chat is now %v", first[0].Text, all)
		}
	})
}
