package report

import (
	"strings"
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

// insideCutLines returns the dots of the note whose corner is at a column of the first of some bands.
func insideCutLines(bands []paper.Line, left int) string {
	var dots []byte
	for i, l := range bands[:8] {
		for _, column := range l.Band.Columns[left+1 : left+228] {
			if i == 0 {
				column &^= 0x80
			}
			dots = append(dots, column)
		}
	}
	return string(dots)
}

func TestDrawnMoneyIsTheStake(t *testing.T) {
	const stake, copies = 999_999_999 * money.Dollar, 2
	values := map[string]money.Cents{}
	for dollars := range faces {
		values[insideCutLines(drawnNote(dollars*money.Dollar).Lines(), 0)] = dollars * money.Dollar
	}
	k, rules := meettest.New(t), game.DefaultRules()
	rules.Stake = stake
	k.Must(game.SetRules{Rules: rules})
	d := build(t, "money", Of(k.State, game.Marshall), Options{Copies: copies})
	for _, form := range []printer.Form{printer.ShortestForm, printer.Form11} {
		var total money.Cents
		for _, page := range d.Drawn(form.PageLines()).Pages(form.PageLines()) {
			for ; len(page) > 8; page = page[8:] {
				for i := range 4 {
					total += values[insideCutLines(page, i*228)]
				}
			}
			if closing := page[0].Band; len(page) != 1 || closing.Columns[0] == 0 {
				t.Errorf("%v: a sheet does not end with a line to cut along", form)
			}
		}
		if total != copies*stake {
			t.Errorf("%v: the notes make %v", form, total)
		}
	}
}

func TestEachValueHasItsOwnBorder(t *testing.T) {
	seen := map[string]money.Cents{}
	for dollars := range faces {
		betweenCorners := string(drawnNote(dollars * money.Dollar).Lines()[0].Band.Columns[90:138])
		if other, ok := seen[betweenCorners]; ok {
			t.Errorf("$%d has the border of $%d", dollars, other)
		}
		seen[betweenCorners] = dollars
	}
}

func nightsMoney(t testing.TB) Source {
	return Of(meettest.Night(t, []string{"Amy", "Bo"}, 4).State, game.Marshall)
}

func TestSheetsOfMoney(t *testing.T) {
	checkPictureSheets(t, build(t, "money", nightsMoney(t), Options{}), printer.Form11, 1)
	million := build(t, "money", Source{}, Options{})
	checkPictureSheets(t, million, printer.FormLegal, 3)
	checkPictureSheets(t, million, must.Get(printer.ParseForm("5.5 in")), 6)
}

func TestMoneyNamesItsAmount(t *testing.T) {
	plain := Of(meettest.New(t).State, game.Marshall)
	for _, tt := range []struct {
		src     Source
		tonight bool
		amount  string
		notes   int
	}{
		{plain, false, "$1,000,000", 84},
		{plain, true, "$10,000", 30},
		{Source{}, true, "$10,000", 30},
		{nightsMoney(t), false, "$10,000", 30},
	} {
		d := build(t, "money", tt.src, Options{Tonight: tt.tonight})
		notes := strings.Count(text(d), bankName)
		if d.Title != "PLAY MONEY ("+tt.amount+" A SET)" || notes != tt.notes {
			t.Errorf("%s has %d notes, want %s in %d", d.Title, notes, tt.amount, tt.notes)
		}
	}
}
