package nightsetup

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/office"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The names fill a box by columns, a page at a time. The prompt and its note are below it.
const (
	boxRow    = 4
	gridRows  = 10
	pageSize  = 4 * gridRows
	promptRow = boxRow + gridRows + 2
	noteRow   = promptRow + 1
)

var bar = crt.Black.On(crt.Cyan)

func (f *form) draw() {
	c := f.C
	c.Clear(widgets.Plain)
	c.Title(f.View().Course.Name, fmt.Sprintf("QUESTION %d of %d", slices.Index(f.steps, f.step)+1, len(f.steps)))
	if f.network.DrawNotice != nil {
		f.network.DrawNotice(c)
	} else {
		poster.Write(c, crt.Rows(1, poster.LineRows), widgets.Head, "RACE NIGHT")
	}
	guests, err := office.Try(f.Office, f.list.seat)
	f.drawGuests(guests)
	if f.step == who {
		note := f.note(err)
		c.Print(2, noteRow, note.Attr, note.Text)
	}
	f.drawPhones()
	f.drawLengths(len(guests))
	f.drawMoney()
	f.Keys(f.keys()...)
}

func (f *form) keys() []string {
	switch {
	case f.step == byPhone && f.network.Phones != "":
		return []string{"Enter Go on", "Esc Back to the names"}
	case f.step == byPhone:
		return []string{"Enter Go on", "Y Yes", "N No", "Esc Back to the names"}
	case f.step == howLong:
		return []string{"Enter Go on", "Left Shorter", "Right Longer", "Esc Back"}
	case f.step == whatMoney:
		return []string{"Enter Start the night", "A Accounts", "C Chips", "Esc Back"}
	case f.mending:
		return []string{"Enter Keep it", "^U Clear it", "Esc Leave it as it was"}
	case f.marked != noMark:
		return []string{"Enter Change it", "Del Take it off", "^U Take all off", "Esc Back"}
	case len(f.list.names) > 0:
		return []string{"Enter Add the name, or go on", "Up Change the list", "Esc Track Menu"}
	case f.mayHavePhones():
		return []string{"Enter Add the name, or go on", "Esc Track Menu"}
	}
	return []string{"Enter Add the name", "Esc Track Menu"}
}

// note is the line below the prompt. Refusal is why the guests cannot be seated, if they cannot.
func (f *form) note(refusal error) crt.Row {
	switch {
	case f.marked != noMark && isFaulty(f.list.names[f.marked]):
		return crt.Row{Text: fault(f.list.names[f.marked]), Attr: widgets.Bad}
	case f.marked != noMark:
		return crt.Row{Text: f.list.names[f.marked], Attr: widgets.Note}
	case f.news.Text != "":
		return f.news
	case f.list.firstFault() >= 0:
		return crt.Row{Text: fault(f.list.names[f.list.firstFault()]) + " Enter mends it.", Attr: widgets.Bad}
	case refusal != nil:
		return crt.Row{Text: english.Sentence(refusal), Attr: widgets.Bad}
	case len(f.list.names) > 0:
		return crt.Row{Text: "Anyone else? When all are in, press Enter alone.", Attr: widgets.Note}
	}
	return crt.Row{Text: "Type a name and press Enter. Or paste them all, in lines or with commas.", Attr: widgets.Note}
}

func (f *form) drawGuests(guests []game.Player) {
	frame := widgets.Frame
	if f.step == who {
		frame = widgets.Head
	}
	in := f.C.DoubleBox(crt.Rows(boxRow, gridRows+2), frame, "WHO IS PLAYING?")
	if len(guests) == 0 {
		promise := fmt.Sprintf("Everybody gets a horse in every race, and %v to bet with.", night.Stake)
		f.C.Center(in.Y+3, widgets.Bright, promise)
		f.C.Center(in.Y+5, widgets.Bright, "Whoever has the most money at the end wins the night.")
		if f.mayHavePhones() {
			f.C.Center(in.Y+8, widgets.Note, "Guests with phones sign themselves up: for them, just press Enter.")
		}
		return
	}
	focus := max(len(f.list.names)-1, 0)
	if f.marked != noMark {
		focus = f.marked
	}
	first := focus / pageSize * pageSize
	page := guests[first:min(first+pageSize, len(guests))]
	columns := max((len(page)+gridRows-1)/gridRows, 2)
	width := in.W / columns
	for i, p := range page {
		f.drawGuest(crt.Area(in.X+i/gridRows*width, in.Y+i%gridRows, width, 1), p, first+i == f.marked)
	}
	summary := summarize(guests)
	if len(page) < len(guests) {
		summary += fmt.Sprintf(". Here are %d to %d", first+1, first+len(page))
	}
	f.C.Center(in.Y+in.H, widgets.Bright, " "+summary+" ")
}

// drawGuest draws a tag on its colours, and a name. Where there is room, it names the colour too.
func (f *form) drawGuest(area crt.Rect, p game.Player, marked bool) {
	const tagWidth, colorWidth = 5, 12
	tag, silks := string(p.Tag), widgets.Badge(f.C.Look(), crt.Attr(p.Silks.Body))
	color, attr := p.Silks.Body.Name(), widgets.Bright
	if tag == "" {
		tag, silks, color, attr = "  ?", widgets.Bad, "", widgets.Bad
	}
	if marked {
		attr = bar
		f.C.Put(area.X, area.Y, widgets.Bright, '►')
	}
	x := f.C.Print(area.X+1, area.Y, silks, crt.Fit(tag, tagWidth)) + 1
	room := area.X + area.W - x
	x = f.C.Print(x, area.Y, attr, widgets.Abridge(p.Name, min(room, game.MaxPlayerName)))
	if room >= game.MaxPlayerName+colorWidth {
		f.C.Print(x+1, area.Y, widgets.Plain, color)
	}
}

func summarize(guests []game.Player) string {
	words := english.Count(len(guests), "guest")
	remote := slices.DeleteFunc(slices.Clone(guests), func(p game.Player) bool { return !p.Remote })
	if len(remote) > 0 {
		words += fmt.Sprintf(" (%d by phone or SSH)", len(remote))
	}
	if stables := night.Stables(len(guests)); stables < len(guests) {
		words += fmt.Sprintf(", in %d teams", stables)
	}
	return words
}
