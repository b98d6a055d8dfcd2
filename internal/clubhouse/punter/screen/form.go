package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var formTable = paper.Table{
	{Head: "Course", Width: 11}, {Head: "Dist", Width: 4, Right: true}, {Head: "Going", Width: 6, Gap: 1},
	{Head: "Weight", Width: 6, Right: true}, {Head: "Odds", Width: 7, Right: true}, {Head: "Jockey", Width: 12, Gap: 2},
	{Head: "Finished", Width: 9}, {Head: "Like today", Width: 11},
}

// formRows returns a horse's runs, the latest first. They are compared with
// today's race, if there is one.
func formRows(h *punter.Horse, today *punter.Fixture) (rows []crt.Row) {
	for _, o := range slices.Backward(h.Form) {
		a, like := crt.LightCyan, ""
		if today != nil && o.Furlongs >= today.Furlongs-1 && o.Furlongs <= today.Furlongs+1 {
			a, like = crt.Yellow, "dist "
		}
		if today != nil && o.Going == today.Going {
			like += "going"
		}
		text := formTable.Format(o.Venue, fmt.Sprint(o.Furlongs, "F"), o.Going.String(), o.Weight.String(),
			o.Odds.String(), o.Jockey, fmt.Sprintf("%s of %d", english.Ordinal(o.Place), o.Runners), like)
		rows = append(rows, crt.Row{Text: text, Attr: a})
	}
	return rows
}

func career(h *punter.Horse) string {
	return fmt.Sprintf("Age %d, trained by %s. Won %d of %d, and %s.",
		h.Age, h.Trainer, h.Wins, h.Runs, bookie.Pounds(h.PrizeMoney))
}

func (s *session) drawForm(h *punter.Horse, note string, today *punter.Fixture) {
	s.page(630, "Form book", note, help("form"))
	s.Print(s.Printf(14, 2, onBand(crt.White), "%s  ", h.Figures()), 2, onBand(crt.Yellow), h.Name)
	s.Print(2, 4, crt.White, career(h))
	s.Print(2, 6, crt.LightGreen, formTable.FormatHead())
	rows := formRows(h, today)
	for i, row := range rows {
		s.Print(2, 7+i, row.Attr, row.Text)
	}
	if len(rows) == 0 {
		s.Print(2, 8, crt.LightCyan, "This horse has never run.")
	}
}

func (s *session) chooseForm() error {
	s.racePage(630, "Form book", help("form"))
	s.Print(1, panelRow+1, crt.White, "FORM BOOK: which horse? Press its number, or click on it.")
	s.showKeys("Enter Choose", "F1 Help", "Esc Back")
	stall, err := s.pickRunner(0, func(message string) { s.Print(1, panelRow+3, crt.LightRed, message) })
	if err != nil {
		return err
	}
	return s.showForm(stall)
}

// showForm opens the form book at a runner, and turns its pages.
func (s *session) showForm(stall int) error {
	g, race := s.game, s.game.Race()
	for n := len(g.Card); ; {
		r := g.Card[stall]
		note := fmt.Sprintf("Today: No %d, %dF, %s, %s, %s", stall+1, race.Furlongs, race.Going, r.Weight, r.Odds)
		s.drawForm(g.Horse(stall), note, &race)
		s.showKeys(s.withPrint("N Next horse", "V Previous", "F1 Help", "Esc Back")...)
		key, err := s.Key()
		switch key := key.Upper(); {
		case err != nil || key == crt.Esc || key == crt.Enter:
			return err
		case key == 'N' || key == crt.Right || key == crt.Down || key == crt.Space:
			stall = (stall + 1) % n
		case key == 'V' || key == crt.Left || key == crt.Up:
			stall = (stall + n - 1) % n
		case key >= '1' && key < '1'+crt.Key(n):
			stall = int(key - '1')
		case key == 'P':
			if err := s.print(formDoc(g)); err != nil {
				return err
			}
		}
	}
}
