package marshall

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

func (m *marshall) preview(c game.CloseEntries) (game.Preview, error) {
	return office.Try(m.Office, func(q game.Query) (game.Preview, error) { return q.Preview(c) })
}

// randomField is N: it keeps the entries there are, and fills the field by chance.
func (m *marshall) randomField() error {
	v := m.View()
	if v.Phase != game.Entering {
		return m.raceDay(v)
	}
	command := game.CloseEntries{Random: true}
	p, err := m.preview(command)
	if err != nil {
		return m.Refuse(err)
	}
	if len(p.In)+p.Spare < 2 {
		const question = "There are not two horses for this race, so it WILL BE VOID. Close it all the same?"
		if sure, err := m.C.Confirm(question); !sure {
			return err
		}
		return m.closeEntries(command)
	}
	intro := "This closes the entries, "
	if len(p.In) > 0 {
		intro += "with " + english.Count(len(p.In), "horse") + " in, "
	}
	intro += "and fills the field with the Track's horses." + shutOutWords(p) + " " + feedWords(p)
	f := ask.NewForm(m.Session, fmt.Sprintf("RACE %d: A RANDOM FIELD", v.Race), intro, 2)
	sure := true
	if v.Race == 2 {
		sure = f.YesNo("Race 2 always has 16 runners, for the Daily Double. Go on?", true)
	} else {
		f.Say("Enter alone leaves the size to chance: 8 to 12 runners.")
		command.Size = f.Number("Runners, 2 to 16", 2, engine.MaxField, 0)
	}
	if err := f.End(); err != nil || !sure {
		return err
	}
	return m.closeEntries(command)
}

func feedWords(p game.Preview) string {
	var feed money.Cents
	for _, due := range p.Dues {
		feed -= due.Books.Feed
	}
	if feed == 0 {
		return ""
	}
	return fmt.Sprintf("The owners pay %v for feed.", feed)
}

func (m *marshall) closeEntries(command game.CloseEntries) error {
	if err := m.showForcedSales(); err != nil { // the feed's reckoning takes its place
		return err
	}
	before := m.View()
	if done, err := m.Do(command); !done {
		return err
	}
	return m.raceDay(before) // which goes straight to the result, if too few runners have made it void
}

// selectEntrants is S: the Marshall keys in the last entries, and closes the race.
func (m *marshall) selectEntrants() error {
	if v := m.View(); v.Phase != game.Entering {
		return m.raceDay(v)
	}
	command, sure, err := m.askEntrants()
	if !sure {
		return err
	}
	return m.closeEntries(command)
}

func (m *marshall) askEntrants() (command game.CloseEntries, sure bool, err error) {
	c := m.C
	defer m.Open(help.Entrants)()
	var p game.Preview
	draw := func() {
		p, _ = m.preview(command) // any refusal shows when the entries are closed
		m.drawEntrants(p)
	}
	defer c.Live(draw)()
	for more := true; more; draw() {
		more, err = m.askEntrant(&command)
		if err != nil {
			return command, false, err
		}
	}
	v := m.View()
	if v.Race != 2 && len(p.In) < engine.RoundField && p.Spare > 0 {
		m.Keys("Y Yes", "N No", "Esc Cancel")
		question := fmt.Sprintf("Round the field out to %d with the Track's horses?", engine.RoundField)
		command.RoundOut, err = c.YesNo(1, betting.PromptRow, question, true)
		if err != nil {
			return command, false, err
		}
		draw()
	}
	key, err := c.Dialog(fmt.Sprintf("CLOSE RACE %d?", v.Race), closingWords(p), "Y Close the entries", "N Not yet")
	return command, key == 'Y', err
}

