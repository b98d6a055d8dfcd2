package printing

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/printer/port"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// HasDest reports whether there is a destination, so that printing needs no question first.
func (s *Service) HasDest() bool {
	to := s.settings().Dest
	return s.loadErr == nil && to.Kind != port.None && usable(to) == nil
}

// ensureDest makes sure that there is a destination. It returns crt.ErrEsc if none is chosen.
func (s *Service) ensureDest(c *crt.Console) error {
	if err := s.loadErr; err != nil {
		s.loadErr = nil
		const text = "The printer's settings cannot be read, so the usual ones apply. Mend or erase the file.\n\n"
		if err := c.Alert("PRINTER SETTINGS", text+err.Error()); err != nil {
			return err
		}
	}
	to := s.settings().Dest
	if err := usable(to); err != nil {
		if err := c.Alert("PRINTER SETTINGS", english.Sentence(err)); err != nil {
			return err
		}
	} else if to.Kind != port.None {
		return nil
	}
	return s.chooseDest(c)
}

func usable(d port.Dest) error {
	if d.Kind == port.Stdout && cli.IsTerminal(os.Stdout) {
		return errors.New("standard output is this very screen, so it cannot be printed to")
	}
	return nil
}

// destItems lists the kinds of destination that a system has, the likeliest first.
func destItems(system string) []crt.Item {
	parallel := func(first string) []crt.Item {
		return []crt.Item{{Key: '1', Label: "LPT1: " + first}, {Key: '2', Label: "LPT2"}, {Key: '3', Label: "LPT3"}}
	}
	var printers []crt.Item
	switch system {
	case "windows":
		installed := crt.Item{Key: 'C', Label: "A printer that Windows has installed, as one on USB is"}
		printers = slices.Insert(parallel("the printer on a parallel port"), 0, installed)
	case "darwin":
		printers = []crt.Item{{Key: 'C', Label: "A printer that this Mac has installed"}}
	default:
		printers = parallel("the printer on this computer, parallel or USB")
		printers = append(printers, crt.Item{Key: 'C', Label: "A CUPS queue"})
	}
	return append(printers,
		crt.Item{Key: 'S', Label: "A printer on a serial port"},
		crt.Item{Key: 'N', Label: "A print server on the network"},
		crt.Item{Key: 'T', Label: "The printer on this terminal, at the far end of ssh"},
		crt.Item{Key: 'P', Label: "PDF files on green-bar paper, if you have no such printer"},
		crt.Item{Key: 'F', Label: "A file, folder or device that you name"})
}

// chooseDest asks where print-outs should go, and remembers the answer. Esc gives crt.ErrEsc.
func (s *Service) chooseDest(c *crt.Console) error {
	defer widgets.Open(c, "Where print-outs go", help("dest"))()
	menu := &crt.Menu{Width: 62, Items: destItems(s.system)}
	draw := func() {
		rows := len(menu.Items)
		in := c.Window(crt.Centered(68, rows+6), onBlue, "WHERE SHOULD PRINT-OUTS GO?").Inset(1, 1)
		c.Keys(in.X, in.Y+rows+1, "Enter Choose", "Esc Cancel", "F1 Help")
		menu.X, menu.Y = in.X, in.Y
	}
	err := widgets.PickMenu(c, menu, draw, func(key crt.Key) error {
		to, err := s.destFor(c, key)
		if err != nil {
			return err
		}
		chosen := s.saved.To(to)
		if key == 'S' {
			chosen, err = askSerialLine(c, chosen)
		}
		if err != nil {
			return err
		}
		s.saved, s.override = chosen, port.Dest{}
		return widgets.ErrDone
	})
	if err != nil {
		return err
	}
	return s.save(c)
}

func (s *Service) destFor(c *crt.Console, key crt.Key) (port.Dest, error) {
	q := question{check: usable}
	switch key {
	case 'T':
		return port.Dest{Kind: port.Terminal}, nil
	case 'P':
		folder, err := filepath.Abs(filepath.Join(s.dir, "PRINTS"))
		return port.Dest{Kind: port.Folder, Name: folder}, err
	case 'C':
		return s.pickQueue(c)
	case 'S':
		q = serialQuestion(s.system)
	case 'F':
		q.title = "FILE OR DEVICE"
		q.text = "A file that ends in .PDF or .TXT gets that format. " +
			"Any other file, or a device, gets Epson codes. A folder gets a PDF for each print-out."
	case 'N':
		q.title, q.text, q.prefix = "PRINT SERVER", "Its name or address, and then :PORT unless that is 9100.", "tcp:"
	default:
		return port.Dest{Kind: port.Device, Name: "LPT" + key.String()}, nil
	}
	return askDest(c, q)
}

// A question asks for a destination in words.
type question struct {
	title, text string
	prefix      string // put before the answer
	initial     string
	check       func(port.Dest) error
}

func askDest(c *crt.Console, q question) (port.Dest, error) {
	defer c.Save()()
	form := openForm(c, q.title, q.text, 1)
	prompt := crt.Prompt{Label: "Name:", Limit: port.MaxDest, Width: form.Area.W - 7, Text: q.initial}
	to := widgets.Parse(form, prompt, func(answer string) (port.Dest, error) {
		to, err := port.Parse(q.prefix + strings.TrimPrefix(answer, q.prefix))
		return to, cmp.Or(err, q.check(to))
	})
	return to, form.Err()
}
