package track

import (
	"fmt"
	"io"
	"strings"
	"time"

	"hhr/internal/cli"
)

// A progressBar shows how far a long job has got, on one line of a terminal.
// It shows nothing anywhere else, nor for a job that is soon over.
type progressBar struct {
	w     io.Writer // nil if it is not a terminal
	due   time.Time
	shown bool
}

const (
	progressDelay = 400 * time.Millisecond
	progressStep  = 100 * time.Millisecond
	progressWidth = 60
)

func newProgressBar(w io.Writer) progressBar {
	if !cli.IsTerminal(w) {
		w = nil
	}
	return progressBar{w: w, due: time.Now().Add(progressDelay)}
}

// show is a store.Progress.
func (p *progressBar) show(doing string, done, total int) {
	if p.w == nil || total <= 0 || time.Now().Before(p.due) {
		return
	}
	const cells = 30
	percent := int(100 * int64(min(done, total)) / int64(total))
	bar := strings.Repeat("#", percent*cells/100)
	p.draw(fmt.Sprintf("%s [%-*s] %d%%", doing, cells, bar, percent))
	p.due, p.shown = time.Now().Add(progressStep), true
}

// clear takes the bar away, before anything else is written.
func (p *progressBar) clear() {
	if p.shown {
		p.draw("")
		p.shown = false
	}
}

func (p *progressBar) draw(line string) {
	_, _ = fmt.Fprintf(p.w, "\r%-*s\r", progressWidth, line) // the job goes on without it
}
