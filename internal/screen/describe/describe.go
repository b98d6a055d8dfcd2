// Package describe puts sums, races, horses and owners into the words that several screens share.
package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

// Figure writes a sum for a column: no dollar sign, and a dash for nothing.
func Figure(sum money.Cents) string { return cmp.Or(chart.Figure(sum), "-") }

// Short writes a sum in at most five characters, cut and not rounded: 800, 1.6K, 250K, 1.2M.
func Short(sum money.Cents) string {
	dollars := int64(sum / money.Dollar)
	for _, unit := range []struct {
		size   int64
		letter string
	}{{1e9, "B"}, {1e6, "M"}, {1e3, "K"}} {
		switch whole, tenths := dollars/unit.size, dollars%unit.size*10/unit.size; {
		case whole == 0:
		case whole < 10 && tenths > 0:
			return fmt.Sprintf("%d.%d%s", whole, tenths, unit.letter)
		default:
			return fmt.Sprint(whole, unit.letter)
		}
	}
	return Figure(sum.Floor(money.Dollar))
}

// Terms spells out who may enter a race, and for what.
func Terms(c engine.Conditions) string {
	terms := []string{"Class " + c.Band()}
	add := func(has bool, term string) {
		if has {
			terms = append(terms, term)
		}
	}
	add(c.Sexes != "", strings.Join(strings.Split(c.Sexes, ""), "/")+" only")
	add(c.NonWinners, "no win in last five")
	add(true, "entry "+c.EntryFee.String())
	add(c.Supplement > 0, fmt.Sprintf("+%v if below class", c.Supplement))
	add(c.Claiming > 0, "claiming "+c.Claiming.String())
	add(c.Added > 0, fmt.Sprintf("%v added for the winner", c.Added))
	add(c.SupplementsToWinner, "supplements to the winner")
	return strings.Join(terms, ", ") + "."
}

// Headline names the current race, with its distance and its purse.
func Headline(v *game.View) string {
	c := v.Conditions()
	prizes := Prizes(c, v.Night != nil)
	name := chart.RaceName(v, v.Race)
	return fmt.Sprintf("RACE %d  %s   %s   %v", v.Race, name, notation.Furlongs(c.Furlongs), prizes)
}

// Prizes is Purse, but at a race night it is one sum, with any takings of the sale, as on the program.
func Prizes(c engine.Conditions, night bool) string {
	if night {
		return (c.Purse + c.Added).String()
	}
	return Purse(c)
}

// Purse writes a race's purse, with a plus if a sum is added for the winner, which is no part of it.
func Purse(c engine.Conditions) string {
	if c.Added > 0 {
		return c.Purse.String() + "+"
	}
	return c.Purse.String()
}

// Prospects says which of today's races a horse can enter, and at what cost.
func Prospects(p game.Prospects) string {
	if p.Ran != 0 {
		return fmt.Sprintf("Ran in race %d, and so is done for this meet.", p.Ran)
	}
	if p.Entered != 0 {
		return fmt.Sprintf("Entered in race %d.", p.Entered)
	}
	var fits, supplemented []string
	cheapest := money.Max
	for i, o := range p.Options {
		if o.Refusal == "" && o.Entry.Supplement == 0 {
			fits = append(fits, fmt.Sprintf("race %d (%v)", i+1, o.Entry.Cost()))
		} else if o.Refusal == "" {
			supplemented = append(supplemented, strconv.Itoa(i+1))
			cheapest = min(cheapest, o.Entry.Cost())
		}
	}
	words := "Fits none of the races still open."
	if len(fits) > 0 {
		words = "Fits " + strings.Join(fits, ", ") + "."
	}
	if len(supplemented) > 0 {
		words += fmt.Sprintf(" With a supplement: %s (from %v).", strings.Join(supplemented, " "), cheapest)
	}
	return words
}

// Owner names an owner in a sentence.
func Owner(tag engine.Tag) string {
	if tag == engine.Track {
		return "the Track"
	}
	return string(tag)
}

// Row lays some values out as a row of a list.
func Row(table paper.Table, attr crt.Attr, values ...any) crt.Row {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = fmt.Sprint(value)
	}
	return crt.Row{Text: table.Format(cells...), Attr: attr}
}

// MostLines is how many lines of a list a pop-up has room for.
const MostLines = 6

// Some joins as many lines as a pop-up has room for, and counts the rest.
func Some(lines []string) string {
	if len(lines) > MostLines {
		const kept = MostLines - 1
		lines = append(lines[:kept:kept], fmt.Sprintf("... and %d more.", len(lines)-kept))
	}
	return strings.Join(lines, "\n")
}

// Paragraphs joins the parts that are not empty, with a blank line between them.
func Paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}
