package player

import (
	"errors"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
)

// home waits at the home screen for one choice, and carries it out.
func (p *player) home() error {
	v := p.View()
	items, more := p.menus(v)
	more = append(more, p.aliases(v)...)
	p.Help(p.homeHelp(v))
	draw := p.drawHome
	p.menu.X, p.menu.Y, p.menu.Width, p.menu.Rows = menuBox.X+1, menuBox.Y+1, menuBox.W-2, 0
	if p.inCareer(v) {
		area := careerMenuArea
		p.menu.X, p.menu.Y, p.menu.Width, p.menu.Rows = area.X, area.Y, area.W/3, area.H
		draw, p.menu.At = p.drawCareer, 0
	}
	p.menu.Items, p.menu.Also = items.Items(), nil
	p.menu.At = min(p.menu.At, len(items)-1)
	for _, item := range more {
		p.menu.Also = append(p.menu.Also, item.Key)
	}
	defer p.C.Live(draw)()
	stop := p.Until(session.ErrMovedOn, func(now *game.View) bool {
		due := p.resultDue(now) || p.meetDue(now) || p.bettingDue(now) || p.occasionDue(now)
		return p.retired(now) || due || p.goingOn && !p.passing() || !sameHome(v, now)
	})
	key, err := p.C.Select(&p.menu)
	stop()
	if err != nil {
		return err
	}
	p.news.Attend()
	if key == crt.Esc {
		return nil
	}
	return p.run(append(items, more...), key)
}

// sameHome reports whether two views call for the same kind of home screen.
func sameHome(a, b *game.View) bool {
	return (a.Night == nil) == (b.Night == nil) && (a.League == nil) == (b.League == nil) &&
		(a.Time == nil) == (b.Time == nil)
}

func (p *player) homeHelp(v *game.View) help.Topic {
	switch {
	case v.Night != nil:
		return help.GuestsHome
	case p.inCareer(v):
		return topic("career")
	}
	return withTime(help.Home.OrIf(v.League != nil, help.LeagueHome), v)
}

// menus returns the home menu, and the MORE menu.
func (p *player) menus(v *game.View) (items, more session.Menu) {
	items, more = p.items(v.Night != nil), p.moreItems(v)
	if v.League != nil {
		items = p.leagueItems(more)
	}
	if v.Time == nil || v.Night != nil {
		return items, more
	}
	items, moved := p.timedItems(v, items)
	return items, append(moved, more...)
}

// aliases are the keys of the home screen that no menu shows.
func (p *player) aliases(v *game.View) session.Menu {
	menu := session.Menu{{Key: noticesKey, Run: session.Bound(p.allNotices)}}
	switch {
	case v.Night != nil:
		return append(menu, p.nightAliases()...)
	case v.League != nil:
		menu.Add(crt.Space, "", session.Bound(p.leagueGo), "")
	}
	if v.Time != nil {
		menu = append(menu, p.timedAliases(v)...)
	}
	return menu
}

// resumable are the keys that only open a screen, and so are safe to press again on the player's behalf.
const resumable = "SEBGTVFDYIHK&%"

// run carries out the item with a key. If the connection drops meanwhile, the next one resumes there.
func (p *player) run(items session.Menu, key crt.Key) error {
	if strings.ContainsRune(resumable, rune(key)) {
		p.visit.SwapPlace(rune(key))
	}
	err := items.Run(p.Session, key)
	if !errors.Is(err, crt.ErrHangup) {
		p.visit.SwapPlace(0)
	}
	return err
}

// labels are those of the home menu's items that change.
func (p *player) labels(v *game.View, mine *holdings) map[crt.Key]string {
	switch {
	case v.League != nil:
		return leagueLabels(v, mine)
	case v.Phase == game.Running:
		return map[crt.Key]string{crt.Space: p.goWord(v), 'W': "Watch the race"}
	}
	return map[crt.Key]string{crt.Space: p.goWord(v), 'W': "Bet"}
}

const registerTitle = "THE HORSE REGISTER"

func quit(*session.Session) error { return session.ErrQuit }

func (p *player) stable() error { return entries.Stable(p.Session, p.Me()) }

func (p *player) clubhouseItem() session.Item {
	clubhouse := func() error { return p.Clubhouse(p.profile().Name) }
	return session.Item{Key: 'G', Label: "Clubhouse games", Run: p.undisturbed(session.Bound(clubhouse))}
}

func (p *player) items(night bool) session.Menu {
	browse := func(s *session.Session) error { return register.Browse(s, registerTitle, s.View().Register) }
	raceDay := session.Menu{
		{Key: crt.Space, Run: session.Bound(p.goOn)},
		{Key: 'W', Label: "Bet", Run: session.Bound(p.bet)},
	}
	owning := session.Menu{
		{Key: 'S', Label: "My stable", Run: session.Bound(p.stable)},
		{Key: 'E', Label: "Today's races", Run: p.mayBid(entries.Program)},
		{Key: 'A', Label: "Buy a horse", Run: session.Bound(p.buy)},
	}
	if night {
		owning = p.nightItems()
	}
	return slices.Concat(raceDay, owning, session.Menu{
		{Key: 'B', Label: "Horse Register", Run: p.mayBid(browse)},
		{Key: 'P', Label: "Pass over races", Run: session.Bound(p.pass)},
		{Key: 'M', Label: "More ...", Run: session.Bound(p.more)},
		p.clubhouseItem(),
		{Key: 'Q', Label: "Quit", Run: quit},
	})
}

// mayBid wraps a screen that leads to auctions, so that one which the player has left does not wait for them.
func (p *player) mayBid(screen session.Screen) session.Screen {
	return func(s *session.Session) error {
		if !p.Remote { // who may simply not have looked in yet
			defer p.leaveAuction()
		}
		return screen(s)
	}
}

// undisturbed wraps a screen that the off does not take the player from, and that the track does not wait for.
func (p *player) undisturbed(screen session.Screen) session.Screen {
	return func(s *session.Session) error {
		p.setElsewhere(true)
		defer p.setElsewhere(false)
		return screen(s)
	}
}

func (p *player) setElsewhere(elsewhere bool) {
	p.elsewhere = elsewhere
	p.visit.SetAway(elsewhere)
}
