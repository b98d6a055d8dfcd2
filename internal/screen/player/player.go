// Package player is a player's own screen. It serves both a remote player
// and the lone player at the track's own computer.
//
// It has a home screen and a betting screen, and follows the race day by itself:
// to the betting when that opens, to the race at the off, and then to the result.
package player

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/screen/away"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/market"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// Options are the parts of the game that a player's menus lead to, but do not know.
type Options struct {
	// Clubhouse shows the Clubhouse to a player of this name.
	Clubhouse func(name string) error
	// Extras go on the MORE menu. Show ends with any error of theirs but crt.ErrEsc.
	Extras session.Menu
}

// A player is the session of one player.
type player struct {
	*session.Session
	Options
	visit *presence.Visit
	menu  crt.Menu
	mine  holdings
	slips betting.Stack
	news  *away.Reader

	// What the player has last been shown, or told of by the bell.
	shown struct {
		bell, betting, race, result game.RaceID
		debut                       game.RaceID
		meet                        int
		honours                     int // the year that followed them
		debt                        time.Time
		pick                        game.Pick
		item                        map[game.Occasion]int // the number of the latest of each
	}

	goingOn      bool            // they are on a pass until they are needed, or have yet to be shown its end
	licenceAtOff licence.Licence // as it was before the last race that they followed

	toWire game.RaceID // the race that they asked, during its parade, to see only the end of

	elsewhere bool // in the Clubhouse or at a practice track; only a ride or a debt interrupts there
}

// Show runs a player's screen until they quit.
func Show(s *session.Session, visit *presence.Visit, options Options) error {
	defer s.C.Save()()
	glossary.Offer(s.C, s.View)
	s.OfferChat()
	defer s.Listen()()
	v := s.View()
	p := &player{Session: s, Options: options, visit: visit, news: away.Arrive(s)}
	p.shown.meet, p.shown.result = v.Meet, v.LastRun()
	p.shown.item = map[game.Occasion]int{}
	if key := visit.SwapPlace(0); key != 0 && v.Phase != game.Running && !p.news.Due() {
		if v.Phase == game.Betting {
			p.shown.betting = v.AtHand()
		}
		s.C.Unread(crt.Event{Key: crt.Key(key)})
	}
	err := s.FollowRaceDay(p.next)
	if err == nil || errors.Is(err, crt.ErrInterrupt) {
		p.news.Leave()
	}
	return err
}

// next shows whichever screen the race day calls for.
func (p *player) next() error {
	p.followPass()
	v := p.View()
	if v.Field != nil {
		p.licenceAtOff, _ = v.Time.Licence(p.Me())
	}
	if p.raceDue(v) {
		return p.watch()
	}
	p.mine.forget()
	if p.retired(v) {
		if holdup := p.Office.Holdup(); errors.Is(holdup, office.ErrStopped) {
			return holdup // which is why they cannot be found
		}
		return cmp.Or(p.C.Alert("GOODBYE", "The Marshall has retired you from this track."), session.ErrQuit)
	}
	if p.debtDue() {
		debt, _ := market.Debt(p.Session)
		p.shown.debt = debt.Since
		p.C.Bell()
		handOver, err := market.Liquidate(p.Session)
		if err != nil || len(handOver) == 0 {
			return err
		}
		return p.C.Alert("CHIPS", describe.Some(handOver))
	}
	defer p.C.Guard(p.interrupt)()
	switch {
	case p.resultDue(v):
		return p.official(v)
	case p.meetDue(v):
		return p.meetOver(v)
	case p.occasionDue(v):
		return p.occasion(v)
	case p.goingOn && p.alone(v) && v.Time != nil:
		return p.goingBy()
	case p.bettingDue(v) && p.inCareer(v) && len(p.runners(v)) > 0:
		return p.runner()
	case p.bettingDue(v):
		return p.bet()
	case p.news.Due():
		return p.news.Open()
	}
	return p.home()
}

// interrupt takes the player from any screen to the race or to a debt, and tells them of the betting.
func (p *player) interrupt() error {
	v := p.View()
	p.forgetPutBack(v)
	if p.Remote && p.bettingDue(v) && p.shown.bell != v.AtHand() {
		p.shown.bell = v.AtHand()
		p.C.Bell()
	}
	p.ringForPick(v)
	if words := p.banner(v); words != "" && !p.elsewhere {
		p.Banner(words)
	}
	if p.raceDue(v) && (!p.elsewhere || len(p.own(v.Field, v.Field.Reins)) > 0) || p.debtDue() {
		return session.ErrMovedOn
	}
	return nil
}

// lastCallFrom is how long before the off its countdown shows on every screen.
const lastCallFrom = 30 * time.Second

// banner returns what goes over the title of whatever keeps the player from the betting.
func (p *player) banner(v *game.View) string {
	if holdup := p.Office.Holdup(); holdup != nil {
		return " " + english.Sentence(holdup) + " "
	}
	if v.Phase == game.Betting && !v.Field.OffAt.IsZero() && !p.passing() {
		early := v.Field.OffAt.Sub(p.C.Now()) - lastCallFrom
		if early <= 0 {
			return fmt.Sprintf("%34s", "LAST CALL: they are off in "+p.Countdown(v.Field.OffAt)+" ")
		}
		p.C.WakeIn(early)
	}
	if !p.bettingDue(v) || p.goingOn && p.alone(v) {
		return ""
	}
	if wait := p.ScratchWait(); wait != "" {
		return " THE WINDOWS OPEN IN " + wait + ": Esc leads there "
	}
	return fmt.Sprintf("%42s", "BETTING IS OPEN: Esc leads to it ")
}

func (p *player) retired(v *game.View) bool { return p.holdings(v).owner.Player.Tag == "" }

func (p *player) passing() bool { return p.visit.Status().Passing }

func (p *player) raceDue(v *game.View) bool {
	return v.Phase == game.Running && p.shown.race != v.AtHand() && !p.passing()
}

func (p *player) bettingDue(v *game.View) bool {
	return v.Phase == game.Betting && p.shown.betting != v.AtHand() && !p.passing()
}

// resultDue is for a race that the player followed. Others are only mentioned at home.
func (p *player) resultDue(v *game.View) bool {
	last := v.LastRun()
	return p.shown.result != last && (p.shown.race == last || p.shown.betting == last) && !p.passing()
}

// meetDue is never so in a career, where a meet's prizes and standings are of no account.
func (p *player) meetDue(v *game.View) bool {
	return p.shown.meet != v.Meet && v.LastMeet != nil && !p.goingOn && !p.inCareer(v)
}

func (p *player) debtDue() bool {
	debt, owing := market.Debt(p.Session)
	return owing && !debt.Since.Equal(p.shown.debt)
}

// own lists those of some posts from which a horse of the player's runs.
func (p *player) own(f *game.Field, among tote.Field) (posts []int) {
	for post := range among.Posts() {
		if f.Starters[post-1].Rider.Tag == p.Me() {
			posts = append(posts, post)
		}
	}
	return posts
}
