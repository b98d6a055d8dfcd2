package player

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/league"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// bet is the betting screen. It lasts until Esc, or until the betting is over.
func (p *player) bet() error {
	c, v := p.C, p.View()
	if v.Field == nil {
		return c.Alert("NO BETTING YET", "The windows open once the entries have closed. "+p.nextStep(v))
	}
	if v.Phase == game.Running {
		return p.watch()
	}
	race := v.AtHand()
	defer p.Open(help.Betting.OrIf(v.League != nil, help.LeagueBetting))()
	defer p.Until(session.ErrMovedOn, func(v *game.View) bool { return v.Field == nil || v.AtHand() != race })()
	c.Clear(widgets.Plain)
	news := p.slips.Reminder(v)
	background := func() {
		if p.View().Phase == game.Betting { // one who looks in early is still brought here when it opens
			p.shown.betting = race
		}
		betting.DrawBoard(p.Session)
		line := news.Row
		if line.Text == "" || news.Refused == "" && (p.ScratchWait() != "" || p.Office.Holdup() != nil) {
			line = crt.Row{Text: p.nextStep(p.View()), Attr: widgets.Note}
		}
		c.Line(betting.NewsRow, line.Attr, line.Text)
	}
	defer c.Live(background)()
	for {
		p.drawBelowBoard(news)
		ev, err := c.Wait()
		if key := ev.Key.Upper(); key == 'S' || key == 'T' {
			ev, err = betting.SlipOrKey(p.Session, ev)
		}
		if err == nil && ev.Key != crt.News {
			if ev.Key == crt.Esc && news.Refused == "" {
				return nil
			}
			if passes(v) && (ev.Key == goKey || ev.Key == crt.Tab && p.inCareer(v)) {
				return p.goOnFromBoard()
			}
			news, err = p.bettingKey(ev, news)
			if news.Unanswered != "" {
				news, err = p.stack(news.Unanswered)
			}
			p.mine.forget()
			background()
		}
		if crt.SkipEsc(err) != nil {
			return err
		}
	}
}

// bettingKey acts on a key, and returns the news to show from then on.
func (p *player) bettingKey(ev crt.Event, news betting.News) (betting.News, error) {
	key, v := ev.Key.Upper(), p.View()
	switch {
	case betting.BeginsSlip(key):
		p.C.Unread(ev)
		return betting.TakeBet(p.Session, "")
	case key == crt.Enter:
		return betting.TakeBet(p.Session, "")
	case key == crt.Up && news.Refused != "":
		return betting.TakeBet(p.Session, news.Refused)
	case key == crt.Tab:
		return p.stack("")
	case key == crt.Space, key == 'R':
		return betting.News{}, p.goOn()
	case key == 'C':
		return betting.Claim(p.Session)
	case key == 'U' && v.League != nil:
		return news, league.Lodged(p.Session)
	case key == 'L' && hasLaterRaces(v):
		return news, league.RaceDay(p.Session, v.Race+1, p.bettingDue)
	case key == 'J' && v.League != nil && v.Field != nil:
		return news, entries.OrdersIn(p.Session, v.Field)
	case key == session.MailKey:
		return news, p.ShowMail()
	case key == 'U': // as at home
		return news, betting.Tickets(p.Session)
	case key == 'S', key == crt.Esc:
		news = betting.News{}
	}
	return news, betting.Act(p.Session, ev)
}

func (p *player) stack(unanswered string) (betting.News, error) {
	err := p.slips.Show(p.Session, unanswered)
	return p.slips.Reminder(p.View()), err
}

func (p *player) drawBelowBoard(news betting.News) {
	c, v := p.C, p.View()
	betting.ClearBelow(c)
	if v.Field == nil {
		return
	}
	mine := p.holdings(v)
	if news.Long() {
		news.Draw(c)
	} else {
		words := fmt.Sprintf("You have %v, and %s.", mine.free, english.Count(mine.tickets, "ticket"))
		lodged := league.OnRace(mine.lodged, v.Race)
		switch {
		case mine.claim != 0 && lodged != "": // which leaves less room
			words += fmt.Sprintf(" Claim on %d.", mine.claim)
		case mine.claim != 0:
			words += fmt.Sprintf(" Your claim is on post %d.", mine.claim)
		}
		x := c.Print(1, betting.PromptRow, widgets.Bright, words)
		c.Print(x+1, betting.PromptRow, widgets.Good, lodged)
		if lodged == "" {
			c.Right(crt.Width-1, betting.PromptRow, widgets.Plain, p.attendance())
		}
	}
	words := describe.Loss(mine.lost)
	if words != "" && news.Text == "" {
		c.Print(1, betting.NoteRow, widgets.Bad, words)
	} else {
		p.DrawChat(crt.Area(1, betting.NoteRow, crt.Width-2, 1))
	}

	if news.Refused != "" {
		p.Keys(betting.RefusedKeys...)
		return
	}
	if v.League != nil {
		p.Keys(p.leagueBoardKeys(v, mine)...)
		return
	}
	keys := []string{"Enter Bet", "Space " + p.goWord(v), "F Form", "T Tickets"}
	if v.Conditions().Claiming > 0 && mine.claim == 0 {
		keys = append(keys, "C Claim")
	}
	if !v.Field.BetsDown && len(p.own(v.Field, v.Field.Posts)) > 0 {
		keys = append(keys, "S Scratch")
	}
	if p.MailNotice() != "" {
		keys = append(keys, "@ Mail waits")
	}
	tab := "Tab Stack"
	if p.inCareer(v) {
		tab = "Tab Go on"
	}
	p.Keys(append(p.WithTalk(keys...), tab, "Esc Home")...)
}
