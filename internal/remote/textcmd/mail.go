package textcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

func (c *Call) mailCommand() command {
	var all, asMarshall bool
	return command{
		use: "mail [TAG TEXT]", short: "send a letter, or read your new ones",
		who: either, most: many, lists: true, flagsFirst: true, atOnce: true, more: c.explainMail,
		flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&all, "all", false, "also list the letters that you have read")
			fs.BoolVar(&asMarshall, "marshall", false, "be the Marshall only, if your key is also a player's")
		},
		run: func(words []string) error {
			switch {
			case asMarshall && !c.Marshall:
				return c.Auth.Refuse(c.Caller, errors.New("only the Marshall can do that"))
			case len(words) == 0:
				return c.readMail(c.mailboxes(asMarshall), all)
			case all || !c.inText():
				return cli.Usagef("--all and --format are for reading: give them with no TAG")
			case len(words) == 1:
				return cli.Usagef("usage: mail TAG TEXT, with the letter after the tag")
			}
			return c.sendMail(words[0], joinWords(words[1:]), asMarshall)
		},
	}
}

func (c *Call) explainMail() {
	c.paragraph(fmt.Sprintf("TAG is a player's, or %s; the Marshall may write to %s. All that follows it is sent, "+
		"so flags go before it. A letter has at most %d characters. A box keeps %d, and a new one takes the place "+
		"of the oldest that has been read. You may have %d unread in each box.",
		game.Marshall, game.AllPlayers, game.MaxLetter, game.MaxLetters, game.MaxUnreadFrom))
}

// mailboxes returns those whose mail is the caller's. The first is whom they write as.
func (c *Call) mailboxes(onlyMarshall bool) (boxes []verbs.User) {
	if c.Grant != nil && !onlyMarshall {
		boxes = append(boxes, c.user())
	}
	if c.Marshall {
		boxes = append(boxes, verbs.User{Track: c.Auth, Marshall: true})
	}
	return boxes
}

func (c *Call) sendMail(to, letter string, asMarshall bool) error {
	toEveryone := c.Marshall && strings.EqualFold(to, string(game.AllPlayers))
	boxes := c.mailboxes(asMarshall || toEveryone)
	sent, err := boxes[0].SendMail(to, letter)
	if err != nil {
		return err
	}
	c.printf("%s", sent)
	if len(boxes) > 1 {
		c.printf("It is from %s. To write as the Marshall: mail --marshall TAG TEXT", c.user().Tag())
	}
	return nil
}

// readMail lists the new letters, or all. They count as read only once the answer has been written.
func (c *Call) readMail(boxes []verbs.User, all bool) error {
	var kept []game.Letter
	lastNew := make([]int, len(boxes))
	for i, box := range boxes {
		letters, err := box.Mail()
		if err != nil {
			return err
		}
		kept = append(kept, letters...)
		for _, l := range letters {
			if !l.Read {
				lastNew[i] = l.No
			}
		}
	}
	c.listLetters(kept, all)
	if err := c.flush(); err != nil {
		return err
	}
	for i, box := range boxes {
		if lastNew[i] == 0 {
			continue
		}
		if err := box.ReadMail(lastNew[i]); err != nil {
			return fmt.Errorf("the letters still count as new: %w", err)
		}
	}
	return nil
}

var mailColumns = dataColumns("number", "at", "from", "to", "new", "text")

func (c *Call) listLetters(kept []game.Letter, all bool) {
	letters := slices.DeleteFunc(slices.Clone(kept), func(l game.Letter) bool { return l.Read && !all })
	rows := table{columns: mailColumns}
	for _, l := range letters {
		rows.add(number(l.No), c.saidAt(l.At), text(l.From), text(l.To), truth(!l.Read, "new"), text(l.Text))
		c.printLetter(l, all)
	}
	c.list(rows)
	old := len(kept) - len(letters)
	switch {
	case len(kept) == 0:
		c.printf("You have no mail. To write: mail TAG TEXT")
	case len(letters) == 0:
		c.printf("You have no new mail. For your %s: mail --all", english.Count(old, "old letter"))
	default:
		c.printf("To reply: %s TEXT", c.replyTo(letters[len(letters)-1]))
	}
}

func (c *Call) printLetter(l game.Letter, markNew bool) {
	heading := "From " + string(l.From)
	if c.Marshall {
		heading += " to " + string(l.To)
	}
	heading += ", " + c.saidAt(l.At).shown
	if markNew && !l.Read {
		heading += " (new)"
	}
	c.printf("%s", heading)
	// The text is set in, so that it cannot pass for a heading.
	const indent = "  "
	for _, line := range paper.Wrap(l.Text, c.width()-len(indent)) {
		c.printf("%s%s", indent, line)
	}
}

// replyTo returns how the command that answers a letter begins.
func (c *Call) replyTo(l game.Letter) string {
	if l.To == game.Marshall && c.Grant != nil {
		return "mail --marshall " + string(l.From)
	}
	return "mail " + string(l.From)
}
