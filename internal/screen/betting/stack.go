package betting

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/help"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// maxKept is the most slips that a stack holds for mending.
const maxKept = 200

var dropKey = crt.Ctrl('D')

// A Stack is the slips of one race that are keyed line after line, by someone
// who need not look up. It keeps those that were not taken. The zero value is empty.
type Stack struct {
	meet, race int
	taken      []string // the last few, in words
	kept       []keptSlip
}

// A keptSlip was not taken, and waits to be mended or dropped.
type keptSlip struct {
	line, why string
	doubtful  bool // all that it lacks is a yes
}

// isFor reports whether the stack is that of the race at hand.
func (k *Stack) isFor(v *game.View) bool { return k.meet == v.Meet && k.race == v.Race }

// Kept returns how many slips for the race at hand were not taken, and have not been dealt with.
func (k *Stack) Kept(v *game.View) int {
	if !k.isFor(v) {
		return 0
	}
	return len(k.kept)
}

// Reminder is the news of a stack that has been left. It is empty if no slip is kept.
func (k *Stack) Reminder(v *game.View) News {
	n := k.Kept(v)
	if n == 0 {
		return News{}
	}
	text := fmt.Sprintf("NOT TAKEN: %s of the stack. Tab goes back there.", english.Count(n, "slip"))
	return News{Row: crt.Row{Text: text, Attr: widgets.Bad}}
}

// A stackScreen is a Stack on show.
type stackScreen struct {
	*Stack
	*session.Session
	field     *game.Field   // as last seen
	legs      raceview.Legs // as last seen, if the Daily Double is sold on a drawn field
	closed    bool          // the betting is over, and the bell has said so
	at        int           // the kept slip that is being mended; past the last for a new one
	draft     string        // the new slip, while another is being mended
	unprinted []game.Ticket
}

// Show takes a slip from every line, until Esc. It begins with the large bet that is unanswered, if any.
func (k *Stack) Show(s *session.Session, unanswered string) error {
	defer s.Open(help.Stack)()
	v := s.AwaitLine()
	if !k.isFor(v) {
		*k = Stack{meet: v.Meet, race: v.Race}
	}
	w := &stackScreen{Stack: k, Session: s, at: len(k.kept)}
	defer s.C.Live(w.draw)()
	var err error
	if unanswered != "" {
		err = w.takeNew(unanswered)
	}
	for err == nil {
		w.draw()
		if w.mending() {
			err = w.mend()
		} else {
			err = w.askNew()
		}
	}
	return cmp.Or(crt.SkipEsc(err), w.finishPrinting())
}

func (w *stackScreen) mending() bool { return w.at < len(w.kept) }

// ask asks for a line, beginning with text, and returns the key that ended it.
func (w *stackScreen) ask(label, text string, until ...crt.Key) (string, crt.Key, error) {
	prompt := crt.Prompt{
		X: 1, Y: PromptRow, Label: label, Limit: maxLine, Width: lineWidth, Text: text, Upper: true,
		Note: noteArea, Until: append(until, ask.SignUpKey),
	}
	line, ended, err := widgets.AskUntil(w.C, prompt)
	return line, ended.Key, err
}

func (w *stackScreen) askNew() error {
	if w.draft != "" {
		w.C.Unread(crt.Event{Key: crt.End}) // so that typing goes on from it, and does not replace it
	}
	line, key, err := w.ask("Slip:", w.draft, crt.Up)
	w.draft = ""
	switch {
	case err != nil || line == "" && key == crt.Enter:
		return err
	case key == crt.Up:
		w.draft, w.at = line, max(w.at-1, 0)
		return nil
	case key == ask.SignUpKey:
		w.draft = line
		return w.signUp()
	}
	return w.takeNew(line)
}

func (w *stackScreen) takeNew(line string) error {
	kept, err := w.take(line, false)
	if kept != nil {
		w.kept = append(w.kept[max(len(w.kept)-maxKept+1, 0):], *kept)
	}
	w.at = len(w.kept)
	return err
}

func (w *stackScreen) mend() error {
	was := w.kept[w.at]
	line, key, err := w.ask("Mend:", was.line, crt.Up, crt.Down, dropKey)
	switch {
	case err != nil:
		w.at = len(w.kept)
		return crt.SkipEsc(err)
	case key == crt.Up:
		w.at = max(w.at-1, 0)
	case key == crt.Down:
		w.at++
	case key == ask.SignUpKey:
		return w.signUp()
	case key == dropKey || line == "":
		w.forget()
	default:
		kept, err := w.take(line, was.doubtful && line == was.line)
		if kept != nil {
			w.kept[w.at] = *kept
		} else {
			w.forget()
		}
		return err
	}
	return nil
}

// forget removes the slip that is being mended, and goes back to new ones,
// so that one Enter too many takes no large bet.
func (w *stackScreen) forget() {
	w.kept = slices.Delete(w.kept, w.at, w.at+1)
	w.at = len(w.kept)
}

// take sells a ticket for a slip, or returns what to keep of it.
func (w *stackScreen) take(line string, sure bool) (*keptSlip, error) {
	bet, why := readSlip(w.Session, line, w.race)
	why = cmp.Or(why, ask.NoSuchGuest(w.Session, bet.For))
	if why == nil && lacksGuest(w.Session, bet) && !w.View().Night.Chips {
		why = errors.New("whose bet is it? Add the guest's name")
	}
	if doubt := w.doubtAbout(bet); why == nil && !sure && doubt != "" && w.Allowed(bet) == nil {
		sound.Play(w.C, sound.NoBet)
		return &keptSlip{line, doubt, true}, nil
	}
	var receipt game.Receipt
	if why == nil {
		receipt, why = w.Office.Do(bet)
	}
	if why != nil {
		sound.Play(w.C, sound.NoBet)
		return &keptSlip{line: line, why: english.Sentence(why)}, nil
	}
	sound.Play(w.C, sound.Sold)
	sale := Shorten(describeSale(w.Session, receipt.Ticket), bet.Bet, crt.Width-2)
	rows := []string{sale}
	if w.View().Night != nil { // where there is more to say
		rows = crt.Wrap(sale, crt.Width-2)
	}
	w.taken = append(w.taken[max(len(w.taken)-listRows+1, 0):], rows...)
	return nil, w.print(receipt.Ticket)
}

// doubtAbout says why a bet needs a yes, if it does.
func (w *stackScreen) doubtAbout(bet game.Bet) string {
	f := w.View().Field
	switch {
	case lacksGuest(w.Session, bet) && isLarge(f, bet.Bet):
		return "A large bet, which " + forNobody + "."
	case lacksGuest(w.Session, bet):
		return "With no name it " + forNobody + "."
	case isLarge(f, bet.Bet):
		return "A large bet. " + describePick(f, bet.Bet) + "."
	}
	return ""
}

// print prints a ticket if that needs no question, which the next slip would answer.
func (w *stackScreen) print(t game.Ticket) error {
	if !printsTickets(w.Session) {
		return nil
	}
	if !w.Printing.HasDest() {
		w.unprinted = append(w.unprinted, t)
		return nil
	}
	return w.Printing.QueueTicket(w.C, report.Ticket(w.View(), t))
}

// finishPrinting asks the questions that print has put off.
func (w *stackScreen) finishPrinting() error {
	if !printsTickets(w.Session) {
		return nil
	}
	for _, t := range w.unprinted {
		err := w.Printing.Ticket(w.C, report.Ticket(w.View(), t))
		if err != nil || !w.Printing.HasDest() {
			return crt.SkipEsc(err)
		}
	}
	return w.Printing.HandleFaults(w.C)
}
