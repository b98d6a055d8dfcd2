package register

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
)

// A formGuide shows the race at hand: the whole field with a bar on one post, or that post's card.
type formGuide struct {
	*session.Session
	view   *game.View // the latest in which the race has a field
	post   int
	onCard bool
}

// Form shows the whole field on one screen, and leads on to each runner's card.
func Form(s *session.Session) error { return (&formGuide{Session: s, view: s.View(), post: 1}).run() }

// FormGuide is Form that begins at the card of the given post.
func FormGuide(s *session.Session, post int) error {
	return (&formGuide{Session: s, view: s.View(), post: post, onCard: true}).run()
}

// FormAhead is Form for a view from Query.Ahead. It begins at the card of a post, unless that is zero.
func FormAhead(s *session.Session, v *game.View, post int) error {
	return (&formGuide{Session: s, view: v, post: max(post, 1), onCard: post != 0}).run()
}

func (g *formGuide) run() error {
	if g.view.Field == nil {
		return nil
	}
	defer g.Open(help.Form)()
	defer g.C.Live(g.draw)()
	for {
		ev, err := g.C.Wait()
		if err != nil || ev.Key == crt.Esc || ev.Key == crt.Enter {
			return err
		}
		if err := g.act(ev); err != nil {
			return err
		}
		g.draw()
	}
}

func (g *formGuide) act(ev crt.Event) error {
	n := len(g.view.Field.Starters)
	switch key := ev.Key.Upper(); {
	case key == 'C':
		return trend.Class(g.Session, g.starter().Horse.ID)
	case key == pedigreeKey && g.onCard && g.view.Time != nil:
		return showPedigree(g.Session, g.starter().Horse.ID)
	case key == crt.Tab:
		g.onCard = !g.onCard
	case key >= '1' && key <= '9':
		g.post, g.onCard = min(int(key-'0'), n), true
	case key == crt.Click && !g.onCard:
		if post := ev.Y - headRow; post >= 1 && post <= n {
			g.post, g.onCard = post, true
		}
	case key == crt.Left, key == crt.Up, key == crt.WheelUp:
		g.post = (g.post+n-2)%n + 1
	case key.Pressed(), key == crt.WheelDown:
		g.post = g.post%n + 1
	}
	return nil
}

func (g *formGuide) starter() game.Starter { return g.view.Field.Starters[g.post-1] }

func (g *formGuide) draw() {
	if v := g.View(); v.Field != nil && v.Meet == g.view.Meet && v.Race == g.view.Race {
		g.view = v
	}
	title := fmt.Sprintf("THE FORM: POST %d OF %d", g.post, len(g.view.Field.Starters))
	if g.view.League != nil { // where it may be any race of the day
		title = fmt.Sprintf("RACE %d, POST %d", g.view.Race, g.post)
	}
	if g.onCard {
		g.Help(cardHelp(g.Session))
		keys := []string{"Tab Field", "Right Next post", "Left Last post", "C Class chart", "Esc Leave"}
		if g.view.Time != nil { // the strip has no room for both
			keys = withPedigree(g.Session, "Tab Field", "Right Next post", "C Class chart", "Esc Leave")
		}
		g.Begin(title, keys...)
		drawCard(g.Session, g.starter().Horse.ID)
		return
	}
	g.Help(help.Form.ThenIf(g.view.Time != nil, help.Tiredness))
	g.Begin(title, "Tab Its card", "Down Next post", "Up Last post", "C Class chart", "Esc Back")
	DrawField(g.C, g.view, g.post)
}