// askEntrant takes one answer, and reports whether to ask again.
func (m *marshall) askEntrant(command *game.CloseEntries) (more bool, err error) {
	horses := m.View().Register
	prompt := crt.Prompt{X: 1, Y: betting.PromptRow, Label: "Entrant:"}
	prompt = ask.HorsePrompt(m.Session, prompt, horses, "Enter alone when all are in.")
	exists := prompt.Check
	keyed := horses.Select(func(h engine.Horse) bool { return slices.Contains(command.Horses, h.ID) })
	prompt.Check = func(text string) error {
		name, undo := strings.CutPrefix(text, "-")
		if !undo {
			return exists(text)
		}
		if len(report.FindHorses(keyed, name)) != 1 {
			return fmt.Errorf("%q is not one of the horses keyed in here", name)
		}
		return nil
	}
	text, err := m.C.Ask(prompt)
	if err != nil || text == "" {
		return false, err
	}
	if name, undo := strings.CutPrefix(text, "-"); undo {
		id := report.FindHorses(keyed, name)[0].ID
		command.Horses = slices.DeleteFunc(command.Horses, func(other engine.ID) bool { return other == id })
		return true, nil
	}
	h, err := ask.Narrow(m.Session, horses, text)
	if err != nil {
		return true, crt.SkipEsc(err)
	}
	with := game.CloseEntries{Horses: append(slices.Clip(command.Horses), h.ID)}
	if err := m.Allowed(with); err != nil {
		return true, m.Refuse(err)
	}
	*command = with
	return true, nil
}

var entrantTable = paper.Table{
	paper.Figures("", 3), paper.Figures("ID#", 5), {Head: "HORSE", Width: 24, Gap: 1}, {Head: "S", Width: 1},
	paper.Figures("CLASS", 6), {Head: "OWNER", Width: 5, Gap: 1}, paper.Figures("FEE", 9),
	paper.Figures("SUPPLEMENT", 12),
}

func (m *marshall) drawEntrants(p game.Preview) {
	c, v := m.C, m.View()
	m.Begin("SELECT ENTRANTS", "Enter Add the horse, or end the list", "Esc Cancel")
	c.Print(1, 1, widgets.Head, describe.Headline(v))
	c.Paragraph(crt.Area(1, 2, crt.Width-2, 2), widgets.Plain, describe.Terms(v.Conditions()))
	const top = 4
	c.Print(1, top, widgets.Note, entrantTable.FormatHead())
	if len(p.In) == 0 {
		c.Print(6, top+2, widgets.Plain, "No horse is entered yet.")
	}
	for i, r := range p.In {
		h := r.Horse
		row := describe.Row(entrantTable, widgets.Bright,
			i+1, h.ID, h.Name, h.Sex, h.Class, h.Owner, r.Fee, r.Supplement)
		c.Print(1, top+1+i, row.Attr, row.Text)
	}
	if len(p.ShutOut) > 0 {
		c.Right(crt.Width-1, betting.PromptRow, widgets.Bad, english.Count(len(p.ShutOut), "more horse")+" shut out")
	}
}

// shutOutWords names the horses that will not get in, since they may enter a later race.
func shutOutWords(p game.Preview) string {
	const most = 4
	if len(p.ShutOut) == 0 {
		return ""
	}
	var names []string
	for _, r := range p.ShutOut[:min(len(p.ShutOut), most)] {
		names = append(names, fmt.Sprintf("%s (%s)", r.Horse.Name, r.Horse.Owner))
	}
	if more := len(p.ShutOut) - most; more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	return " Shut out, with their fees back: " + english.List(names) + "."
}

// closingWords says what closing the entries will do.
func closingWords(p game.Preview) string {
	runners := len(p.In) + p.Filled
	words := english.Count(runners, "runner") + fmt.Sprintf(": %d entered, and %d of the Track's.", len(p.In), p.Filled)
	if runners < 2 {
		words += " That is too few, so THE RACE WILL BE VOID."
	}
	words += shutOutWords(p)
	if slices.ContainsFunc(p.Dues, func(due game.Due) bool { return due.Chips }) {
		words += " If anyone is out of chips, say not yet, and see the cashier."
	}
	const most = 8
	var bills []string
	for _, due := range p.Dues[:min(len(p.Dues), most)] {
		bill := fmt.Sprintf("%s pays %v for feed", due.Tag, -due.Books.Feed)
		if fees := due.Books.Fees; fees < 0 {
			bill += fmt.Sprintf(", and %v in fees", -fees)
		} else if fees > 0 {
			bill += fmt.Sprintf(", and gets %v of fees back", fees)
		}
		bills = append(bills, bill+".")
	}
	if more := len(p.Dues) - most; more > 0 {
		bills = append(bills, fmt.Sprintf("... and %d more.", more))
	}
	return describe.Paragraphs(words, strings.Join(bills, "\n"))
}
