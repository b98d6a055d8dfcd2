package authtest

import (
	"testing/synctest"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

// BeginLeague makes the track a league of three races each Monday at 20:00 UTC.
// A bubble's clock starts on Saturday 1 January 2000, so its first entries close on Sunday at 10:00.
func (k Track) BeginLeague() {
	k.t.Helper()
	c := meettest.Calendar(3, "Mon 20:00")
	k.Must(game.SetCalendar{Calendar: c})
}

// AwaitDraw lets time pass until a league's entries have closed.
func (k Track) AwaitDraw() { sleepUntil(k.Office.View().League.Day.Closes) }

// AwaitWindows lets time pass until a minute before one of the races of a league's day.
func (k Track) AwaitWindows(race int) {
	sleepUntil(k.Office.View().League.PostOf(race).Add(-time.Minute))
}

// AwaitOff lets time pass until one of those races has started.
func (k Track) AwaitOff(race int) { sleepUntil(k.Office.View().League.PostOf(race)) }

func sleepUntil(at time.Time) {
	time.Sleep(time.Until(at))
	synctest.Wait()
}
