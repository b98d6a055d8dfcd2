package player

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/league"
	"hhr/internal/screen/market"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
)

// leagueItems are a league's home menu. Nobody there is ready or passes, since the calendar waits for nobody.
func (p *player) leagueItems(more session.Menu) session.Menu {
	bid := func(h engine.Horse) error { return market.SealedBid(p.Session, h, 0) }
	browse := func() error { return register.BrowseToBid(p.Session, registerTitle, p.View().Register, bid) }
	menu := session.Menu{
		{Key: 'W', Run: session.Bound(p.leagueBet)},
		{Key: 'S', Label: "My stable, and orders", Run: session.Bound(p.stable)},
		{Key: 'E', Label: "The meet's races", Run: entries.Program},
		{Key: 'A', Label: "Bid for a horse", Run: market.Auction},
		{Key: 'B', Label: "Horse Register", Run: session.Bound(browse)},
		{Key: 'U', Run: league.Lodged},
	}
	for _, item := range more {
		if strings.ContainsRune(upFromMore, rune(item.Key)) {
			menu = append(menu, item)
		}
	}
	menu.Add('M', "More ...", session.Bound(p.more), "")
	menu.Add('Q', "Quit", quit, "")
	return menu
}

// upFromMore are the keys on the MORE menu that a league's home menu shows too: the news and the mail.
const upFromMore = "!@"

// zoneKey chooses a time zone. It is no letter, since those that would suit are taken.
const zoneKey crt.Key = ':'

// notInLeague are the keys on the MORE menu that a league has no use for there.
const notInLeague = "UJ"

func leagueLabels(v *game.View, mine *holdings) map[crt.Key]string {
	labels := map[crt.Key]string{'W': "Race day: fields, bets", 'U': "Lodged: nothing"}
	switch {
	case v.Phase == game.Running:
		labels['W'] = "Watch the race"
	case v.Field != nil:
		labels['W'] = "Bet at the tote board"
	}
	if mine.held > 0 {
		labels['U'] = fmt.Sprintf("Lodged: %v held", mine.held)
	}
	return labels
}

// leagueGoWord says where Space leads.
func leagueGoWord(v *game.View) string {
	switch {
	case v.Phase == game.Running:
		return "Watch"
	case v.League.Day.Drawn:
		return "Bet"
	}
	return "Entries"
}

// leagueGo leads to whatever can be done now.
func (p *player) leagueGo() error {
	if l := p.View().League; l != nil && !l.Day.Drawn {
		return entries.Program(p.Session)
	}
	return p.leagueBet()
}

// leagueBet leads to the race at hand, or between races to the day's fields.
func (p *player) leagueBet() error {
	v := p.View()
	l := v.League
	switch {
	case l == nil, v.Field != nil:
		return p.bet()
	case l.Day.Drawn:
		return league.RaceDay(p.Session, l.NextRace, p.bettingDue)
	default:
		when := l.WhenAndIn(l.Day.Closes, p.C.Now())
		return p.C.Alert("NO FIELDS YET", "The fields are drawn when the entries close: "+when+". Then you can bet.")
	}
}

// forgetPutBack has the player called again to a race whose windows have been shut by a postponement.
func (p *player) forgetPutBack(v *game.View) {
	if v.League == nil || v.Field != nil {
		return
	}
	if p.shown.betting == v.AtHand() {
		p.shown.betting = game.RaceID{}
	}
	if p.shown.bell == v.AtHand() {
		p.shown.bell = game.RaceID{}
	}
}

func hasLaterRaces(v *game.View) bool { return v.TakesLodging(v.Race + 1) }

// leagueBoardKeys are the keys of a league's tote board.
func (p *player) leagueBoardKeys(v *game.View, mine *holdings) []string {
	keys := []string{"Enter Bet", "F Form", "U Lodged"}
	if v.Conditions().Claiming > 0 && mine.claim == 0 {
		keys = append(keys, "C Claim")
	}
	if len(p.own(v.Field, v.Field.Posts)) > 0 {
		keys = append(keys, "J Orders")
	}
	if hasLaterRaces(v) {
		keys = append(keys, "L Later races")
	}
	return append(p.WithTalk(keys...), "T Tickets", "Tab Stack", "Esc Home")
}
