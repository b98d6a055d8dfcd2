package marshall

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/market"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/tutorial"
)

// nightKey sets up a race night, or goes back to it. Every letter was taken.
const nightKey = '*'

// columnWidth is that of each of the TRACK MENU's two columns.
const columnWidth = 37

// A trackMenu is the choices on the TRACK MENU at one moment. The key of each works at once, on show or not.
type trackMenu struct {
	left, right session.Menu
	unlisted    session.Menu
}

func (m *marshall) trackMenu(v *game.View) trackMenu {
	var t trackMenu
	switch {
	case v.League != nil:
		m.addLeague(&t)
	case v.Night != nil:
		m.addNight(&t)
	default:
		m.addMeet(&t)
	}
	t.left.Add('H', "How to play", session.ShowReport("manual"), "The player's manual.")
	if m.Admin != nil {
		who := "Who is connected and ready."
		if v.League != nil {
			who = "Who is connected."
		}
		t.left.Add('X', "Gatehouse", session.Bound(m.gatehouse), who+" One-time codes; mute, remove and ban; the gate.")
	}

	t.unlisted = append(t.unlisted, m.Unlisted...)
	t.unlisted.Add(session.MailKey, "", (*session.Session).ShowMail, "")
	if m.offersPhones() {
		t.unlisted.Add(session.PhonesKey, "", session.Bound(m.phones), "")
	}

	if v.Time != nil {
		t.right = append(t.right, farmsItem())
	}
	t.right = append(t.right,
		t.gather(crt.F4, "Results", m.resultItems()),
		t.gather(crt.F5, "Pastimes", m.pastimeItems()))
	t.right.Add('I', "Print shop", printMenu, "Programs, charts, slips, play money, and the printer's set-up.")
	t.right.Add('M', "Marshall's office", session.Bound(m.office),
		"The books, the prize-giving, mistakes, offers, today's card, closing early.")
	switch {
	case v.League == nil:
		t.right.Add('Q', "Quit", session.Quit, "Everything is saved. The game goes on from here next time.")
	case m.Remote:
		t.right.Add('Q', "Quit", session.Quit, "The league goes on without you.")
	default:
		t.right.Add('Q', "Quit", quitLeague, "Everything is saved. The league stops until the next start.")
	}
	return t
}

// addMeet begins the menu of a plain meet.
func (m *marshall) addMeet(t *trackMenu) {
	t.head(nightKey, "RACE NIGHT", "A horse for everyone, every race.", m.raceNight,
		"Type in the guests' names, and you are racing in a minute.")
	t.left.Add('N', "Random field", session.Bound(m.randomField),
		"Fill the next race with the Track's horses, and go to the betting.")
	t.left.Add('S', "Select entrants", session.Bound(m.selectEntrants),
		"Key in the entrants for the next race, close it, and go to the betting.")
	t.left.Add('E', "Program and entries", entries.Program,
		"Today's races: enter, scratch, find a horse that fits, raise a purse.")
	t.left.Add('U', "Players and cashier", session.Bound(m.players),
		"Sign players up. Their stables, statements, loans and syndicates.")
	t.left = append(t.left, m.Extras...)
	t.left.Add('L', "Learn: a first race", tutorial.Lesson, tutorial.LessonNote)
	t.right = append(t.right, t.register(), t.market())
}

// addNight begins the menu of a race night, whose entries make themselves.
// A plain meet's other keys still answer, but are not on show.
func (m *marshall) addNight(t *trackMenu) {
	t.head(nightKey, "BACK TO THE RACE NIGHT", "It goes on where you left it.", m.night,
		"The stables, the betting or the leader board.")
	t.left.Add('T', "Leader board", session.Bound(m.leaderBoard),
		"Who is winning, and what the next race could change.")
	t.left.Add('S', "Stables and card", session.Bound(m.stablesFromMenu), "Who has which horse in each race.")
	t.left.Add('U', "Players and cashier", session.Bound(m.players), "The guests' statements, colours and cash.")
	t.right = append(t.right, t.register())

	buyAndSell := t.market()
	t.unlisted = append(t.unlisted, buyAndSell)
	t.unlisted = append(t.unlisted, m.Extras...)
	t.unlisted.Add('N', "", session.Bound(m.night), "")
	t.unlisted.Add('E', "", session.Bound(m.stablesFromMenu), "")
	t.unlisted.Add('L', "", tutorial.Lesson, "")
}

// head puts the main choice above both columns, and rules it off.
func (t *trackMenu) head(key crt.Key, label, caption string, run func() error, note string) {
	rule := strings.Repeat("─", columnWidth-len("    "))
	t.left.Add(key, label, session.Bound(run), note)
	t.left.Heading(rule)
	t.right.Heading(caption)
	t.right.Heading(rule)
}

// gather returns one line that opens a list of some choices. Its note names their keys, which work without it.
func (t *trackMenu) gather(key crt.Key, title string, items session.Menu) session.Item {
	t.unlisted = append(t.unlisted, items...)
	var labels []string
	for _, item := range items {
		labels = append(labels, fmt.Sprintf("%s (%v)", item.Label, item.Key))
	}
	list := func(s *session.Session) error { return items.Popup(s, strings.ToUpper(title)) }
	return session.Item{Key: key, Label: title, Run: list, Note: strings.Join(labels, ", ")}
}

func (t *trackMenu) register() session.Item {
	item := t.gather(crt.F2, "Horse Register", registerItems())
	item.Note = "Print it (P), Display it (D), One horse (1), Browse (B), and more" // all would not fit
	return item
}

func (t *trackMenu) market() session.Item { return t.gather(crt.F3, "Buy and sell", marketItems()) }

func marketItems() (menu session.Menu) {
	menu.Add('A', "Auction", unlessLent(market.Auction), "Sell one of the Track's horses to the highest bidder.")
	return append(menu, dealItems()...)
}

func dealItems() (menu session.Menu) {
	menu.Add('R', "Re-sale", unlessLent(market.Resale), "Record a sale or a swap between owners.")
	menu.Add('$', "Cash-in", unlessLent(market.CashIn), "Buy a horse back, for 95% of its value.")
	return menu
}

func (m *marshall) resultItems() (menu session.Menu) {
	menu.Add('W', "Winning tickets", betting.Winners,
		"What each ticket of the last race pays, and the pay-off calculator.")
	menu.Add('V', "Results and replays", racing.Results, "The charts of past races, and the races themselves again.")
	if m.View().Night == nil {
		menu.Add('T', "Standings", accounts.Standings, "The players by net worth.")
	}
	menu.Add('Y', "Almanac", almanac.Show, almanac.Note)
	return menu
}

func (m *marshall) pastimeItems() session.Menu {
	menu := slices.Clone(m.Pastimes)
	menu.Add('Z', "Attract mode", tutorial.Attract, tutorial.AttractNote)
	return menu
}

// layOut gives a crt.Menu these choices.
func (t trackMenu) layOut(menu *crt.Menu) {
	menu.Rows = max(len(t.left), len(t.right))
	menu.Items = make([]crt.Item, 2*menu.Rows)
	copy(menu.Items, t.left.Items())
	copy(menu.Items[menu.Rows:], t.right.Items())
	menu.Also = nil
	for _, item := range t.unlisted {
		menu.Also = append(menu.Also, item.Key)
	}
}

func (t trackMenu) run(s *session.Session, key crt.Key) error {
	return slices.Concat(t.left, t.right, t.unlisted).Run(s, key)
}
