package report

import (
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/text/paper"
)

// heads reports whether a line has a headline or the names of columns, and not a total or a row in bold.
func heads(l paper.Line) bool {
	return slices.ContainsFunc(l.Spans, func(s paper.Span) bool {
		text := strings.TrimSpace(s.Text)
		shouted := text == strings.ToUpper(text) || strings.HasPrefix(text, "RACE ")
		return s.Style != 0 && text != "" && shouted && !slices.Contains([]string{"TO WIN", "TO BET"}, text)
	})
}

func TestNoHeadingEndsASheet(t *testing.T) {
	for _, o := range everyOrder(t) {
		d := build(t, o.Name, o.src, o.opt)
		if d.Bare || d.Banner {
			continue
		}
		for _, d := range []*paper.Doc{d, d.Drawn(27)} {
			for lines := 27; lines <= 60; lines++ {
				pages := d.Pages(lines)
				for _, page := range pages[:len(pages)-1] {
					if last := page[len(page)-1]; heads(last) {
						t.Errorf("%s: a page of %d lines ends with %q", o.name, lines, last)
					}
				}
			}
		}
	}
}

// wordsAfterGaps returns where each word that has two blanks before it begins.
func wordsAfterGaps(l paper.Line) (columns []int) {
	text := []rune(l.String())
	for i := 2; i < len(text); i++ {
		if text[i] != ' ' && text[i-1] == ' ' && text[i-2] == ' ' {
			columns = append(columns, i)
		}
	}
	return columns
}

func TestAnOrdinaryNameShiftsNoColumnInASCII(t *testing.T) {
	k := meettest.Night(t, []string{"Großmaß Straußberger", "Bob 2½"}, 4)
	for race, name := range []string{"Großer Straußenfuß", "Weißer Fleiß 2½", "Süßes Maßliebchen", "Bloß Spaß"} {
		drawn, _ := k.Query(game.Marshall).Drawn(race + 1)
		k.Must(game.NameHorse{Horse: drawn.Runners[0].Horse.ID, Name: name})
	}
	src := Of(k.State, game.Marshall)
	src.Result = k.Result
	check := func(name string, opt Options) {
		d := build(t, name, src, opt)
		rows, spelled := d.Rows(), d.InASCII().Rows()
		if len(rows) != len(spelled) {
			t.Fatalf("%s: %d lines become %d", name, len(rows), len(spelled))
		}
		for i, row := range rows {
			if slices.ContainsFunc(row.Spans, func(s paper.Span) bool { return s.Style&paper.Wide != 0 }) {
				continue // a centred headline
			}
			for _, x := range wordsAfterGaps(row.Line) {
				got, want := spelled[i].String(), paper.ASCII(string([]rune(row.String())[x:]))
				if got[x-1] != ' ' || got[x] != want[0] {
					t.Errorf("%s: column %d moves:\n%s\n%s", name, x, row, got)
				}
			}
		}
	}
	check("program", Options{})
	check("program", Options{Screen: true})
	check("register", Options{Tonight: true})
	check("standings", Options{})
	finishNight(k)
	for _, name := range []string{"results", "photo", "prizes", "news", "season", "fame"} {
		check(name, Options{})
	}
}
