package betscreen

import (
	"maps"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

// StakeHelp explains the stake prompt.
var StakeHelp = phrase.Help("clubhouse")("stake")

// A stakeButton adds pounds to the stake, or else sets it to so many halves of the most.
type stakeButton struct {
	label       string
	add, halves money.Cents
}

var stakeButtons = []stakeButton{
	{label: "-", add: -1}, {label: "+", add: 1},
	{label: "+10", add: 10}, {label: "+100", add: 100}, {label: "+1000", add: 1000},
	{label: "Clear"}, {label: "Half", halves: 1}, {label: "All", halves: 2},
}

// stakeKeys are the pounds that keys add.
var stakeKeys = map[crt.Key]money.Cents{
	crt.Up: 1, crt.WheelUp: 1, crt.PgUp: 10,
	crt.Down: -1, crt.WheelDown: -1, crt.PgDn: -10,
}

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
	places, x := make([]crt.Rect, len(stakeButtons)), s.X+22
	for i, b := range stakeButtons {
		places[i] = crt.Area(x, s.Y, len(b.label)+2, 1)
		x = c.Print(x, s.Y, crt.Black.On(crt.LightGray), " "+b.label+" ") + 1
	}
	Button(c, x, s.Y, crt.Black.On(crt.Yellow), "OK", crt.Enter)
	check := func(typed string) error {
		err := s.check(typed)
		if err != nil {
			sound.Play(c, sound.NoBet)
		}
		return err
	}
	prompt := crt.Prompt{
		X: s.X, Y: s.Y, Label: "Stake £", Limit: 12, Check: check, Hint: s.hint, Note: noteRow(s.X, s.Y+1),
		Until: append(slices.Collect(maps.Keys(stakeKeys)), crt.Click, crt.RightClick),
	}
	for {
		typed, ev, err := widgets.AskUntil(c, prompt)
		stake, _ := bookie.ParseStake(typed)
		switch i := hit(places, ev); {
		case err != nil || ev.Key == crt.Enter:
			return stake, err
		case stakeKeys[ev.Key] != 0:
			stake += stakeKeys[ev.Key] * bookie.Pound
		case i < 0:
			prompt.Text = typed
			continue
		case stakeButtons[i].add == 0:
			stake = s.Most * stakeButtons[i].halves / 2
		case ev.Key == crt.RightClick:
			stake += 10 * stakeButtons[i].add * bookie.Pound
		default:
			stake += stakeButtons[i].add * bookie.Pound
		}
		prompt.Text = strconv.FormatInt(int64(max(0, min(stake, s.Most))/bookie.Pound), 10)
	}
}

func (s Stake) check(typed string) error {
	stake, ok := bookie.ParseStake(typed)
	if !ok {
		return bookie.Refusal("Type the stake in whole pounds, such as 50.")
	}
	return s.Check(stake)
}

func (s Stake) hint(typed string) (note, completion string) {
	if stake, ok := bookie.ParseStake(typed); ok && s.Check(stake) == nil {
		return s.Note(stake), ""
	}
	return "", ""
}
