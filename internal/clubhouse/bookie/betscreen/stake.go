package betscreen

import (
	"strconv"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// StakeHelp explains the stake prompt.
const StakeHelp = `Type the stake in whole pounds, or build it up with the buttons. A right click on a button counts ten times. The up and down arrows move it by £1, and PgUp and PgDn by £10.`

// A chip is a button that changes the stake.
type chip struct {
	label  string
	add    money.Cents
	halves money.Cents // or makes it this many halves of the most
}

var chips = []chip{
	{label: "-", add: -1}, {label: "+", add: 1}, {label: "+10", add: 10}, {label: "+100", add: 100}, {label: "+1000", add: 1000},
	{label: "Clear"}, {label: "Half", halves: 1}, {label: "All", halves: 2},
}

var nudges = map[crt.Key]money.Cents{crt.Up: 1, crt.WheelUp: 1, crt.Down: -1, crt.WheelDown: -1, crt.PgUp: 10, crt.PgDn: -10}

// A Stake asks how much to bet. It takes two rows: the prompt and its buttons,
// and a note below.
type Stake struct {
	X, Y int
	Most money.Cents // as far as the buttons go
	// Check may refuse a stake.
	Check func(money.Cents) error
	// Note says what a stake stands to win.
	Note func(money.Cents) string
}

// Ask returns a stake that has passed Check. Esc gives crt.ErrEsc.
func (s Stake) Ask(c *crt.Console) (money.Cents, error) {
	places, x := make([]crt.Rect, len(chips)), s.X+22
	for i, chip := range chips {
		places[i] = crt.Area(x, s.Y, len(chip.label)+2, 1)
		x = c.Print(x, s.Y, crt.Black.On(crt.LightGray), " "+chip.label+" ") + 1
	}
	Button(c, x, s.Y, crt.Black.On(crt.Yellow), "OK", crt.Enter)
	until := []crt.Key{crt.Click, crt.RightClick}
	for key := range nudges {
		until = append(until, key)
	}
	for typed := ""; ; {
		answer, ev, err := ask(c, crt.Prompt{
			X: s.X, Y: s.Y, Label: "Stake £", Limit: 12, Text: typed, Until: until, Check: s.check, Hint: s.hint,
			Note: crt.Area(s.X, s.Y+1, crt.Width-2*s.X, 1),
		})
		typed = answer
		stake, _ := bookie.ParseStake(typed)
		if err != nil || ev.Key == crt.Enter {
			return stake, err
		}
		pressed := chip{add: nudges[ev.Key]}
		if pressed.add == 0 {
			i := hit(places, ev)
			if i < 0 {
				continue
			}
			if pressed = chips[i]; ev.Key == crt.RightClick {
				pressed.add *= 10
			}
		}
		if stake += pressed.add * bookie.Pound; pressed.add == 0 {
			stake = s.Most * pressed.halves / 2
		}
		typed = strconv.FormatInt(int64(max(0, min(stake, s.Most))/bookie.Pound), 10)
	}
}

func (s Stake) check(typed string) error {
	stake, ok := bookie.ParseStake(typed)
	if !ok {
		return advice("Type the stake in whole pounds, such as 50.")
	}
	return s.Check(stake)
}

func (s Stake) hint(typed string) (note, completion string) {
	if stake, ok := bookie.ParseStake(typed); ok && s.Check(stake) == nil {
		return s.Note(stake), ""
	}
	return "", ""
}
