package player

import (
	"slices"
	"strings"

	"hhr/internal/game"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/away"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/league"
	"hhr/internal/screen/market"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/tutorial"
	"hhr/internal/screen/widgets"
)

func (p *player) moreItems(v *game.View) (menu session.Menu) {
	jockeys := "Ask to ride: no"
	if p.profile().Rides {
		jockeys = "Ask to ride: yes"
	}
	my := func(screen func(*session.Session, game.Player) error) session.Screen {
		return func(s *session.Session) error { return screen(s, p.profile()) }
	}
	menu.Add('I', "My statement", my(accounts.Statement), "What you have paid and collected.")
	menu.Add('U', "My tickets", betting.Tickets, "Your bets that are still to be settled.")
	menu.Add('T', "Standings", accounts.Standings, "The players by net worth.")
	menu.Add('V', "Results and replays", racing.Results, "The charts of past races, and the races themselves again.")
	menu.Add('Y', "Almanac and news", almanac.Show, almanac.Note)
	menu.Add('F', "Offers", market.Offers, "Deals that you have offered, or been offered.")
	menu.Add('R', "Re-sale or swap", market.Resale, "Offer to sell a horse to another owner, or to buy one of theirs.")
	menu.Add('$', "Cash in a horse", market.CashIn, "The Track buys any horse back, for 95% of its value.")
	menu.Add('O', "Lend or give money", market.Gift, "The track moves it, and enforces nothing.")
	menu.Add('D', "Syndicates", market.Syndicates, "Own horses together with other players.")
	menu.Add('J', jockeys, session.Bound(p.toggleRiding),
		"Asks the computer Marshall for jockeys. A human one decides for all.")
	menu.Add('C', "Racing colours", my(accounts.ChooseSilks), "What your horses wear.")
	menu.Add('N', "Change my name", my(accounts.Rename), "Your tag stays.")
	menu.Add('H', "How to play", session.ShowReport("manual"), "The player's manual.")
	menu.Add('L', "Learn: a first race", p.undisturbed(tutorial.Lesson), tutorial.LessonNote)
	menu.Add('Z', "Attract mode", tutorial.Attract, tutorial.AttractNote)
	const aboutNews = "Your runners, bets, sales and bills."
	if p.Remote {
		menu.Add(away.Key, "While you were away", session.Bound(p.news.Show), aboutNews)
	} else if v.Time != nil {
		menu.Add(away.Key, "My news", session.Bound(p.news.Show), aboutNews)
	}
	switch {
	case p.inCareer(v):
		menu = without(menu, notInCareer)
	case v.Night != nil:
		menu = without(menu, notAtNight)
	case v.League != nil:
		menu = append(without(menu, notInLeague), p.clubhouseItem())
		menu.Add(zoneKey, "My time zone", league.ChooseZone, "Shows the league's times by your own clock.")
	}
	if p.HasMail() {
		menu.Add(session.MailKey, "Mail", (*session.Session).ShowMail,
			"Letters to and from the players and the Marshall.")
	}
	return append(menu, p.Extras...)
}

func without(menu session.Menu, keys string) session.Menu {
	return slices.DeleteFunc(menu, func(item session.Item) bool { return strings.ContainsRune(keys, rune(item.Key)) })
}

func (p *player) more() error {
	v, columns := p.View(), 1
	if v.Time != nil {
		columns = 2
	}
	_, items := p.menus(v)
	key, err := widgets.PopupInColumns(p.C, "MORE", items.Items(), columns)
	if err != nil {
		return err
	}
	return p.run(items, key)
}

func (p *player) profile() game.Player { return p.holdings(p.View()).owner.Player }

func (p *player) toggleRiding() error {
	me := p.profile()
	me.Rides = !me.Rides
	if done, err := p.Do(game.Amend{Player: me}); !done {
		return err
	}
	if me.Rides {
		return p.C.Alert("JOCKEYS", "You ask to ride your own horses.")
	}
	return p.C.Alert("JOCKEYS", "You do not ask to ride. If a race has jockeys anyway, R hands yours over.")
}
