package printing

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// abort gives jobs up, and says so if the printer could not be reset, or a queue may have one.
func (s *Service) abort(c *crt.Console, jobs ...*printer.Job) error {
	restore := c.Save()
	in := c.Window(crt.Centered(44, 3), onBlue, "")
	c.Print(in.X, in.Y, onBlue, "Stopping, and resetting the printer...")
	c.Flush()
	for _, j := range slices.Backward(jobs) { // so that none starts as the one before it ends
		j.Abort()
	}
	var warning error
	for _, j := range jobs {
		warning = cmp.Or(warning, j.AbortAndWait().Warning())
	}
	restore()
	if warning != nil {
		return c.Alert("ABORTED", english.Sentence(warning))
	}
	return nil
}

// handleFault asks what to do about a job that has stopped, and does it. It returns
// the job to follow from here, or nil if there is none.
func (s *Service) handleFault(c *crt.Console, j *printer.Job) (*printer.Job, error) {
	fault := j.Status().Err
	title, text := "PRINTER TROUBLE", english.Sentence(fault)
	hints := []string{"R Retry", "S Save to a file", "D Other destination", "Esc Cancel"}
	switch {
	case port.Is(fault, port.Exists):
		title, hints = "OVERWRITE?", []string{"O Overwrite it", "S Save under another name", "Esc Cancel"}
		if j.Doc.File != "" {
			text += "\n\nS gives this one a file of its own: " + filepath.Base(s.suggestFile(j)) + "."
		}
	case port.Is(fault, port.Unfit):
		hints = hints[1:]
	case port.Resumable(fault):
		text += "\n\nRetry goes on with " + j.Doc.Title + " from where it stopped."
	default:
		text += "\n\nRetry starts " + j.Doc.Title + " from the top."
	}
	c.Drain()
	key, err := c.Dialog(title, text, hints...)
	if err != nil {
		return nil, err
	}
	batch := s.batch(j)
	switch key {
	case 'R':
		j.Retry()
		return j, nil
	case 'O':
		return s.resend(c, batch, j.Settings, port.Replace)
	case 'D':
		if err := s.chooseDest(c); err != nil {
			return j, crt.SkipEsc(err)
		}
		return s.resend(c, batch, s.settings(), port.Refuse)
	case 'S':
		to, err := s.askFile(c, j)
		if err != nil {
			return j, crt.SkipEsc(err)
		}
		return s.resend(c, batch, j.Settings.To(to), port.Refuse)
	}
	return nil, s.abort(c, batch...)
}

// batch returns j, and if it is a ticket, the tickets that wait behind it.
func (s *Service) batch(j *printer.Job) []*printer.Job {
	return slices.DeleteFunc(s.spool.Unfinished(), func(other *printer.Job) bool {
		alike := j.Doc.Continuous && other.Doc.Continuous && other.Settings.Dest == j.Settings.Dest
		return other != j && !alike
	})
}

// resend gives jobs up, and sends their documents elsewhere as one.
func (s *Service) resend(
	c *crt.Console, jobs []*printer.Job, to printer.Settings, ifExists port.IfExists,
) (*printer.Job, error) {
	docs := make([]*paper.Doc, len(jobs))
	for i, j := range jobs {
		docs[i] = j.Doc
	}
	err := s.abort(c, jobs...)
	return s.submit(paper.Join(docs...), to, ifExists), err
}

// askFile asks for a file to save a job in.
func (s *Service) askFile(c *crt.Console, j *printer.Job) (port.Dest, error) {
	return askDest(c, question{
		title: "SAVE TO A FILE",
		text: "A name that ends in .PDF or .TXT gives that format. " +
			"Any other gives Epson codes, to copy to the printer later.",
		initial: s.suggestFile(j),
		check: func(d port.Dest) error {
			if d.Kind != port.File && d.Kind != port.Folder {
				return errors.New("that is not a file")
			}
			return nil
		},
	})
}

// suggestFile returns a name to save a job under. One that was meant for a file keeps that file's format.
func (s *Service) suggestFile(j *printer.Job) string {
	dest, format := j.Settings.Dest, printer.PDF
	switch {
	case dest.Kind == port.File && j.Doc.File != "":
		return freeName(filepath.Join(filepath.Dir(dest.Name), printer.FileName(j.Doc.File, j.Settings.Resolved())))
	case dest.Kind == port.File && port.Is(j.Status().Err, port.Exists):
		return unusedName(dest.Name)
	case dest.Kind == port.File, dest.Kind == port.Folder:
		format = j.Settings.Resolved()
	case j.Doc.Continuous:
		format = printer.Text
	}
	return filepath.Join(s.dir, printer.FileName(cmp.Or(j.Doc.File, j.Doc.Title), format))
}

// freeName is a name, numbered if it is taken.
func freeName(name string) string {
	if _, err := os.Lstat(name); err != nil {
		return name
	}
	return unusedName(name)
}

// unusedName numbers a name that is taken: A.TXT gives A-2.TXT, or A-3.TXT if that is taken too.
func unusedName(taken string) string {
	ext := filepath.Ext(taken)
	for n := 2; ; n++ {
		name := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(taken, ext), n, ext)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
