package page

import (
	"net/url"
	"slices"

	"hhr/internal/office/presence"
)

// chat is a page of what has been said, the latest first.
type chat struct {
	Parts []link
	Text  string // as it was refused
	Most  int
	Lines []said
	Turns []link
}

type said struct {
	presence.Line
	When string
}

func (chat) name() string { return "chat" }

func (v *visit) chat() view {
	const size = 15
	all, from := slices.Clone(v.user.Chat()), v.turnTo()
	slices.Reverse(all)
	c := chat{Text: cut(v.place.Get("text"), presence.MaxChat), Most: presence.MaxChat, Parts: v.parts()}
	c.Turns = v.turnsBy(size, from, len(all), "tab", chatTab)
	for _, l := range partOf(all, from, size) {
		c.Lines = append(c.Lines, said{l, v.now.ZonedStamp(l.At, v.time())})
	}
	return c
}

func say(f sent) (string, error) { return "", f.user.Say(f.Get("text")) }

func chatWithRefused(f sent, done bool) url.Values {
	if done {
		return tab(chatTab)
	}
	return fields("tab", chatTab, "text", f.Get("text"))
}
