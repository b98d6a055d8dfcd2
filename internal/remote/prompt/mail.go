package prompt

import (
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
)

// A mailWatch finds the letters that have come to one box.
type mailWatch struct {
	box    verbs.User
	mark   int         // the view's MailMark, at the last look
	newest game.Letter // the last that has been told of
}

// watchMail begins to watch the user's box, and the Marshall's if that is theirs.
func (p *prompt) watchMail() {
	p.mail = nil
	for _, box := range p.Call.Mailboxes() {
		p.mail = append(p.mail, mailWatch{box: box, mark: -1})
	}
}

// next describes the unread letters if one has come since the last time, and otherwise returns nothing.
func (w *mailWatch) next() string {
	mark := w.box.Track.Office.View().MailMark
	if mark == w.mark {
		return ""
	}
	w.mark = mark
	letters, _ := w.box.Mail() // it fails only as the track closes
	if len(letters) == 0 || !letters[len(letters)-1].Follows(w.newest) {
		return ""
	}
	w.newest = letters[len(letters)-1]
	return game.DescribeUnread(letters)
}

func (p *prompt) tellMail() {
	for i := range p.mail {
		waiting := p.mail[i].next()
		if waiting == "" {
			continue
		}
		p.cutList()
		p.out.print(waiting + ". Type 'mail'.")
		p.out.bell()
	}
}
