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
			boxes := c.Mailboxes()
			if asMarshall {
				boxes = boxes[len(boxes)-1:]
			}
			switch {
			case asMarshall && !c.Marshall:
				return c.Auth.Refuse(c.Caller, errors.New("only the Marshall can do that"))
			case len(words) == 0:
				return c.readMail(boxes, all)
			case all || !c.inText():
				return cli.Usagef("--all and --format are for reading: give them with no TAG")
			case len(words) == 1:
				return cli.Usagef("usage: mail TAG TEXT, with the letter after the tag")
			}
			return c.sendMail(boxes, words[0], joinWords(words[1:]))
		},
	}
}

func (c *Call) explainMail() {
	c.paragraph(fmt.Sprintf("TAG is a player's, or %s; the Marshall may write to %s. All that follows it is sent, "+
		"so flags go before it. A letter has at most %d characters. A box keeps %d, and a new one takes the place "+
		"of the oldest that has been read. You may have %d unread in each box.",
		game.Marshall, game.AllPlayers, game.MaxLetter, game.MaxLetters, game.MaxUnreadFrom))
}

// Mailboxes returns those whose mail is the caller's: the player, the Marshall, or both in that order.
func (c *Call) Mailboxes() (boxes []verbs.User) {
	if c.Grant != nil {
		boxes = append(boxes, c.user())
	}
	if c.Marshall {
		boxes = append(boxes, verbs.User{Track: c.Auth, Marshall: true})
	}
	return boxes
}

// sendMail writes as the first of the caller's boxes, or to everyone as the last.
func (c *Call) sendMail(boxes []verbs.User, to, letter string) error {
	if strings.EqualFold(to, string(game.AllPlayers)) {
		boxes = boxes[len(boxes)-1:]
	}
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
	for _, box := range boxes {
		letters, err := box.Mail()
		if err != nil {
			return err
		}
		kept = append(kept, letters...)
	}
	listed := c.listLetters(kept, all)
	if err := c.flush(); err != nil {
		return err
	}
	for _, box := range boxes {
		if err := markRead(box, listed); err != nil {
			return fmt.Errorf("the letters still count as new: %w", err)
		}
	}
	return nil
}

// markRead marks those of some letters that are in a box.
func markRead(box verbs.User, letters []game.Letter) error {
	for _, l := range slices.Backward(letters) {
		if !l.Read && box.Marshall == (l.To == game.Marshall) {
			return box.ReadMail(l.No)
		}
	}
	return nil
}

var mailColumns = dataColumns("number", "at", "from", "to", "new", "text")

// promptRows is how many rows of new letters the prompt gives at once. More would wait at "More?",
// which any news ends, and so could count as read without being seen.
const promptRows = 16

// listLetters returns those that it has listed.
func (c *Call) listLetters(kept []game.Letter, all bool) (listed []game.Letter) {
	wanted := slices.DeleteFunc(slices.Clone(kept), func(l game.Letter) bool { return l.Read && !all })
	letters, rows := table{columns: mailColumns}, 0
	for _, l := range wanted {
		lines := c.letterLines(l, all)
		rows += len(lines)
		if c.Prompt && c.inText() && !all && rows > promptRows && len(listed) > 0 {
			break
		}
		c.printf("%s", strings.Join(lines, "\n"))
		letters.add(number(l.No), c.saidAt(l.At), text(l.From), text(l.To), truth(!l.Read, "new"), text(l.Text))
		listed = append(listed, l)
	}
	c.list(letters)
	switch {
	case len(kept) == 0:
		c.printf("You have no mail. To write: mail TAG TEXT")
	case len(listed) == 0:
		c.printf("You have no new mail. For your %s: mail --all", english.Count(len(kept), "old letter"))
	case len(listed) < len(wanted):
		c.printf("For %d more: mail", len(wanted)-len(listed))
	default:
		c.printf("To reply: %s TEXT", c.replyTo(listed[len(listed)-1]))
	}
	return listed
}

func (c *Call) letterLines(l game.Letter, markNew bool) []string {
	heading := "From " + string(l.From)
	if c.Marshall {
		heading += " to " + string(l.To)
	}
	heading += ", " + c.saidAt(l.At).shown
	if markNew && !l.Read {
		heading += " (new)"
	}
	lines := []string{heading}
	// The text is set in, so that it cannot pass for a heading.
	const indent = "  "
	for _, line := range paper.Wrap(l.Text, c.width()-len(indent)) {
		lines = append(lines, indent+line)
	}
	return lines
}

// replyTo returns how the command that answers a letter begins.
func (c *Call) replyTo(l game.Letter) string {
	if l.To == game.Marshall && c.Grant != nil {
		return "mail --marshall " + string(l.From)
	}
	return "mail " + string(l.From)
}
