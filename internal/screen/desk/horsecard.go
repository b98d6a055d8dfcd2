package desk

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/office"
	"hhr/internal/text/english"
)

const cardHelp = `All that is known of one horse.

Its value is ten times its class, and the Track will buy it back for 95% of that. The bars are its ratings for the first half mile, the second, and the stretch; the mark is 100, the average.

Each past race gives the meet and race, the distance in furlongs, the class it had, its post, its place after a quarter mile and at the finish, how many lengths it won by or was behind the winner, its time, and its odds.`

// HorseCard shows all that is known of one horse, until Esc or Enter.
func (d *Desk) HorseCard(id engine.ID) error {
	defer d.C.Save()()
	d.C.Help("A horse's card", cardHelp)
	defer d.C.Live(func() {
		d.Begin("HORSE REGISTER", "C Chart of its class", "Esc Back")
		d.DrawHorse(id)
		d.drawForm(id)
	})()
	for {
		if key, err := d.C.Choose(crt.Enter, crt.Space, 'C'); key != 'C' {
			return err
		}
		if err := d.ClassChart(id); err != nil {
			return err
		}
	}
}

// DrawHorse draws a horse's particulars, and what it can enter today, in rows 1 to 11.
func (d *Desk) DrawHorse(id engine.ID) {
	c, v := d.C, d.View()
	h, _ := v.Register.Horse(id)
	in := c.DoubleBox(crt.Rows(1, 8), Frame, "").Inset(1, 0)
	c.Print(in.X, 1, Head, fmt.Sprintf(" #%d  %s ", h.ID, strings.ToUpper(h.Name)))
	paid := "-"
	if h.Bought != (engine.Date{}) {
		paid = fmt.Sprintf("%v on %v", h.Price, h.Bought)
	}
	for i, row := range [][2]string{
		{"Sex", h.Sex.Word()},
		{"Class", fmt.Sprintf("%d, worth %v", h.Class, h.Value())},
		{"Owner", string(h.Owner)},
		{"Price paid", paid},
		{"Earnings", fmt.Sprintf("%v in %s", h.Earnings, english.Count(h.Starts, "start"))},
		{"Last five", h.Outings.String()},
	} {
		c.Print(in.X, in.Y+i, Note, row[0])
		c.Print(in.X+12, in.Y+i, Bright, row[1])
	}
	r := h.Ratings.Summary()
	for i, rating := range []int{r.Start, r.Middle, r.Stretch} {
		drawRating(c, 46, in.Y+i, [...]string{"st", "mid", "str"}[i], rating)
	}
	c.Print(46, in.Y+4, Plain, styleWords(h))
	c.Print(46, in.Y+5, Plain, "Cash-in "+h.CashIn().String())

	prospects := office.Ask(d.Office, func(s game.Sight) game.Prospects { return s.Prospects(id) })
	c.Print(2, 9, Note, "Today")
	c.Paragraph(crt.Area(14, 9, 65, 3), Plain, prospectWords(prospects))
}

func drawRating(c *crt.Console, x, y int, name string, rating int) {
	const low, perCell, cells = 70, 3, 22
	x = c.Print(x, y, Note, crt.Fit(name, 4))
	x = c.Printf(x, y, Bright, "%3d ", rating)
	c.Fill(crt.Area(x, y, cells, 1), crt.DarkGray, '·')
	c.Fill(crt.Area(x, y, min(max((rating-low)/perCell, 0)+1, cells), 1), Good, '■')
	c.Put(x+(100-low)/perCell, y, Bright, '│')
}

func prospectWords(p game.Prospects) string {
	if p.Ran != 0 {
		return fmt.Sprintf("Ran in race %d, and so is done for this meet.", p.Ran)
	}
	if p.Entered != 0 {
		return fmt.Sprintf("Entered in race %d.", p.Entered)
	}
	var fits, dear []string
	cheapest := money.Max
	for i, o := range p.Options {
		if o.Refusal == "" && o.Entry.Supplement == 0 {
			fits = append(fits, fmt.Sprintf("race %d (%v)", i+1, o.Entry.Cost()))
		} else if o.Refusal == "" {
			dear, cheapest = append(dear, strconv.Itoa(i+1)), min(cheapest, o.Entry.Cost())
		}
	}
	words := "Fits none of the races still open."
	if len(fits) > 0 {
		words = "Fits " + strings.Join(fits, ", ") + "."
	}
	if len(dear) > 0 {
		words += fmt.Sprintf(" With a supplement: %s (from %v).", strings.Join(dear, " "), cheapest)
	}
	return words
}

func (d *Desk) drawForm(id engine.ID) {
	form := office.Ask(d.Office, func(s game.Sight) game.Form { return s.Form(id) })
	in := d.C.Box(crt.Rows(12, 11), Frame, "PAST PERFORMANCES").Inset(1, 0)
	if len(form.Runs) == 0 {
		d.C.Print(in.X, in.Y+1, Plain, "It has not raced at this track.")
		return
	}
	d.C.Print(in.X, in.Y, Note, chart.PastHead())
	for i, run := range form.Runs {
		d.C.Print(in.X, in.Y+1+i, Bright, chart.Past(run))
	}
	first, last := form.Classes[0], form.Classes[len(form.Classes)-1]
	d.C.Printf(in.X, in.Y+in.H-2, Plain, "%s here. Its class has gone from %d to %d in its last %s.",
		english.Count(form.Wins, "win"), first, last, english.Count(len(form.Classes)-1, "race"))
}
