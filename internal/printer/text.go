package printer

import "hhr/internal/text/paper"

// textWriter writes plain text: UTF-8 for a file, with a form feed between
// pages; or for a printer, ASCII with CR LF and a form feed after every page.
type textWriter struct {
	out       *Output
	toPrinter bool
	bareLF    bool
	pending   string // a form feed, held back until another page follows
}

func (w *textWriter) Line(l paper.Line) {
	text, end := l.String(), "\n"
	if w.toPrinter && !w.bareLF {
		end = "\r\n"
	}
	_, _ = w.out.Write([]byte(w.pending + text + end)) // it never fails
	w.pending = ""
}

func (w *textWriter) Eject() {
	if w.toPrinter {
		_, _ = w.out.Write([]byte("\f"))
	} else {
		w.pending = "\f"
	}
}

func (w *textWriter) Close() error { return nil }
