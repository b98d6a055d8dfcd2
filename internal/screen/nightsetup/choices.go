package nightsetup

import (
	"fmt"
	"slices"
	"time"

	"hhr/crt"
	"hhr/internal/game/night"
	"hhr/internal/screen/widgets"
)

// askLength and askMoney end only at Enter, so that a figure or a letter and then Enter answers one question.
func (f *form) askLength() error {
	lengths := night.Lengths()
	var keys []crt.Key
	for _, races := range lengths {
		keys = append(keys, lengthKey(races))
	}
	return f.choose(keys, slices.Index(lengths, f.races), func(at int) { f.races = lengths[at] })
}

// lengthKey is the first figure of a number of races.
func lengthKey(races int) crt.Key { return crt.Key(fmt.Sprint(races)[0]) }

// A kindOfMoney is one answer to the last question.
type kindOfMoney struct {
	key           crt.Key
	name, meaning string
	chips         bool
}

var kindsOfMoney = []kindOfMoney{
	{'A', "Accounts", "The computer keeps everyone's money.", false},
	{'C', "Chips", "Guests hold play money, and you pay and collect.", true},
}

func (f *form) askMoney() error {
	var keys []crt.Key
	for _, kind := range kindsOfMoney {
		keys = append(keys, kind.key)
	}
	at := slices.IndexFunc(kindsOfMoney, func(kind kindOfMoney) bool { return kind.chips == f.chips })
	return f.choose(keys, at, func(at int) { f.chips = kindsOfMoney[at].chips })
}

// choose moves a bar over some answers, by the arrows or by the answers' keys, until Enter.
func (f *form) choose(keys []crt.Key, at int, set func(at int)) error {
	for {
		set(at)
		f.draw()
		key, err := widgets.EscAsError(f.C.Key())
		switch {
		case err != nil, key == crt.Enter:
			return err
		case key == crt.Left, key == crt.Up:
			at = max(at-1, 0)
		case key == crt.Right, key == crt.Down:
			at = min(at+1, len(keys)-1)
		case slices.Contains(keys, key.Upper()):
			at = slices.Index(keys, key.Upper())
		}
	}
}

// Where the questions stand.
const (
	phonesRow = 18
	lengthRow = 19
	moneyRow  = 21
	answerX   = 14
)

func (f *form) drawLengths(guests int) {
	const width = 16
	f.drawQuestion(howLong, lengthRow, "HOW LONG?")
	for i, races := range night.Lengths() {
		area := crt.Area(answerX+i*width, lengthRow, width-2, 2)
		f.drawAnswer(howLong, area, lengthKey(races), fmt.Sprint(races, " races"), races == f.races)
		f.C.Print(area.X+2, area.Y+1, widgets.Plain, inHours(f.duration(races, guests)))
	}
}

func (f *form) duration(races, guests int) time.Duration {
	if f.phones || f.network.Phones != "" {
		return night.DurationWithPhones(races)
	}
	return night.Duration(races, guests)
}

func (f *form) drawMoney() {
	const width = 14
	f.drawQuestion(whatMoney, moneyRow, "MONEY?")
	for i, kind := range kindsOfMoney {
		area := crt.Area(answerX, moneyRow+i, width, 1)
		f.drawAnswer(whatMoney, area, kind.key, kind.name, kind.chips == f.chips)
		f.C.Print(area.X+width+2, area.Y, widgets.Plain, kind.meaning)
	}
}

func (f *form) drawQuestion(of step, y int, words string) {
	attr := widgets.Plain
	if f.step == of {
		attr = widgets.Head
	}
	f.C.Print(2, y, attr, words)
}

// drawAnswer marks the chosen answer, and puts the bar on it while its question is being asked.
func (f *form) drawAnswer(of step, area crt.Rect, key crt.Key, label string, chosen bool) {
	attr, mark := widgets.Plain, "  "
	if chosen {
		attr, mark = widgets.Bright, "► "
	}
	if f.step == of {
		f.C.Hot(area, key)
	}
	if f.step == of && chosen {
		attr = bar
	}
	f.C.Print(area.X, area.Y, attr, crt.Fit(mark+label, area.W))
}

func inHours(d time.Duration) string {
	hours, minutes := int(d.Hours()), int(d.Minutes())%60
	switch {
	case hours == 0:
		return fmt.Sprintf("%d min", minutes)
	case minutes == 0:
		return fmt.Sprintf("%d hr", hours)
	}
	return fmt.Sprintf("%d hr %d min", hours, minutes)
}
