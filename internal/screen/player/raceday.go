package player

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/market"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// watch shows the race. A rider who leaves it hands the reins over, and so holds nobody up.
func (p *player) watch() error {
	v := p.View()
	p.shown.race = v.AtHand()
	defer p.goKeyMeans(crt.Space)()
	var opt racing.Options
	if v.Automatic && v.League == nil {
		opt.Hurry = p.visit.Hurry
	}
	if p.inCareer(v) {
		opt.ToWire = p.visit.ToWire
	}
	if p.toWire == v.AtHand() {
		p.C.Unread(crt.Event{Key: racing.WireKey})
	}
	finished, err := racing.Watch(p.Session, opt)
	if err != nil {
		return err
	}
	if finished {
		p.news.Shown(v.AtHand())
		return racing.AwaitOfficial(p.Session)
	}
	if f := p.View().Field; f != nil {
		for _, post := range p.own(f, f.Reins) {
			_, _ = p.Office.Do(game.Reins{Post: post}) // refused only if the race is over
		}
	}
	return nil
}

// official shows the result, until the player goes on or the next betting or the prize-giving begins.
func (p *player) official(v *game.View) error {
	p.shown.result = v.LastRun()
	defer p.Until(session.ErrMovedOn, p.bettingDue)()
	defer p.Until(session.ErrMovedOn, func(v *game.View) bool { return p.meetDue(v) && leaders.Giving(p.Session) })()
	if !p.bettingDue(v) { // or it is cut short unseen
		p.news.Shown(v.LastRun())
	}
	if err := p.showResult(v); err != nil {
		return err
	}
	p.news.Attend()
	if !v.LastWasAtNight() {
		return nil
	}
	return leaders.Circle(p.Session)
}

func (p *player) showResult(v *game.View) error {
	defer p.goKeyMeans(crt.Enter)()
	if p.inCareer(v) && (p.bestPlace(v) >= 0 || p.betOnLast(v)) {
		return p.outcome(v)
	}
	return racing.Official(p.Session)
}

// meetOver gives the prizes, and after a plain meet the standings and the news, until the next betting opens.
func (p *player) meetOver(v *game.View) error {
	p.shown.meet = v.Meet
	defer p.goKeyMeans(crt.Enter)()
	defer p.Until(session.ErrMovedOn, p.bettingDue)()
	if err := leaders.PrizeGiving(p.Session); err != nil || v.LastMeet.Night {
		return err
	}
	defer p.Open(help.PlayersMeet)()
	p.shown.honours = game.YearOf(v.Meet)
	list := accounts.NewList(p.Session)
	list.About = nil
	return almanac.AfterMeet(p.Session, &list.List, func() {
		p.Begin("", "Enter The news", "V The results", "Esc Next meet")
		p.C.Title(strings.ToUpper(v.MeetName(v.LastMeet.Number))+" IS OVER", "STANDINGS")
	}, func(key crt.Key) error {
		if key != 'V' {
			return nil
		}
		return p.Report("results", report.Options{Meet: v.LastMeet.Number})
	})
}

// goOn says that the player is ready for the next step, or takes that back.
func (p *player) goOn() error {
	v, status := p.View(), p.visit.Status()
	switch {
	case v.Phase == game.Running && !status.Passing:
		return p.watch()
	case v.League != nil:
		return nil
	case status.Ready:
		p.visit.Pass(presence.Nothing)
		return nil
	case v.Phase == game.Betting && !v.Paused && p.alone(v) && !p.Remote:
		defer p.goKeyMeans(crt.Space)()
		var wire func()
		if p.inCareer(v) {
			wire = func() { p.toWire = v.AtHand() }
		}
		if off, err := racing.Parade(p.Session, p.AwaitLine(), wire); !off {
			return err
		}
	}
	p.visit.Ready()
	return nil
}

func (p *player) pass() error {
	key, err := widgets.Popup(p.C, "PASS OVER", []crt.Item{
		{Key: 'R', Label: "This race", Note: "It is run without waiting for you."},
		{Key: 'N', Label: "Races until my next runner",
			Note: "You are called when a race with a horse of yours is drawn."},
		{Key: 'M', Label: "The rest of the meet", Note: "Any horses that you have entered run without you."},
	})
	if err == nil {
		spans := map[crt.Key]presence.Span{'R': presence.ThisRace, 'N': presence.ToMyRace, 'M': presence.ToEndOfMeet}
		p.visit.Pass(spans[key])
	}
	return err
}

// A want is a horse that somebody else has asked to have put up.
type want struct {
	horse engine.Horse
	by    engine.Tag
}

func (p *player) wanted(v *game.View) (list []want) {
	seen := map[engine.ID]bool{}
	for _, r := range v.Requests {
		if h, ok := v.Register.Horse(r.Horse); ok && r.By != p.Me() && !seen[h.ID] {
			seen[h.ID] = true
			list = append(list, want{h, r.By})
		}
	}
	return list
}

// buy goes to an auction. If computer owners are after horses, it offers those first.
func (p *player) buy() error {
	defer p.leaveAuction()
	v := p.View()
	wanted := p.wanted(v)
	if v.Auction != nil || len(wanted) == 0 {
		return entries.Buy(p.Session)
	}
	var menu session.Menu
	menu.Add('A', "Any of the Track's horses", entries.Buy,
		"By name or ID#. Today's races (E) lists those that fit each race.")
	for i, w := range wanted[:min(len(wanted), 9)] {
		label := fmt.Sprintf("%s %6d %9v  %s", crt.Fit(w.horse.Name, 24), w.horse.Class, v.Time.Asking(w.horse), w.by)
		note := fmt.Sprintf("%s is after this one. Have it put up now, and bid against them.", w.by)
		menu.Add(crt.Key('1'+i), label, func(s *session.Session) error { return market.PutUp(s, w.horse) }, note)
	}
	return menu.Popup(p.Session, "BUY A HORSE")
}

func (p *player) leaveAuction() {
	if p.View().Auction != nil {
		p.visit.Waive()
	}
}
