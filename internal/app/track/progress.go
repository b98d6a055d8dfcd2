package track

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A meter shows how far a long job has got, on one line of a terminal.
// It shows nothing anywhere else, nor for a job that is soon over.
type meter struct {
	w     io.Writer // nil if it is not a terminal
	due   time.Time
	shown bool
}

const (
	meterDelay = 400 * time.Millisecond
	meterStep  = 100 * time.Millisecond
	meterWidth = 60
)

func newMeter(w io.Writer) *meter {
	if !isTerminal(w) {
		w = nil
	}
	return &meter{w: w, due: time.Now().Add(meterDelay)}
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// show is a store.Progress.
func (m *meter) show(doing string, done, total int) {
	if m.w == nil || total <= 0 || time.Now().Before(m.due) {
		return
	}
	const cells = 30
	percent := int(100 * int64(min(done, total)) / int64(total))
	bar := strings.Repeat("#", percent*cells/100)
	m.draw(fmt.Sprintf("%s [%-*s] %d%%", doing, cells, bar, percent))
	m.due, m.shown = time.Now().Add(meterStep), true
}

// clear takes the meter away, before anything else is written.
func (m *meter) clear() {
	if m.shown {
		m.draw("")
		m.shown = false
	}
}

func (m *meter) draw(line string) {
	_, _ = fmt.Fprintf(m.w, "\r%-*s\r", meterWidth, line) // the job goes on without it
}
