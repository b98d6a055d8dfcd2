package textcmd

import (
	"fmt"
	"strconv"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// A kind says how a cell is written for a program.
type kind int

const (
	literal kind = iota // a number, true or false, as JSON spells them
	phrase              // which may be a user's, and is guarded against a spreadsheet
	coded               // a string of our own making, such as a date, which needs no guard
)

// A cell is one value in a table. The zero cell has none: it is blank in text and CSV, and null in JSON.
type cell struct {
	shown string // for a person
	data  string // for a program
	kind  kind
}

// text is a cell of words, which may be a user's.
func text[S ~string](s S) cell { return cell{shown: string(s), data: string(s), kind: phrase} }

// texts returns a row that has been put into words already.
func texts(words []string) []cell {
	cells := make([]cell, len(words))
	for i, w := range words {
		cells[i] = text(w)
	}
	return cells
}

func number[N ~int | ~int32 | ~int64](n N) cell {
	digits := strconv.FormatInt(int64(n), 10)
	return cell{shown: digits, data: digits}
}

// dollars is shown as $1,234.50, and is 1234.50 to a program.
func dollars(amount money.Cents) cell { return cell{shown: amount.String(), data: amount.Plain()} }

// hundredths is a number with two decimals, which is not negative.
func hundredths(n int) cell {
	digits := fmt.Sprintf("%d.%02d", n/100, n%100)
	return cell{shown: digits, data: digits}
}

// toOne is shown as the tote board has odds, 5-2, and is 2.50 to a program.
func toOne(odds tote.Odds) cell { return hundredths(int(odds)).shownAs(odds.String()) }

func inLengths(d race.Distance) cell { return hundredths(int(100 * d / race.Length)) }

func inSeconds(t race.Time) cell { return hundredths(int(100 * t / race.Second)).shownAs(t.String()) }

func date(d engine.Date) cell { return cell{shown: d.String(), data: d.String(), kind: coded} }

// posts is a bet's, as it is given: 7, 4+W or BOX 1+4+5.
func posts(b tote.Bet) cell { return cell{shown: b.Posts(), data: b.Posts(), kind: coded} }

// truth is shown as a word or as nothing, and is true or false to a program.
func truth(is bool, word string) cell {
	if !is {
		word = ""
	}
	return cell{shown: word, data: strconv.FormatBool(is)}
}

// shownAs returns the cell with other words for a person.
func (c cell) shownAs(words string) cell {
	c.shown = words
	return c
}

// shownIf returns the cell, which is blank for a person unless it is worth showing.
func (c cell) shownIf(worthwhile bool) cell {
	if !worthwhile {
		c.shown = ""
	}
	return c
}

// when returns the cell if it applies, and otherwise the cell with no value.
func (c cell) when(applies bool) cell {
	if !applies {
		return cell{}
	}
	return c
}
