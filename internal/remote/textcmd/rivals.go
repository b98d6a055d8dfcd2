package textcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/internal/bots"
	rival "hhr/internal/bots/owner"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

func (c *Call) rivalsCommand() command {
	var sure bool
	return command{
		use: "rivals [add N|remove TAG]", short: "list, seat or remove computer owners", most: 3, lists: true,
		flags: yesFlag(&sure, "remove the rival, whose horses go back to the Track"),
		more: func() {
			c.paragraph(fmt.Sprintf("A level may follow N, as in 'rivals add 3 sharp': %s. A track takes %d rivals. "+
				"None can leave from the close of entries until those races are over.", levels(), bots.Max))
		},
		run: func(words []string) error { return c.rivals(words, sure) },
	}
}

func (c *Call) rivals(words []string, sure bool) error {
	switch {
	case len(words) == 0:
		return c.listRivals()
	case len(words) >= 2 && strings.EqualFold(words[0], "add"):
		return c.addRivals(words[1], joinWords(words[2:]))
	case len(words) == 2 && strings.EqualFold(words[0], "remove"):
		return c.removeRival(words[1], sure)
	}
	return cli.Usagef("usage: rivals, rivals add N [LEVEL], or rivals remove TAG")
}

var rivalColumns = []column{
	{key: "tag", text: paper.Column{Head: "TAG", Width: 5, Whole: true}},
	{key: "name", text: paper.Column{Head: "NAME", Width: 20, Whole: true}, name: true},
	{key: "level", text: paper.Column{Head: "LEVEL", Width: 9}},
	{key: "temperament", text: paper.Column{Head: "TEMPERAMENT", Width: 12}, spare: 1, folds: true},
}

func (c *Call) listRivals() error {
	seated, err := c.seatedRivals()
	if err != nil {
		return err
	}
	rivals := table{columns: rivalColumns}
	for _, p := range seated {
		rivals.add(text(p.Tag), text(p.Name), text(rival.LevelName(p.Rival.Level)), text(p.Rival.Temperament))
	}
	c.list(rivals)
	c.printf("%d of %d seats are taken. To fill some: rivals add N [LEVEL]", len(seated), bots.Max)
	return nil
}

func (c *Call) seatedRivals() ([]game.Player, error) {
	return office.Try(c.asMarshall(), func(q game.Query) ([]game.Player, error) { return q.Rivals(), nil })
}

func (c *Call) addRivals(count, typedLevel string) error {
	n, err := strconv.Atoi(count)
	if err != nil || n < 1 || n > bots.Max {
		return cli.Usagef("usage: rivals add N [LEVEL], where N is from 1 to %d", bots.Max)
	}
	level, err := parseLevel(typedLevel)
	if err != nil {
		return err
	}
	seated, err := c.seatedRivals()
	if err != nil {
		return err
	}
	if len(seated)+n > bots.Max {
		return fmt.Errorf("a track takes %d rivals, and this one has %d", bots.Max, len(seated))
	}
	for range n {
		join, err := office.Try(c.asMarshall(), func(q game.Query) (game.Join, error) { return bots.Recruit(q, level) })
		if err != nil {
			return err
		}
		if _, err := c.asMarshall().Do(join); err != nil {
			return err
		}
		c.printf("%s (%s) is seated, as a %s.", join.Player.Name, join.Player.Tag, rival.LevelName(level))
	}
	return nil
}

// parseLevel reads a level by its name or its number. None is Regular.
func parseLevel(typed string) (int, error) {
	if typed == "" {
		return rival.Regular, nil
	}
	for level := rival.Greenhorn; level <= rival.Sharp; level++ {
		if typed == strconv.Itoa(level) || strings.EqualFold(typed, rival.LevelName(level)) {
			return level, nil
		}
	}
	return 0, cli.Usagef("%.20q is not a level: give %s", typed, levels())
}

func levels() string {
	return strings.ToLower(fmt.Sprintf("%s, %s (the usual) or %s",
		rival.LevelName(rival.Greenhorn), rival.LevelName(rival.Regular), rival.LevelName(rival.Sharp)))
}

func (c *Call) removeRival(tag string, sure bool) error {
	seated, err := c.seatedRivals()
	if err != nil {
		return err
	}
	i := slices.IndexFunc(seated, func(p game.Player) bool { return strings.EqualFold(string(p.Tag), tag) })
	if i < 0 {
		return fmt.Errorf("no rival has the tag %.20q: 'rivals' lists them", tag)
	}
	leaver := seated[i]
	if l := c.Auth.Office.View().League; l != nil && l.Day.Drawn {
		return fmt.Errorf("the fields are drawn, so %s must stay until after race %d, which is off %s",
			leaver.Tag, l.Last, l.Zone.When(l.OffAt(l.Last)))
	}
	retire := game.Retire{Tag: leaver.Tag}
	if _, err := c.asMarshall().Quote(retire); err != nil {
		return err
	}
	if !sure {
		horses := office.Ask(c.asMarshall(), func(q game.Query) int {
			o, _ := q.Owner(leaver.Tag)
			return len(o.Stable)
		})
		return c.confirm("", verbs.Caution(fmt.Sprintf("%s would leave for good, and the Track would take back %s.",
			leaver.Name, english.Count(horses, "horse"))))
	}
	_, err = c.asMarshall().Do(retire)
	return c.confirm(leaver.Name+" has left the track.", err)
}
