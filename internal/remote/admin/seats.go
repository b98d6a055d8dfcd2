package admin

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/remote/auth"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// readingTime is how long a request is on show before a key can answer it. An earlier key was meant for another.
const readingTime = 800 * time.Millisecond

// SeatsWanted counts the phones that wait to be let in as somebody on the list.
func (p *Panel) SeatsWanted() int { return len(p.SeatRequests()) }

// A desk puts the requests for seats to the Marshall, one at a time.
type desk struct {
	panel *Panel
	*session.Session

	waiting []auth.SeatRequest
	shown   auth.SeatRequest // one of them, if there are any
	since   time.Time        // when it came on show
	news    crt.Row          // of the last key
}

func (d *desk) busy() bool { return len(d.waiting) > 0 }

// open takes the oldest request. The Marshall has come to answer it, so no key is too early.
func (d *desk) open() {
	d.look()
	d.since = time.Time{}
}

// look keeps the same request on show for as long as it waits, and then takes the oldest.
func (d *desk) look() {
	d.waiting = d.panel.SeatRequests()
	if d.busy() && !slices.Contains(d.waiting, d.shown) {
		d.show(0)
	}
}

func (d *desk) show(i int) { d.shown, d.since = d.waiting[i%len(d.waiting)], d.C.Now() }

func (d *desk) keys() (keys []string) {
	if d.busy() {
		keys = append(keys, "Y Let them in", "N Refuse")
	}
	if len(d.waiting) > 1 {
		keys = append(keys, "Space Next request")
	}
	return keys
}

func (d *desk) act(key crt.Key) error {
	d.news = crt.Row{}
	switch {
	case !d.busy():
	case key == crt.Space:
		d.show(slices.Index(d.waiting, d.shown) + 1)
	case key != 'Y' && key != 'N':
	case !slices.Contains(d.panel.SeatRequests(), d.shown):
		d.refuseKey("That phone is no longer asking.")
	case d.C.Now().Sub(d.since) < readingTime:
		d.refuseKey("NOT TAKEN: this one has just come up.\nPlease look, and press again.")
	default:
		return d.answer(key == 'Y')
	}
	return nil
}

func (d *desk) refuseKey(why string) {
	d.C.Bell()
	d.news = crt.Row{Text: why, Attr: crt.White.On(crt.Red)}
}

func (d *desk) answer(yes bool) error {
	request, err := d.panel.AnswerSeatRequest(d.shown.Number, yes)
	switch {
	case err != nil:
		return d.Refuse(err)
	case !yes:
		d.news = crt.Row{Text: fmt.Sprintf("Phone %d is refused.", request.Number), Attr: widgets.Note}
		return nil
	}
	d.news = crt.Row{Text: request.Player.Name + " is in.", Attr: widgets.Good}
	collect := d.panel.ChipsToCollect(request)
	if collect == "" {
		return nil
	}
	return d.C.Alert("CHIPS", collect)
}

func (d *desk) draw(area crt.Rect) {
	c, r := d.C, d.shown
	heading := "A SEAT IS WANTED"
	if len(d.waiting) > 1 {
		heading = fmt.Sprintf("SEATS WANTED: %d of %d", slices.Index(d.waiting, r)+1, len(d.waiting))
	}
	area = drawHeading(c, area, widgets.Head, heading)
	bar := crt.Black.On(crt.Yellow)
	c.Print(area.X, area.Y, bar, crt.Fit(fmt.Sprintf(" %d  %s", r.Number, r.Player.Name), area.W))
	question := fmt.Sprintf("Does %s's own phone show %d?", r.Player.Tag, r.Number)
	c.Print(area.X, area.Y+1, widgets.Bright, question)
	warnings := strings.Join(d.panel.SeatWarnings(r), " ")
	c.Paragraph(crt.Area(area.X, area.Y+2, area.W, area.H-4), widgets.Bad, warnings)
	c.Paragraph(crt.Area(area.X, area.Y+area.H-2, area.W, 2), d.news.Attr, d.news.Text)
}
