package player

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/screen/away"
	"hhr/internal/screen/career"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/screen/yearlings"
	"hhr/internal/text/phrase"
)

// The keys that time adds to the home screen, besides the goKey.
const (
	farmKey    crt.Key = 'K'
	saleKey    crt.Key = '&'
	licenceKey crt.Key = '%'
	hintKey    crt.Key = '='
)

// notInCareer are the keys on the MORE menu that a career has no use for.
const notInCareer = "DOZ"

var timedHelp = phrase.Help("player")

func topic(name string) help.Topic {
	title, text, _ := strings.Cut(timedHelp(name), "\n")
	return help.Topic{Title: title, Text: text}
}

// withTime adds to what F1 says at home.
func withTime(home help.Topic, v *game.View) help.Topic {
	if v.Time != nil {
		home = home.Then(timedHelp("time"))
	}
	if passes(v) {
		home = home.Then(timedHelp("go-on"))
	}
	return home
}

// inCareer reports whether the player has a licence, as everyone has at a career's track.
func (p *player) inCareer(v *game.View) bool {
	_, licensed := v.Time.Licence(p.Me())
	return licensed
}

func (p *player) goItem() session.Item {
	return session.Item{Key: goKey, Label: "On to my runner", Run: session.Bound(p.goToNext)}
}

func (p *player) farmItem() session.Item {
	show := func(s *session.Session) error { return farm.Show(s, p.Me()) }
	return session.Item{Key: farmKey, Label: "My farm", Run: show}
}

func (p *player) saleItem() session.Item {
	show := func(s *session.Session) error { return yearlings.Sale(s, p.Me()) }
	return session.Item{Key: saleKey, Label: "Yearling sale", Run: show, Note: "The catalogue, or the last prices."}
}

func (p *player) careerItems() session.Menu {
	licence := func(s *session.Session) error { return career.Licence(s, p.Me()) }
	return session.Menu{
		p.goItem(),
		{Key: 'S', Label: "My stable", Run: p.mayBid(session.Bound(p.stable))},
		{Key: 'E', Label: "Today's races", Run: p.mayBid(entries.Program)},
		{Key: 'A', Label: "Buy a horse", Run: p.mayBid(entries.Buy)},
		p.farmItem(),
		p.saleItem(),
		{Key: licenceKey, Label: "Licence and career", Run: licence},
		{Key: 'M', Label: "More ...", Run: session.Bound(p.more)},
		{Key: 'Q', Label: "Quit", Run: quit},
	}
}

// timedItems makes room on the usual home menu for time's items. It also returns those that go to the MORE menu.
func (p *player) timedItems(v *game.View, usual session.Menu) (items, moved session.Menu) {
	for _, item := range usual {
		switch {
		case p.inCareer(v) && strings.ContainsRune("WBG", rune(item.Key)):
			moved = append(moved, item)
		case p.inCareer(v):
		case item.Key == 'B':
			items, moved = append(items, p.farmItem()), append(moved, item, p.saleItem())
		case item.Key == 'P':
			items, moved = append(items, p.goItem()), append(moved, item)
		default:
			items = append(items, item)
		}
	}
	if p.inCareer(v) {
		items = p.careerItems()
	}
	return items, moved
}

// timedAliases are the keys of a track with time that no menu shows.
func (p *player) timedAliases(v *game.View) (menu session.Menu) {
	menu.Add(hintKey, "", p.mayBid(session.Bound(p.followHint)), "")
	if passes(v) {
		menu.Add(crt.Tab, "", session.Bound(p.goToNext), "")
		menu.Add(crt.Space, "", session.Bound(p.goOn), "")
	}
	return menu
}

// followHint goes to where the trainer's most pressing hint is carried out.
func (p *player) followHint() error {
	v := p.View()
	hints := p.holdings(v).hints
	if len(hints) == 0 {
		return p.stable()
	}
	h, named := v.Register.Horse(hints[0].Horse)
	kind := hints[0].Kind
	switch {
	case kind == trainer.Mate:
		return farm.Show(p.Session, p.Me())
	case kind == trainer.Buy && v.League != nil:
		return market.SealedBid(p.Session, h, hints[0].Race)
	case kind == trainer.Buy:
		return entries.Buy(p.Session)
	case kind == trainer.Retire:
		return farm.Retire(p.Session, h)
	case named:
		return market.SellBack(p.Session, h)
	}
	return p.stable()
}

// hintNotices is the trainer's most pressing hint, with its key. It is one line unless all of it fits in some rows.
func hintNotices(mine *holdings, rows int) (list []notice) {
	if len(mine.hints) == 0 {
		return nil
	}
	const format = "TRAINER: %v Press %v to see to it."
	lines := crt.Wrap(fmt.Sprintf(format, mine.hints[0].Words, hintKey), newsArea.W)
	if len(lines) > rows {
		lines = []string{fmt.Sprintf(format, mine.hints[0].Kind, hintKey)}
	}
	for _, line := range lines {
		list = append(list, notice{hintKey, widgets.Head, line})
	}
	return list
}

// timedNotices are for the usual home screen, and a league's, which have some rows left.
func (p *player) timedNotices(v *game.View, mine *holdings, rows int) (list []notice) {
	if v.Time == nil {
		return nil
	}
	if v.Time.Sale.Open {
		const words = "The yearlings are on show until this meet ends. Press & to bid."
		list = append(list, notice{saleKey, widgets.Head, words})
	}
	suggested := func(t entries.Trainee) bool { return t.Suggested() != 0 }
	if !mine.owner.Player.Trainer && slices.ContainsFunc(mine.trainees, suggested) {
		list = append(list, notice{'S', widgets.Head, "TRAINER: There is a race for a horse of yours. Press S."})
	}
	return append(list, hintNotices(mine, rows-len(list))...)
}

// latestNews lists as much of the player's news as fits whole in some rows, read or not, the latest first.
func latestNews(v *game.View, mine *holdings, rows int) (list []notice) {
	for _, item := range slices.Backward(mine.latest) {
		if item.Occasion == game.SaleOpened && !v.Time.Sale.Open {
			continue
		}
		lines, attr := crt.Wrap(item.Words, newsArea.W-2), widgets.Plain
		if len(list)+len(lines) > rows {
			break
		}
		if slices.Contains(mine.unread, item) {
			attr = widgets.Bright
		}
		lead := "· "
		for _, line := range lines {
			list = append(list, notice{away.Key, attr, lead + line})
			lead = "  "
		}
	}
	return list
}
