package help

// The topics of a league's player.
var (
	LeagueHome       = topic("league-home")
	RaceDay          = topic("race-day").Then(Tote.Text)
	Lodged           = topic("lodged")
	SealedBid        = topic("sealed-bid")
	Orders           = topic("orders")
	LeagueBetting    = topic("league-betting").Then(Tote.Text)
	LeagueProgram    = topic("league-program")
	LeagueStable     = topic("league-stable")
	LeagueOffers     = topic("league-offers")
	LeagueSyndicates = topic("league-syndicates")
)
