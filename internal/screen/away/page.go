package away

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report/recap"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The keys of the home screen that the page leads on to.
const (
	mailKey   = session.MailKey
	offersKey = 'F'
)

// placeWidth is that of the big figures in the summary, which has its words beside them.
const placeWidth = 16

// A page is the news as it was when it was opened, and what comes next as that is now.
type page struct {
	s *session.Session
	recap.Recap
	lines []line
	races []recap.Race // that can be replayed

	top, height int          // of the lines on show
	shown       map[int]bool // the items that have been, by number
}

// showPage shows the news until the player leaves it, and marks as much as they have had on the screen.
func (n *Reader) showPage(r recap.Recap, earlier []game.Item) error {
	c := n.s.C
	defer widgets.Open(c, recap.Title, help("page"))()
	p := &page{s: n.s, Recap: r, lines: pageLines(r, earlier), shown: map[int]bool{}}
	p.races = recap.RacesOf(slices.Concat(earlier, r.Items))
	if err := p.run(); err != nil {
		return err
	}
	seen := slices.DeleteFunc(slices.Clone(r.Items), func(item game.Item) bool { return !p.shown[item.No] })
	if len(seen) < len(r.Items) {
		n.see(seen)
	} else {
		n.mark(r.Mark(n.lookUp()))
	}
	return nil
}

func (p *page) run() error {
	c := p.s.C
	for {
		p.draw()
		ev, err := c.Wait()
		if err != nil {
			return err
		}
		key := ev.Key.Upper()
		goesOn := key == crt.Enter || key == crt.Space
		switch {
		case key == crt.Esc, goesOn && p.below() == 0:
			return nil
		case key == mailKey && p.Letters > 0, key == offersKey && p.Offers > 0:
			c.Unread(crt.Event{Key: key})
			return nil
		case key == 'R' && len(p.races) > 0:
			if err := pickReplay(p.s, p.Recap, p.races); err != nil {
				return err
			}
		default:
			p.scroll(key)
		}
	}
}

func (p *page) scroll(key crt.Key) {
	switch key {
	case crt.Up, crt.WheelUp:
		p.top--
	case crt.Down, crt.WheelDown:
		p.top++
	case crt.PgUp:
		p.top -= p.height - 1
	case crt.PgDn, crt.Enter, crt.Space:
		p.top += p.height - 1
	case crt.Home:
		p.top = 0
	case crt.End:
		p.top = len(p.lines)
	}
}

// below counts the lines under those on show.
func (p *page) below() int { return max(len(p.lines)-p.top-p.height, 0) }

func (p *page) draw() {
	c, next := p.s.C, p.next()
	money := wrapList(p.Money(), crt.Width-placeWidth-3)
	summary := crt.Rows(1, 4+max(len(money), 2))
	first, end := summary.Y+summary.H, widgets.KeyRow
	if len(next) > 0 {
		end -= len(next) + 2
	}
	p.height = end - first
	p.top = max(min(p.top, len(p.lines)-p.height), 0)

	p.s.BeginWithNote(p.title(), "", p.keys()...)
	p.drawSummary(summary, money)
	for i, l := range p.lines[p.top:min(p.top+p.height, len(p.lines))] {
		l.draw(c, 2, first+i)
		p.shown[l.item.No] = true
	}
	if p.top > 0 {
		c.Put(crt.Width-2, first, widgets.Head, '▲')
	}
	if p.below() > 0 {
		c.Put(crt.Width-2, end-1, widgets.Head, '▼')
		c.Status(english.Count(p.below(), "more line"))
	}
	if len(next) == 0 {
		return
	}
	in := c.Box(crt.Rows(end, len(next)+2), widgets.Frame, "WHAT NEXT").Inset(1, 0)
	for i, row := range next {
		c.Print(in.X, in.Y+i, row.Attr, row.Text)
	}
}

// title does not tell one who plays at the track's own computer, where time passes, that they have been away.
func (p *page) title() string {
	if p.View.Time != nil && p.View.League == nil && !p.s.Remote {
		return "YOUR NEWS"
	}
	return title
}

func (p *page) keys() []string {
	keys := []string{"Enter Go on"}
	if p.below() > 0 {
		keys = []string{"Enter More"}
	}
	if len(p.races) > 0 {
		keys = append(keys, "R Replay")
	}
	if p.Offers > 0 {
		keys = append(keys, fmt.Sprintf("%c Offers", offersKey))
	}
	if p.Letters > 0 {
		keys = append(keys, fmt.Sprintf("%c Mail", mailKey))
	}
	return append(keys, "Esc Home")
}

func (p *page) drawSummary(box crt.Rect, money []string) {
	c := p.s.C
	in := c.DoubleBox(box, widgets.Frame, english.Capital(p.Period()))
	color := widgets.Head
	switch {
	case p.Since.IsZero():
	case p.Rank < p.WasRank:
		color = widgets.Good
	case p.Rank > p.WasRank:
		color = widgets.Bad
	}
	poster.Write(c, crt.Area(in.X, in.Y, placeWidth, in.H), color, strings.ToUpper(english.Ordinal(p.Rank)))
	x := in.X + placeWidth + 1
	c.Print(x, in.Y, color, p.Place())
	c.Print(x, in.Y+1, widgets.Bright, p.Wealth())
	for i, text := range money {
		c.Print(x, in.Y+2+i, widgets.Plain, text)
	}
}

// wrapList breaks a sentence only at its commas, so that a sum stays with its name.
func wrapList(sentence string, width int) (rows []string) {
	for part := range strings.SplitAfterSeq(sentence, ", ") {
		last := len(rows) - 1
		if last >= 0 && len(rows[last]+part) <= width {
			rows[last] += part
		} else {
			rows = append(rows, part)
		}
	}
	return rows
}

// next lists what waits for the player, and what comes next. It has the screen woken when its countdown changes.
func (p *page) next() (rows []crt.Row) {
	add := func(attr crt.Attr, text string) {
		if text == "" {
			return
		}
		for _, part := range crt.Wrap(text, crt.Width-4) {
			rows = append(rows, crt.Row{Text: part, Attr: attr})
		}
	}
	c, v := p.s.C, p.s.View()
	add(widgets.Note, describe.Message(v))
	add(widgets.Bad, p.Owing())
	add(widgets.Head, p.Waiting())
	lines, due := recap.Next(v, c.Now())
	for _, text := range lines {
		add(widgets.Bright, text)
	}
	left := due.Sub(c.Now())
	if left > 0 {
		c.WakeIn(english.SpanLasts(left))
	}
	return rows
}
