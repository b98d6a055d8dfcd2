package printer

import (
	"errors"

	"hhr/internal/printer/epson"
	"hhr/internal/printer/pdf"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

// Render writes doc in the format that the settings call for.
func Render(doc *paper.Doc, s Settings) (*Output, error) { return renderAt(doc, s, false) }

// renderAt is Render for a printer in which tickets may have left the paper
// in the middle of a page.
func renderAt(doc *paper.Doc, s Settings, midPage bool) (*Output, error) {
	pages := layOut(doc, s)
	out := &Output{Pages: sheets(doc, pages, s.Form)}
	if s.Resolved() == PDF {
		if s.Dest.Kind == port.Terminal || s.Dest.Kind == port.Device {
			why := errors.New("a PDF cannot go straight to a printer port: choose the format epson or text")
			return nil, &port.Fault{Trouble: port.Unfit, Dest: s.Dest, Err: why}
		}
		opt := pdf.Options{
			Title: doc.Title, FormLines: s.Form.Lines(), WideCarriage: s.WideCarriage, Banner: doc.Banner,
		}
		return out, pdf.Write(out, pages, opt)
	}
	if midPage && !doc.Continuous {
		out.Bytes, midPage = []byte("\f"), false
	}
	if len(pages[0]) == 0 { // as from Eject: no sheet is wasted on nothing
		pages = nil
	}
	w := newLineWriter(out, s, midPage, doc.Continuous)
	sheet := paper.Length(s.Form.Lines()) * paper.LineHeight
	for _, page := range pages {
		var fed paper.Length
		for _, l := range page {
			w.Line(l)
			fed += l.Height()
			if doc.Banner && fed >= sheet {
				fed -= sheet
				out.pageEnds = append(out.pageEnds, len(out.Bytes))
			}
		}
		if !doc.Continuous {
			w.Eject()
			out.pageEnds = append(out.pageEnds, len(out.Bytes))
		}
	}
	return out, w.Close()
}

// layOut returns the pages of a document, with the pictures and the characters that can be printed.
func layOut(doc *paper.Doc, s Settings) []paper.Page {
	length := s.Form.PageLines()
	if s.Draws() {
		doc = doc.Drawn(length)
	}
	if s.onlyASCII() {
		doc = doc.InASCII()
	}
	if doc.Banner || doc.Continuous && s.Resolved() != PDF {
		length = 0
	}
	return doc.Pages(length)
}

// sheets returns how much paper the pages of a document take.
func sheets(doc *paper.Doc, pages []paper.Page, form Form) int {
	if !doc.Banner {
		return len(pages)
	}
	n := 0
	for _, page := range pages {
		n += page.Sheets(form.Lines())
	}
	return n
}

// A lineWriter is a format that is written a line at a time.
type lineWriter interface {
	Line(paper.Line)
	Eject()
	Close() error
}

func newLineWriter(out *Output, s Settings, midPage, continuous bool) lineWriter {
	if !continuous {
		out.eject = []byte("\f")
	}
	if s.Resolved() == Text {
		return &textWriter{out: out, toPrinter: s.IsPrinter(), bareLF: s.BareLF}
	}
	if !continuous {
		out.reset = []byte("\x1b@")
	}
	return epson.NewWriter(out, epson.Options{
		FormLines:    s.Form.Lines(),
		PC437:        !s.onlyASCII(),
		WideCarriage: s.WideCarriage,
		BareLF:       s.BareLF,
		NoNUL:        s.Dest.Kind == port.Terminal,
		// Nobody knows where the paper will be when a file of tickets is printed.
		StartsMidPage: midPage || continuous && !s.IsPrinter(),
		EndsMidPage:   continuous,
	})
}
