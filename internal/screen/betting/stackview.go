package betting

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// listRows is the most rows that the slips taken and those kept have to share.
const listRows = PromptRow - 4

func (w *stackScreen) draw() {
	v := w.View()
	atHand := w.isFor(v)
	if atHand && v.Field != nil {
		w.field = v.Field
	}
	if atHand && hasLegs(v) {
		w.legs = racecard.Legs(v)
	}
	w.Begin("A STACK OF SLIPS", w.keys()...)
	if w.Printing != nil {
		w.C.Status(w.Printing.Status(w.C))
	}
	top := w.drawOdds(1)
	room := PromptRow - top - 3 // less two headings and a line below
	keptRows := min(len(w.kept), room-min(len(w.taken), 3))
	if keptRows == 0 {
		room++
	} else {
		w.drawKept(PromptRow-keptRows-2, keptRows)
	}
	w.drawTaken(top, room-keptRows)

	w.drawRule(NewsRow, widgets.Frame, "")
	if !atHand || v.Phase != game.Betting {
		w.drawClosed()
	} else if status := boardStatus(w.Session, v); status != "" {
		w.drawRule(NewsRow, widgets.Head, status)
	}
	w.drawNote()
}

func (w *stackScreen) keys() []string {
	switch {
	case w.mending():
		return []string{"Enter Take it", "^D Drop it", "Up Earlier", "Down Later", "Esc New slips"}
	case len(w.kept) > 0:
		return []string{"Enter Take the slip", "Up Mend one that was not", "Esc Done"}
	}
	return []string{"Enter Take the slip", "Esc Done"}
}

// drawOdds draws the runners in two columns from row top, and returns the next free row.
func (w *stackScreen) drawOdds(top int) int {
	if w.field == nil {
		return top
	}
	if w.legs != (raceview.Legs{}) {
		return w.legs.Draw(&w.C.Screen, w.C.Look(), top)
	}
	rows := (len(w.field.Starters) + 1) / 2
	for i, s := range w.field.Starters {
		x, y := 1+i/rows*crt.Width/2, top+i%rows
		name, odds := widgets.Bright, s.Odds.String()
		if s.Scratched {
			name, odds = crt.DarkGray, "OUT"
		}
		x = w.C.Printf(x, y, name, "%2d  %s", s.Post, crt.Fit(s.Horse.Name, 25))
		w.C.Printf(x, y, widgets.Head.On(crt.Blue), "%5s ", odds)
	}
	return top + rows
}

func (w *stackScreen) drawRule(y int, attr crt.Attr, title string) {
	w.C.Fill(crt.Rows(y, 1), widgets.Frame, '─')
	if title != "" {
		w.C.Print(2, y, attr, " "+title+" ")
	}
}

// drawTaken draws a heading on row top, and the latest slips that were taken on some rows below it.
func (w *stackScreen) drawTaken(top, rows int) {
	w.drawRule(top, widgets.Good, "TAKEN")
	for i, text := range w.taken[max(len(w.taken)-rows, 0):] {
		w.C.Print(1, top+1+i, widgets.Good, crt.Fit(text, crt.Width-2))
	}
}

// drawKept is drawTaken for those that were not: the latest, or those from the one being mended.
func (w *stackScreen) drawKept(top, rows int) {
	const slipWidth = 22
	w.drawRule(top, widgets.Bright.On(crt.Red), "NOT TAKEN: "+english.Count(len(w.kept), "slip"))
	first := min(len(w.kept)-rows, w.at)
	for i, slip := range w.kept[first : first+rows] {
		attr, mark := widgets.Bad, " "
		if first+i == w.at {
			attr, mark = crt.Black.On(crt.Cyan), "►"
		}
		text := fmt.Sprint(mark, crt.Fit(slip.line, slipWidth), " ", slip.why)
		w.C.Print(0, top+1+i, attr, crt.Fit(text, crt.Width))
	}
}

func (w *stackScreen) drawClosed() {
	if !w.closed {
		w.closed = true
		w.C.Bell()
	}
	w.C.Line(NewsRow, widgets.Bright.On(crt.Red), "")
	w.C.Center(NewsRow, widgets.Bright.On(crt.Red), "THEY ARE OFF, and no more slips are taken. Esc leads to the race.")
}

func (w *stackScreen) drawNote() {
	if tag, ok := w.stranger(); ok {
		drawOffer(w.C, tag)
		return
	}
	advice := "No letter is a command here."
	if w.View().Night != nil {
		advice = fmt.Sprintf("With no amount it is %v.", w.View().UsualBet())
	}
	note := "A slip on each line, such as " + example(w.Session) + ". " + advice
	switch {
	case w.mending() && w.kept[w.at].doubtful:
		note = w.kept[w.at].why + " Enter takes it."
	case w.mending():
		note = w.kept[w.at].why
	}
	w.C.Print(1, NoteRow, widgets.Note, crt.Fit(note, crt.Width-2))
}
