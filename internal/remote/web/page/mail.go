package page

import (
	"net/url"
	"slices"

	"hhr/internal/game"
)

// parts leads from any part of the mail's tab to the others.
func (v *visit) parts() []link {
	to := func(name, text string) link {
		return link{ID: "part-" + name, Text: text, To: address(tab(name)), Chosen: name == v.place.Get("tab")}
	}
	return []link{
		to(mailTab, "Mail").counting(v.unread.letters),
		to(newsTab, "News").counting(v.unread.news),
		to(chatTab, "Chat"),
	}
}

// mailbox is a page of the user's letters, the latest first.
type mailbox struct {
	Parts    []link
	Letters  []letter
	Turns    []link
	MarkRead *button
}

type letter struct {
	game.Letter
	When, Reply string
}

func (mailbox) name() string { return "mailbox" }

func (v *visit) mail() view {
	switch {
	case v.place.Has("to"):
		return v.compose()
	case v.place.Has("write"):
		return v.unlessFinishing(v.addressBook)
	}
	return v.mailbox()
}

func (v *visit) mailbox() view {
	const size = 4
	all, from := get(v, v.user.Mail), v.turnTo()
	slices.Reverse(all)
	box := mailbox{Turns: v.turnsBy(size, from, len(all), "tab", mailTab)}
	box.Parts = v.parts()
	for _, l := range partOf(all, from, size) {
		reply := address(fields("tab", mailTab, "to", string(l.From), "through", itoa(l.No)))
		box.Letters = append(box.Letters, letter{l, v.now.ZonedStamp(l.At, v.time()), reply})
	}
	if v.unread.letters > 0 && len(all) > 0 {
		through := fields("through", itoa(all[0].No))
		box.MarkRead = &button{ID: "read", Text: "Mark all as read", Verb: "read-mail", Fields: through, Main: true}
	}
	return box
}

// addressBook lists the people who can be written to.
type addressBook struct {
	People []link
	Turns  []link
}

func (addressBook) name() string { return "address-book" }

func (v *visit) addressBook() view {
	to := func(box game.Actor, name string) link {
		return link{ID: "to-" + string(box), Text: name, To: address(fields("tab", mailTab, "to", string(box)))}
	}
	from := v.turnTo()
	page, err := v.user.Players(from, pageSize)
	v.check(err)
	book := addressBook{Turns: v.turns(from, page.Total, "tab", mailTab, "write", "1")}
	book.People = []link{to(game.Marshall, "The Marshall")}
	for _, p := range page.Items {
		if p.Remote && p.Tag != v.user.Tag() {
			book.People = append(book.People, to(game.As(p.Tag), p.Name+" ("+string(p.Tag)+")"))
		}
	}
	return book
}

// compose is a letter that is being written.
type compose struct {
	To      game.Actor
	Through string // the number of the letter that it answers
	Text    string // as it was refused
	Most    int
}

func (compose) name() string { return "compose" }

func (v *visit) compose() view {
	to, err := game.ParseBox(v.place.Get("to"))
	v.check(err)
	c := compose{to, limited(v.place.Get("through")), cut(v.place.Get("text"), game.MaxLetter), game.MaxLetter}
	v.place = fields("tab", mailTab, "to", string(to), "through", c.Through)
	return c
}

func readMail(f sent) (string, error) {
	if !f.Has("through") {
		return "", errNoSuchForm
	}
	return "", f.user.ReadMail(f.number("through"))
}

// sendMail marks the letter that it answers as read, if none before that is still unread.
func sendMail(f sent) (string, error) {
	words, err := f.user.SendMail(f.Get("to"), f.Get("text"))
	if err != nil {
		return "", err
	}
	box, _ := f.user.Mail() // the letter has gone, whatever becomes of the mark
	first := slices.IndexFunc(box, func(l game.Letter) bool { return !l.Read })
	if first >= 0 && box[first].No == f.number("through") {
		_, _ = readMail(f)
	}
	return words, nil
}

func letterUnlessDone(f sent, done bool) url.Values {
	if done {
		return tab(mailTab)
	}
	return fields("tab", mailTab, "to", f.Get("to"), "through", f.Get("through"), "text", f.Get("text"))
}
