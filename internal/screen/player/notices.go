package player

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/report/recap"
	"hhr/internal/screen/away"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/market"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// A notice is a line of news at home, with the key that follows it up.
type notice struct {
	key  crt.Key
	attr crt.Attr
	text string
}

// urgentNotices lists what will not wait.
func (p *player) urgentNotices(v *game.View, mine *holdings) (list []notice) {
	add := func(key crt.Key, attr crt.Attr, format string, args ...any) {
		list = append(list, notice{key, attr, fmt.Sprintf(format, args...)})
	}
	if debt, owing := market.Debt(p.Session); owing {
		add('$', widgets.Bad, "You are %v short. Cash in a horse ($), or the cheapest goes in %s.",
			debt.Owed, p.Countdown(debt.Deadline))
	}
	if v.League != nil {
		list = append(list, p.leagueNotices(v, mine)...)
	}
	words := describe.Loss(mine.lost)
	if words != "" {
		add('I', widgets.Bad, "%s", words)
	}
	if lot := v.Auction; lot != nil {
		h, _ := v.Register.Horse(lot.Horse)
		key := crt.Key('A')
		if v.Night != nil {
			key = 'S'
		}
		add(key, widgets.Head, "IN THE RING: %s, class %d, at %v. %v to bid.",
			h.Name, h.Class, max(lot.Bid, lot.Minimum), key)
		if closing := market.Closing(p.Session); closing != "" {
			add(key, widgets.Head, "%s", closing)
		}
	}
	return list
}

// noticeRows is how many notices the player can read. A league's home leads to a page of them all.
func (p *player) noticeRows(v *game.View) int {
	switch {
	case v.League != nil:
		return widgets.KeyRow
	case p.Chat != nil:
		return newsArea.H - min(len(p.Chat.Lines()), chatRows)
	}
	return newsArea.H
}

// notices lists what the player should know, the most pressing first.
func (p *player) notices(v *game.View, mine *holdings) []notice {
	if p.inCareer(v) {
		return p.careerNotices(v, mine, widgets.KeyRow)
	}
	list := p.urgentNotices(v, mine)
	add := func(key crt.Key, attr crt.Attr, format string, args ...any) {
		list = append(list, notice{key, attr, fmt.Sprintf(format, args...)})
	}
	words := p.news.Notice(withoutMove(v, mine.unread), newsArea.W)
	if words != "" {
		add(away.Key, widgets.Head, "%s", words)
	}
	mail := p.MailNotice()
	if mail != "" {
		add(session.MailKey, widgets.Head, "%s", mail)
	}
	if n := mine.offers.Waiting; n > 0 && v.League == nil {
		add('F', widgets.Head, "%s for you to answer. Press F.", english.Count(n, "offer"))
	}
	list = append(list, wrapped(widgets.Bright, describe.Message(v))...)
	if o := mine.offers.Answered; o.No != 0 {
		add('F', widgets.Bright, "%s: %s.", strings.ToUpper(string(o.Status)), o.Words)
	}
	if l := mine.gift; l.Amount > 0 {
		add('I', widgets.Good, "%s: %v.", l.Note, l.Amount)
	}
	// The holdings may have been looked up a moment after the view was taken.
	if v.Field != nil && v.Field.Posts.Has(mine.claim) {
		add('W', widgets.Bright, "Your claim on post %d holds back %v of your cash, unseen by others.",
			mine.claim, v.Field.Starters[mine.claim-1].ClaimPrice(v.Conditions()))
	}
	if v.Night != nil {
		list = append(list, mine.guest.notice(v))
	}
	if mine.owner.Player.Away && v.Night == nil {
		add(0, widgets.Bad, "The Marshall has you marked as away, so you can enter no race.")
	}
	if len(mine.owner.History) == 0 && mine.owner.Season == (game.Tally{}) {
		add('L', widgets.Head, "New to the races? Press L, and a guide takes you through a practice race.")
		list = append(list, p.zoneNotice(v)...)
	}
	list = append(list, p.timedNotices(v, mine, p.noticeRows(v)-len(list))...)
	if !p.wouldSpoil(v, mine) {
		list = append(list, p.resultNotices(v, mine)...)
	}
	if wanted := p.wanted(v); len(wanted) > 0 {
		name := func(w want) string { return w.horse.Name }
		add('A', widgets.Note, "%s", few("Press A to bid against others, who are after", wanted, name))
	}
	if sales := p.visit.Status().Sales; len(sales) > 0 && sales[len(sales)-1].Race == v.Race {
		latest := slices.Clone(sales[max(0, len(sales)-3):])
		slices.Reverse(latest)
		add(0, widgets.Plain, "%s", few("Sold:", latest, func(sale presence.Sale) string {
			h, _ := v.Register.Horse(sale.Horse)
			return fmt.Sprintf("%s to %s for %v", cmp.Or(h.Name, "a horse since retired"), sale.Bidder, sale.Bid)
		}))
	}
	return list
}

// wouldSpoil reports whether the player may yet want to see the last race without knowing its result.
func (p *player) wouldSpoil(v *game.View, mine *holdings) bool {
	if p.shown.race == v.LastRun() {
		return false
	}
	if v.League != nil {
		return len(mine.unread) > 0
	}
	return len(recap.About(p.news.Unseen(mine.unread), v.LastRun())) > 0
}

// resultNotices say how the last race went.
func (p *player) resultNotices(v *game.View, mine *holdings) (list []notice) {
	if r := v.Last; r != nil && !r.Void() {
		text := fmt.Sprintf("Race %d went to %s, at %v.", r.Race, r.Finishers[0].Horse.Name, r.Finishers[0].Odds)
		if mine.won > 0 {
			list = append(list, notice{'V', widgets.Good, fmt.Sprintf("%s Your tickets paid %v.", text, mine.won)})
		} else {
			list = append(list, notice{'V', widgets.Note, text + " V has the chart."})
		}
	}
	for _, text := range describe.Fortunes(v, cmp.Or(mine.guest.stable, p.Me())) {
		list = append(list, notice{'S', widgets.Bright, text})
	}
	if v.HasPrizes() && len(v.Results) == 0 && v.Night == nil { // in case the betting cut the prize-giving short
		list = append(list, notice{0, widgets.Note, report.Outcome(v.LastMeet) + "."})
	}
	return list
}

// wrapped makes a notice of each line of a text, and none of an empty one.
func wrapped(attr crt.Attr, text string) (list []notice) {
	if text == "" {
		return nil
	}
	for _, line := range crt.Wrap(text, newsArea.W) {
		list = append(list, notice{noticesKey, attr, line})
	}
	return list
}

// noticesKey shows all the notices, which the home screen may have no room for.
const noticesKey crt.Key = '*'

func (p *player) allNotices() error {
	v := p.View()
	var lines []string
	for _, n := range p.notices(v, p.holdings(v)) {
		lines = append(lines, n.text)
	}
	return p.C.Page("NOTICES", cmp.Or(strings.Join(lines, "\n"), "There are none."))
}

// few writes as many of some things as fit in a line after its opening.
func few[T any](opening string, things []T, name func(T) string) string {
	line := opening + " " + name(things[0])
	for _, thing := range things[1:] {
		longer := line + ", " + name(thing)
		if len(longer) > newsArea.W-len(" ...") {
			return line + " ..."
		}
		line = longer
	}
	return line + "."
}
