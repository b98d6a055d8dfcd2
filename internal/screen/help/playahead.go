package help

import "hhr/internal/text/phrase"

// The topics of a league's player. The words are in data/phrases/help/ahead.txt.
var (
	LeagueHome       = aheadTopic("home")
	RaceDay          = aheadTopic("race-day").Then(Tote.Text)
	Lodged           = aheadTopic("lodged")
	SealedBid        = aheadTopic("sealed-bid")
	Orders           = aheadTopic("orders")
	LeagueBetting    = aheadTopic("betting").Then(Tote.Text)
	LeagueProgram    = aheadTopic("program")
	LeagueStable     = aheadTopic("stable")
	LeagueOffers     = aheadTopic("offers")
	LeagueSyndicates = aheadTopic("syndicates")
)

var aheadHelp = phrase.Help("ahead")

func aheadTopic(name string) Topic { return titled(aheadHelp(name)) }

// OrIf returns another topic in place of this one, if a condition holds.
func (t Topic) OrIf(holds bool, other Topic) Topic {
	if holds {
		return other
	}
	return t
}
