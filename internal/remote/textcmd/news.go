package textcmd

import (
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/report/recap"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

func (c *Call) newsCommand() command {
	var unspoilt, all bool
	return command{
		use: "news [--unspoilt] [--all]", short: "what has happened to you while you were away", lists: true,
		flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&unspoilt, "unspoilt", false, "only list the races that you have not seen")
			fs.BoolVar(&all, "all", false, "include what you have read")
		},
		more: func() {
			c.paragraph("What it tells you is then marked as read. --unspoilt gives no result away, and marks nothing.")
			c.printf("CSV and JSON have a row for each item.")
		},
		run: func([]string) error { return c.news(unspoilt, all) },
	}
}

func (c *Call) news(unspoilt, all bool) error {
	if unspoilt && all {
		return cli.Usagef("give --unspoilt or --all, but not both")
	}
	user := c.user()
	r, err := user.Recap()
	if err != nil {
		return err
	}
	if unspoilt {
		c.listUnseen(r)
		return nil
	}
	items := r.Items
	if all {
		items = r.All()
	}
	if c.inText() {
		c.tellRecap(r, items)
	} else {
		c.list(newsTable(r, items))
	}
	if r.Dropped > 0 {
		c.tellLeftOut(r.LeftOut())
	}
	c.answer.whenRead = func() error { return user.ReadRecap(r) }
	return nil
}

// WhenRead returns what is to be done once the whole of the last answer has been shown, or nil.
// Run does it itself, except at a prompt, which may show only a part.
func (c *Call) WhenRead() func() error { return c.answer.whenRead }

func instant(at time.Time) cell { return cell{data: at.UTC().Format(time.RFC3339), kind: coded} }

func newsTable(r recap.Recap, items []game.Item) table {
	t := table{columns: dataColumns("no", "time", "topic", "words", "meet", "race", "horse", "gain", "new")}
	unread := map[int]bool{}
	for _, item := range r.Items {
		unread[item.No] = true
	}
	for _, item := range items {
		ofRace := item.Race != 0
		t.add(number(item.No), instant(item.At), text(item.Topic), text(item.Words),
			number(item.Meet).when(ofRace), number(item.Race).when(ofRace), text(item.Horse).when(item.Horse != ""),
			dollars(item.Gain).when(ofRace), truth(unread[item.No], ""))
	}
	return t
}

func (c *Call) tellRecap(r recap.Recap, items []game.Item) {
	c.printf("%s, %s", strings.ToUpper(recap.Title), r.Period())
	for _, line := range r.Summary() {
		c.printf("%s", line)
	}
	if len(items) == 0 && !r.Any() {
		c.printf("There is no news.")
	}
	for _, section := range recap.Sections(items) {
		c.printf("\n%s", strings.ToUpper(section.Heading))
		for _, item := range section.Items {
			c.printf("%s: %s", r.Day(item.At), item.Words)
		}
	}
	lines := c.awaiting(r)
	if len(lines) > 0 {
		c.printf("\n%s", strings.Join(lines, "\n"))
	}
}

// awaiting says what waits for the player, and what comes next.
func (c *Call) awaiting(r recap.Recap) (lines []string) {
	if r.Owing() != "" {
		lines = append(lines, r.Owing())
	}
	if r.Offers > 0 {
		lines = append(lines, english.Count(r.Offers, "offer")+" to answer: see 'accept'.")
	}
	if r.Letters > 0 {
		lines = append(lines, english.Count(r.Letters, "letter")+" to read: see 'mail'.")
	}
	if c.Prompt { // which announces the rest itself
		return lines
	}
	if r.View.Message != "" {
		lines = append(lines, describe.Message(r.View))
	}
	next, _ := recap.Next(r.View, c.Auth.Office.Now())
	return append(lines, next...)
}

func (c *Call) listUnseen(r recap.Recap) {
	races := r.Races()
	t := table{columns: dataColumns("meet", "race", "time", "runners", "bet", "claim")}
	for _, race := range races {
		runners := text(strings.Join(race.Runners, ", ")).when(len(race.Runners) > 0)
		t.add(number(race.Meet), number(race.Race), instant(race.At), runners,
			truth(race.Bet, ""), truth(race.Claim, ""))
	}
	c.list(t)
	if len(races) == 0 {
		c.printf("You have missed no race in which you had a part.")
		return
	}
	c.printf("%s", recap.Missed(races))
	for _, race := range races {
		c.printf("%s, on %s: %s.", r.Name(race.RaceID), r.Day(race.At), race.Part())
	}
	c.printf("For the call of the first: replay %d --meet %d", races[0].Race, races[0].Meet)
}
