package farm

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Pedigree shows a horse's forebears, its record and its foals.
func Pedigree(s *session.Session, r studbook.Record) error {
	v := s.View()
	if v.Time == nil {
		return s.Refuse(game.ErrAgeless)
	}
	defer widgets.Open(s.C, "A pedigree", help("pedigree"))()
	r = report.UpToDate(v, r)
	wins := office.Ask(s.Office, func(q game.Query) int { return q.Form(r.ID).Wins })
	defer s.C.Live(func() {
		title := "THE PEDIGREE OF " + strings.ToUpper(r.Name)
		s.BeginWithNote(title, fmt.Sprint(v.Time.Year()), s.Printable("Esc Back")...)
		rule := drawTree(s.C, report.PedigreeLines(v.Time.Book, r))
		s.C.Fill(crt.Rows(rule, 1), widgets.Frame, '─')
		rest := crt.Area(1, rule+1, crt.Width-2, widgets.KeyRow-rule-1)
		used := s.C.Paragraph(rest, widgets.Bright, report.Biography(v, r, wins))
		rest.Y, rest.H = rest.Y+used, rest.H-used
		s.C.Paragraph(rest, widgets.Note, foalsWithin(rest, report.BestFoals(v.Time.Book, r.No)))
	})()
	return s.OfferPrint("pedigree", report.Options{Record: r.No}, crt.Enter)
}

// drawTree draws a pedigree in the middle of the rows that the largest would fill, and returns the row below those.
func drawTree(c *crt.Console, lines []report.PedigreeLine) (below int) {
	top := 1 + (report.PedigreeHeight-len(lines))/2
	for i, l := range lines {
		color := crt.LightCyan
		switch {
		case l.Generation == 0:
			color = widgets.Bright
		case l.Horse.No == 0:
			color = widgets.Plain
		case l.Horse.Great:
			color = widgets.Head
		case l.Horse.Female():
			color = crt.LightMagenta
		}
		x := c.Print(1, top+i, widgets.Frame, l.Branches)
		x = c.Print(x, top+i, color, l.Name)
		c.Print(x, top+i, widgets.Plain, l.About)
	}
	return 1 + report.PedigreeHeight
}

// foalsWithin names as many of some foals as will go into an area, and counts the rest.
func foalsWithin(area crt.Rect, foals []studbook.Record) (words string) {
	if len(foals) == 0 {
		return ""
	}
	names := make([]string, len(foals))
	for i, r := range foals {
		names[i] = fmt.Sprintf("%s (class %d)", r.Name, r.Best)
		if r.Stage == studbook.Young {
			names[i] = fmt.Sprintf("%s (born %d)", r.Name, r.Born)
		}
	}
	const mostNamed = 12
	for most := mostNamed; most >= 2; most-- {
		words = "Foals: " + english.Some(names, most) + "."
		if len(crt.Wrap(words, area.W)) <= area.H {
			break
		}
	}
	return words
}
