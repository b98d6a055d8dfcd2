package textcmd

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/bots"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
)

var operator = caller{marshall: true}

// unattended opens a track that runs itself. In a bubble it is midnight on Saturday 1 January 2000.
func unattended(t *testing.T, posts ...string) track {
	t.Helper()
	o := officetest.Open(t, meettest.Thinned(t, 4), office.Options{Mode: game.Mode{Unattended: true}})
	if len(posts) > 0 {
		must.Get(o.Client(game.Marshall).Do(game.SetCalendar{Calendar: meettest.Calendar(1, posts...)}))
	}
	people := presence.NewTracker(o, time.Minute)
	t.Cleanup(bots.Play(o, people.Readiness, 0))
	book := must.Get(logins.Open(disk.At(t.TempDir()), nil, slog.New(slog.DiscardHandler)))
	return track{office: o, presence: people, logins: book}
}

func TestMessageOfTheDay(t *testing.T) {
	tr := newTrack(t)
	tr.expect(t, operator, "motd", 0, "There is no message")
	tr.expect(t, operator, "motd It is -5 at the 100% track", 0, "Posted: It is -5 at the 100% track")
	tr.expect(t, operator, "motd "+strings.Repeat("x", game.MaxMessage+1), 1, "at most 150")
	tr.expect(t, caller{player: true}, "motd off", 1, "Marshall")
	tr.expect(t, operator, "motd", 0, "the day: It is -5")
	tr.expect(t, operator, "motd OFF", 0, "There is no message")
}

func TestPauseAndResume(t *testing.T) {
	tr := newTrack(t)
	tr.expect(t, operator, "pause", 0, "Every countdown will start afresh")
	tr.expect(t, operator, "resume", 0, "The track goes on")
	tr.expect(t, operator, "resume", 0, "was not paused")
	synctest.Test(t, func(t *testing.T) {
		tr := unattended(t)
		tr.expect(t, operator, "pause", 1, "would undo that")
		tr.expect(t, operator, "postpone --yes", 1, "not a league")
	})
	synctest.Test(t, func(t *testing.T) {
		tr := unattended(t, "20:00")
		tr.expect(t, operator, "pause", 0, "Race 1 is still due off Sat 1 Jan 20:00 UTC")
		time.Sleep(11 * time.Hour)
		tr.expect(t, operator, "resume", 0, "Race 1 is off Sat 1 Jan 20:00 UTC, in 9 hours")
		time.Sleep(8 * time.Hour)
		tr.expect(t, operator, "pause", 0, "Resume before Sat 1 Jan 20:00 UTC, or race 1 moves")
		time.Sleep(2 * time.Hour)
		tr.expect(t, operator, "pause", 0, "was due off Sat 1 Jan 20:00 UTC")
		tr.expect(t, operator, "resume", 0, "Race 1 is off Sun 2 Jan 20:00 UTC, in 23 hours")
	})
}

func TestPostpone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tr := unattended(t, "Sat 15:00")
		for _, step := range []struct {
			line       string
			code       int
			says, post string
		}{
			{"postpone", 1, "off until Sat 8 Jan 15:00 UTC", "2000-01-01 15:00"},
			{"postpone --yes", 0, "Race 1 is off Sat 8 Jan 15:00 UTC, in 7 days 15 hours", "2000-01-08 15:00"},
			{"postpone --yes", 1, "postpone 2000-01-15 15:00", "2000-01-08 15:00"},
			{"postpone sun 3pm --yes", 0, "Sun 9 Jan 15:00", "2000-01-09 15:00"},
			{"postpone sun 3pm --yes", 0, "already", "2000-01-09 15:00"},
			{"postpone 2000-01-02 12:00", 1, "FORWARD", "2000-01-09 15:00"},
			{"postpone 1999-01-02 12:00 --yes", 1, "has passed", "2000-01-09 15:00"},
			{"postpone 2001-01-02 12:00 --yes", 1, "90 days", "2000-01-09 15:00"},
			{"postpone soon --yes", 2, "is not a time", "2000-01-09 15:00"},
		} {
			tr.expect(t, operator, step.line, step.code, step.says)
			l := tr.office.View().League
			if got := l.Zone.Typed(l.NextPost); got != step.post {
				t.Fatalf("after %q the post is at %s, not %s", step.line, got, step.post)
			}
		}
	})
}

func TestRivalsAreSeatedAndRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tr := unattended(t, "20:00")
		tr.expect(t, operator, "rivals add 2 SHARP", 0, "Pip Haltermann (PIP) is seated")
		tr.expect(t, operator, "rivals add 11", 1, "this one has 2")
		tr.expect(t, operator, "rivals add 1 wily", 2, "greenhorn, regular (the usual) or sharp")
		tr.expect(t, operator, "rivals add 0", 2, "from 1 to 12")
		tr.expect(t, operator, "rivals remove amy --yes", 1, "no rival has the tag")
		tr.expect(t, operator, "rivals remove pip", 1, "add --yes")
		time.Sleep(19 * time.Hour)
		tr.expect(t, operator, "rivals remove pip --yes", 1, "until after race 1, which is off Sat 1 Jan 20:00 UTC")
		tr.expect(t, operator, "rivals", 0, "2 of 12 seats")
		time.Sleep(2 * time.Hour)
		tr.expect(t, operator, "rivals remove pip --yes", 0, "has left")
		tr.expect(t, operator, "rivals", 0, "1 of 12 seats")
	})
}
