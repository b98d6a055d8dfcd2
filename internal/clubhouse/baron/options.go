package baron

// An Option is one of the play options.
type Option uint8

// The options. Those from Sound on are for the screen, and decide no result.
const (
	StartingCash Option = iota
	DealtDeeds
	Interest
	JailFine
	TaxPot
	WholeColour
	EvenBuilding
	Shortages
	JailReroll
	JailRent
	RandomCards
	Auctions
	RunAuctions
	StayBankrupt
	RobotOffers
	Sound
	Speed
	WaitForKey
	OptionCount // how many there are
)

// OptionInfo describes an option. One whose Max is 1 is a yes or a no.
type OptionInfo struct {
	Key               string // its name in files
	Caption           string
	Min, Max, Factory int
}

var optionInfo = [OptionCount]OptionInfo{
	StartingCash: {"starting-cash", "Starting cash", 0, int(MaxAmount), 1500},
	DealtDeeds:   {"dealt-deeds", "Deeds dealt to each before the first roll", 0, 14, 0},
	Interest:     {"interest", "Mortgage interest, percent of the price", 0, 100, 10},
	JailFine:     {"jail-fine", "Fine to leave jail", 0, 9999, 50},
	TaxPot:       {"tax-pot", "Taxes and fines go to the rest square", 0, 1, 0},
	WholeColour:  {"whole-colour", "Building needs the whole colour", 0, 1, 1},
	EvenBuilding: {"even-building", "Houses go up and come down evenly", 0, 1, 1},
	Shortages:    {"shortages", "Only 32 houses and 12 hotels", 0, 1, 1},
	JailReroll:   {"jail-reroll", "Doubles out of jail roll again", 0, 1, 0},
	JailRent:     {"jail-rent", "Owners in jail collect rent", 0, 1, 1},
	RandomCards:  {"random-cards", "Cards are drawn at random", 0, 1, 0},
	Auctions:     {"auctions", "Unwanted lots are auctioned", 0, 1, 1},
	RunAuctions:  {"run-auctions", "The computer calls the auctions", 0, 1, 1},
	StayBankrupt: {"stay-bankrupt", "Bankrupts stay in the game", 0, 1, 0},
	RobotOffers:  {"automatic-offers", "Automatic players propose deals", 0, 1, 1},
	Sound:        {"sound", "Sound", 0, 1, 1},
	Speed:        {"speed", "Speed, 1 (slow) to 9 (no pauses)", 1, 9, 5},
	WaitForKey:   {"wait-for-key", "Messages wait for a key", 0, 1, 0},
}

// Info describes the option.
func (o Option) Info() OptionInfo { return optionInfo[o] }

// Options holds a value for every option.
type Options [OptionCount]int

// FactoryOptions returns the standard rules.
func FactoryOptions() Options {
	var o Options
	for i, info := range optionInfo {
		o[i] = info.Factory
	}
	return o
}

// On reports whether a yes-or-no option is set.
func (o *Options) On(option Option) bool { return o[option] != 0 }

// Set changes an option, if the value is within its range.
func (o *Options) Set(option Option, value int) error {
	if option >= OptionCount {
		return Refusal("There is no such option.")
	}
	if info := option.Info(); value < info.Min || value > info.Max {
		return refuse("That option runs from %d to %d.", info.Min, info.Max)
	}
	o[option] = value
	return nil
}

func (g *Game) setOption(option Option, value int) error {
	was := Dollars(g.Options[StartingCash])
	if err := g.Options.Set(option, value); err != nil {
		return err
	}
	if option == StartingCash && !g.Started() {
		for s := range g.Seats() {
			if g.Players[s].Cash == was {
				g.transfer(Bank, s, Dollars(value)-was)
			}
		}
	}
	g.emit(Event{Kind: OptionSet, Who: Bank, N: int(option), Amount: Dollars(value)})
	return nil
}
