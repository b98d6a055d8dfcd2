// Package help has what F1 says on the screens of a race meet.
// The words are in data/phrases/help/meet.txt.
package help

import (
	"strings"

	"hhr/internal/text/phrase"
)

var help = phrase.Help("meet")

// The topics.
var (
	Title          = topic("title")
	TrackMenu      = topic("track-menu")
	Entrants       = topic("entrants")
	Players        = topic("players")
	Jockeys        = topic("jockeys").Then(Tote.Text)
	PariMutual     = topic("pari-mutual").Then(Tote.Text)
	Stack          = topic("stack")
	ClaimingSlips  = topic("claiming-slips")
	NotOfficial    = topic("not-official")
	Reckoning      = topic("reckoning")
	MarshallsMeet  = topic("marshalls-meet")
	NightSetUp     = topic("night-set-up")
	NightMenu      = topic("night-menu")
	LeagueMenu     = topic("league-menu")
	NightOver      = topic("night-over")
	Admin          = topic("admin")
	Phones         = topic("phones")
	Mail           = topic("mail")
	Letter         = topic("letter")
	Chat           = topic("chat")
	Alone          = topic("alone")
	Rivals         = topic("rivals")
	Home           = topic("home")
	GuestsHome     = topic("guests-home")
	Watching       = topic("watching")
	WatchingLeague = topic("watching-league")
	Betting        = topic("betting").Then(Tote.Text)
	PlayersMeet    = topic("players-meet")
	Register       = topic("register")
	HorseCard      = topic("horse-card")
	Form           = topic("form")
	Program        = topic("program")
	Stable         = topic("stable")
	NightStables   = topic("night-stables")
	NightDraft     = topic("night-draft")
	NightSale      = topic("night-sale")
	NightCard      = topic("night-card")
	Auction        = topic("auction")
	Offers         = topic("offers")
	Syndicates     = topic("syndicates")
	Liquidation    = topic("liquidation")
	Standings      = topic("standings")
	LeaderBoard    = topic("leader-board")
	WinnersCircle  = topic("winners-circle")
	PrizeGiving    = topic("prize-giving")
	Tote           = topic("tote")
	Tickets        = topic("tickets")
	Winners        = topic("winners")
	Official       = topic("official")
	Results        = topic("results")
	Almanac        = topic("almanac").Then(Charts.Text)
	Charts         = topic("charts")
)

// A Topic explains one screen.
type Topic struct{ Title, Text string }

// Then returns the topic with more paragraphs at its end.
func (t Topic) Then(text string) Topic { return Topic{t.Title, t.Text + "\n\n" + text} }

// OrIf returns another topic in place of this one, if a condition holds.
func (t Topic) OrIf(holds bool, other Topic) Topic {
	if holds {
		return other
	}
	return t
}

func topic(name string) Topic {
	title, text, _ := strings.Cut(help(name), "\n")
	return Topic{title, text}
}
