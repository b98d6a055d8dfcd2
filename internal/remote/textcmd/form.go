package textcmd

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
)

func (c *Call) formCommand() command {
	return command{
		use: "form [POST]", short: "the field's form, or one horse's past races",
		who: watcher, most: 1, atOnce: true, run: c.form,
		more: func() {
			c.printf("st, mid and str rate a horse's start, middle and stretch; 100 is average.")
			c.printf("FIGURES are its last three speed figures, the latest first: higher is faster.")
			c.printf("TROUBLE is what went wrong in its last race.")
		},
	}
}

// form gives what the form screen does: the whole field, or one post with its past performances.
func (c *Call) form(words []string) error {
	v := c.view()
	if v.Field == nil {
		return errors.New("there is no field until the entries close")
	}
	if len(words) > 0 {
		return c.formOfPost(v, words[0])
	}
	c.headForm(v)
	for _, s := range v.Field.Starters {
		c.printf("%s", chart.FormRow(v.Field, s))
	}
	c.printf("")
	c.paragraph(chart.LikelyPace(v.Field.Form))
	c.tellClaimPrices(v)
	return nil
}

func (c *Call) formOfPost(v *game.View, word string) error {
	post, err := strconv.Atoi(strings.TrimPrefix(word, "#"))
	if err != nil {
		return cli.Usagef("usage: form [POST], where POST is a horse's number")
	}
	if post < 1 || post > len(v.Field.Starters) {
		return fmt.Errorf("the posts in this race are 1 to %d, not %d", len(v.Field.Starters), post)
	}
	starter := v.Field.Starters[post-1]
	c.headForm(v)
	c.printf("%s", chart.FormRow(v.Field, starter))
	runner, running := chart.FormOf(v.Field, post)
	if !running {
		return nil
	}
	if len(runner.Runs) == 0 {
		c.printf("\n%s", chart.Unraced(starter.Horse.Name))
		return nil
	}
	c.printf("\n%s", chart.PastHead())
	for _, run := range runner.Runs {
		c.printf("%s", chart.Past(run))
	}
	return nil
}

func (c *Call) headForm(v *game.View) {
	terms := v.Conditions()
	c.printf("%s, race %d: %s, %s", v.MeetName(v.Meet), v.Race, terms.Name, chart.Distance(terms.Furlongs))
	c.printf("%s", chart.FormTable.FormatHead())
}

// tellClaimPrices gives the claiming price, if there is one, and the posts of the Track horses that cost more.
func (c *Call) tellClaimPrices(v *game.View) {
	price := v.Conditions().Claiming
	if price == 0 {
		return
	}
	var dearer []string
	for post := range v.Field.ClaimedAtValue().Posts() {
		dearer = append(dearer, strconv.Itoa(post))
	}
	c.printf("\nClaiming price %v.", price)
	if len(dearer) > 0 {
		c.printf("Posts that cost ten times their class: %s.", strings.Join(dearer, " "))
	}
}
