package textcmd

import (
	"errors"

	"hhr/internal/game/handicap"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/paper"
)

var pickColumns = []column{
	{key: "race"}, postColumn, {key: "id"}, horseColumn, {key: "line", text: paper.Figures("LINE", 5)},
	{key: "style", text: paper.Column{Head: "STYLE", Whole: true}, spare: 1},
}

func (c *Call) pickCommand() command {
	return command{
		use: "pick [POST]", short: "choose a runner in a race night's draft",
		who: player, where: notInLeague, most: many, lists: true, run: c.pick,
		more: func() {
			c.paragraph("The stables take turns, from the last race back to the first. " +
				"Give a runner's post or name, or nothing to see whose pick it is.")
		},
	}
}

func (c *Call) pick(words []string) error {
	t := table{columns: pickColumns}
	draft, err := c.owner().Draft()
	switch {
	case errors.Is(err, verbs.ErrNoDraft) && len(words) == 0:
		c.list(t)
		c.printf("There is no draft going on. Only a race night can have one.")
		return nil
	case err != nil:
		return err
	case len(words) > 0:
		h, err := findRunner(draft.Options, joinWords(words))
		if err != nil {
			return err
		}
		return c.confirm(c.owner().Pick(h.ID))
	}
	for _, r := range draft.Options {
		style := handicap.StyleOf(r.Horse.Ratings.Summary())
		t.add(number(draft.Race), number(r.Post), number(r.Horse.ID), text(r.Horse.Name), toOne(r.Line),
			text(style.String()))
	}
	c.list(t)
	if draft.Mine {
		c.printf("It is your pick, for race %d. Give a post, as in: pick %d", draft.Race, draft.Options[0].Post)
	} else {
		c.printf("%s is picking, for race %d.", draft.Stable, draft.Race)
	}
	return nil
}
