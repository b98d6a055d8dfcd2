package prompt

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/text/english"
)

// minPage is the fewest rows that are worth a "More?".
const minPage = 4

// page prints as much of an answer as the window holds, and keeps the rest unread.
func (p *prompt) page(answer string) {
	p.unread = slices.Collect(strings.Lines(answer))
	p.turnPage()
}

func (p *prompt) turnPage() {
	const kept = 2 // the line that asked for the page, and the one below it
	_, rows := p.Terminal.Window()
	n := len(p.unread)
	if p.out.Echo && rows-kept >= minPage && n > rows-kept {
		n = rows - kept
		if strings.HasPrefix(p.unread[n], " ") && !strings.HasPrefix(p.unread[n-1], " ") {
			n-- // a row stays with what is folded below it
		}
	}
	p.out.print(strings.Join(p.unread[:n], ""))
	p.unread = p.unread[n:]
	if len(p.unread) == 0 {
		p.whenSent = p.whenPaged
	}
}

// answerMore reports whether a line is an answer to "More?". Any other ends the list too, and is a command.
func (p *prompt) answerMore(typed string) bool {
	if len(p.unread) == 0 {
		return false
	}
	typed = strings.ToLower(typed)
	if slices.Contains([]string{"", "y", "yes", "more"}, typed) {
		p.turnPage()
		return true
	}
	p.unread = nil
	return slices.Contains([]string{"n", "no", "q"}, typed)
}

// cutList ends a list that news has come into.
func (p *prompt) cutList() {
	if len(p.unread) > 0 {
		p.out.print(fmt.Sprintf("(%s not shown)", english.Count(len(p.unread), "line")))
		p.unread = nil
	}
}
