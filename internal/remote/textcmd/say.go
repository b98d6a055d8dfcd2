package textcmd

import (
	"fmt"
	"strings"
	"time"

	"hhr/internal/office/presence"
)

func (c *Call) sayCommand() command {
	return command{
		use: "say [TEXT]", short: "say a line, or read the chat",
		who: either, most: many, verbatim: true, atOnce: true, run: c.say, more: c.explainSay,
	}
}

func (c *Call) explainSay() {
	c.paragraph(fmt.Sprintf("With only --format text, csv or json it lists the chat, with the time of each line. "+
		"Anything else is said. A line has at most %d characters. The last %d are kept, until the track restarts.",
		presence.MaxChat, presence.KeptLines))
}

// takeFormat sets the answer's format if some words are that flag alone, and reports whether they are.
func (c *Call) takeFormat(words []string) bool {
	flag, name, _ := strings.Cut(strings.Replace(strings.Join(words, " "), "=", " ", 1), " ")
	return flag == "--format" && c.answer.format.Set(name) == nil
}

func (c *Call) say(words []string) error {
	switch {
	case len(words) == 0:
		c.listChat(c.Prompt || c.view().League != nil) // elsewhere a script may count on "TAG: text"
		return nil
	case c.takeFormat(words):
		c.listChat(true)
		return nil
	case c.Grant != nil:
		return c.Grant.Visit.Say(joinWords(words))
	}
	return c.Auth.People.Announce(joinWords(words))
}

var chatColumns = dataColumns("by", "text", "at")

func (c *Call) listChat(withTimes bool) {
	chat := table{columns: chatColumns}
	for _, line := range c.Auth.People.Chat() {
		at := c.saidAt(line.At)
		chat.add(text(line.By), text(line.Text), at)
		if withTimes {
			c.printf("%s %s: %s", at.shown, line.By, line.Text)
		} else {
			c.printf("%s: %s", line.By, line.Text)
		}
	}
	c.list(chat)
}

// saidAt is the time of a line of chat or a letter, in the track's zone. To a program it is RFC 3339.
func (c *Call) saidAt(at time.Time) cell {
	v, now := c.view(), c.Auth.Office.Now()
	return cell{shown: v.ZonedStamp(at, now), data: v.Local(at, now).Format(time.RFC3339), kind: coded}
}
