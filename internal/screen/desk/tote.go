package desk

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/raceview"
)

// The rows below the tote board.
const (
	NewsRow   = raceview.BoardRows
	PromptRow = NewsRow + 1
	NoteRow   = PromptRow + 1
)

// ToteHelp explains the tote board and the bets.
const ToteHelp = `CLASS ranks a horse; higher is better. ST, MID and STR rate its start, middle and stretch run, with 100 the average. LAST5 are its latest finishes. LINE is its fair odds, and ODDS what the Win pool pays just now: at 5-2, $2 wins $5 and gets the $2 back. A big bet moves the odds, and every ticket is paid at the final ones.

W  Win       it comes first
P  Place     first or second
S  Show      first, second or third
A  Across    all three of those, for three times the amount
X  Exacta    the first two in order: 3+7
T  Trifecta  the first three in order: 3+7+4
D  Double    the winners of races 1 and 2: 9+11

In X, T and D one post may be W, the wheel, which is a bet on every other runner in that place. Bets are whole dollars, from $2.`

// DrawTote draws the tote board on the rows above NewsRow, if entries have closed.
// A click on a runner is left for the screen; see PostAt.
func (d *Desk) DrawTote() {
	v := d.View()
	if v.Field == nil {
		return
	}
	status := d.toteStatus(v)
	draw := func(s *crt.Screen, look crt.Look) { toteBoard(v, status).Draw(s, look) }
	if d.Pictures != nil {
		d.Pictures.tote.Copy(d.C, toteKey{v, status}, crt.Rows(0, raceview.BoardRows), draw)
	} else {
		draw(&d.C.Screen, d.C.Look())
	}
}

func (d *Desk) toteStatus(v *game.View) string {
	switch f := v.Field; {
	case !f.LineUp:
		return "MAKING THE LINE"
	case !f.OffAt.IsZero():
		return "POST TIME " + d.Countdown(f.OffAt)
	case f.Jockeys:
		return "JOCKEYS UP"
	}
	return ""
}

func toteBoard(v *game.View, status string) raceview.Tote {
	c := v.Conditions()
	t := raceview.Tote{Card: FieldCard(v), Conditions: "Class " + c.Band() + ".", Status: status}
	if c.Claiming > 0 {
		t.Conditions += fmt.Sprintf(" Claiming %v.", c.Claiming)
	}
	if v.Field.Double {
		t.Conditions += " Daily Double."
	}
	for _, s := range v.Field.Starters {
		pick := tote.Pick{uint8(s.Post)}
		t.Pools.Stake(tote.Wager{Pool: tote.Win, Pick: pick}, s.Win)
		t.Pools.Stake(tote.Wager{Pool: tote.Place, Pick: pick}, s.Place)
		t.Pools.Stake(tote.Wager{Pool: tote.Show, Pick: pick}, s.Show)
	}
	for _, pool := range []tote.Type{tote.Exacta, tote.Trifecta, tote.DailyDouble} {
		t.Pools.Stake(tote.Wager{Pool: pool}, v.Field.Handle[pool]) // the board shows only their totals
	}
	return t
}

// PostAt returns the post of the runner drawn at a place on the tote board, or zero.
func (d *Desk) PostAt(x, y int) int {
	if v := d.View(); v.Field != nil {
		t := raceview.Tote{Card: FieldCard(v)}
		for post := range v.Field.Posts.Posts() {
			if t.Row(post).Contains(x, y) {
				return post
			}
		}
	}
	return 0
}

// ClearBelow blanks the rows below the tote board, but for the news.
func (d *Desk) ClearBelow() {
	d.C.Fill(crt.Rows(PromptRow, 2), Plain, ' ')
	d.C.Hot(crt.Rows(PromptRow, 2), 0)
}

// AskPost asks below the tote board for one of the runners. A blank gives crt.ErrEsc.
func (d *Desk) AskPost(label string) (runner game.Starter, err error) {
	d.ClearBelow()
	d.Keys("Enter Accept", "Esc Cancel")
	text, err := d.C.Ask(crt.Prompt{X: 1, Y: PromptRow, Label: label, Limit: 2, Check: func(text string) error {
		post, _ := strconv.Atoi(text)
		f := d.View().Field
		if f != nil && f.Posts.Has(post) {
			runner = f.Starters[post-1]
		} else if text != "" {
			return fmt.Errorf("no horse runs from post %s", text)
		}
		return nil
	}})
	if err == nil && text == "" {
		err = crt.ErrEsc
	}
	return runner, err
}

// ScratchPost asks below the tote board for a runner, and scratches it.
func (d *Desk) ScratchPost() error {
	if f := d.View().Field; f != nil && f.BetsDown {
		return d.Refuse(errors.New("it is too late to scratch: a bet is down"))
	}
	runner, err := d.AskPost("Scratch which post?")
	if err != nil {
		return crt.SkipEsc(err)
	}
	return d.Scratch(runner.Horse)
}

// FormGuide shows the runners' cards and past performances, one after another from the given post.
func (d *Desk) FormGuide(post int) error {
	f := d.View().Field
	if f == nil {
		return nil
	}
	defer d.C.Save()()
	d.C.Help("A horse's card", cardHelp)
	n := len(f.Starters)
	at := min(max(post, 1), n) - 1
	draw := func() {
		d.Begin(fmt.Sprintf("THE FORM: POST %d OF %d", at+1, n), "Right Next post", "Left Last post", "C Chart of its class", "Esc Back")
		d.DrawHorse(f.Starters[at].Horse.ID)
		d.drawForm(f.Starters[at].Horse.ID)
	}
	defer d.C.Live(draw)()
	for {
		key, err := d.C.Key()
		switch {
		case err != nil || key == crt.Esc || key == crt.Enter:
			return err
		case key.Upper() == 'C':
			if err := d.ClassChart(f.Starters[at].Horse.ID); err != nil {
				return err
			}
		case key == crt.Left || key == crt.Up:
			at = (at + n - 1) % n
		case key >= '1' && key <= '9':
			at = min(int(key-'0'), n) - 1
		default:
			at = (at + 1) % n
		}
		draw()
	}
}
