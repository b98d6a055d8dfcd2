package builder

import (
	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/desk"
)

const rulesHelp = `House rules settle what the game's own rules leave open. They hold from the moment that they are saved, but a race whose line is up keeps its crowd, and one that is announced keeps its fees.

U puts them all back to the usual ones.`

func (b *builder) rules() error {
	was := b.View().Rules
	r := was
	about := crt.Rows(13, 9)
	return b.fill(sheet{
		draft: draft{
			what: "the house rules", changed: func() bool { return r != was },
			keep: func() error { return b.save("The house rules are saved.", game.SetRules{Rules: r}) },
		},
		title: "HOUSE RULES", help: rulesHelp, top: 3, notes: about.Inset(2, 1),
		settings: func() []setting { return ruleSettings(&r) },
		draw: func() {
			b.C.Box(about, desk.Frame, "WHAT IT MEANS")
			b.C.Print(4, 2, desk.Note, crt.Fit("RULE", labelWidth)+"AT THIS TRACK")
			b.C.Print(sheetWidth+1, 2, desk.Note, "USUALLY")
			usual := game.DefaultRules()
			for i, set := range ruleSettings(&usual) {
				b.C.Print(sheetWidth+1, 3+i, desk.Plain, set.value)
			}
		},
		extra: "U Usual rules", doExtra: func() error {
			r = game.DefaultRules()
			return nil
		},
	})
}

const guardNote = "\n\nOn auto, this holds under the computer Marshall, and not under a person, who can refuse sharp practice unaided."

func ruleSettings(r *game.Rules) []setting {
	guard := func(g *game.Guard) field { return choiceField(g, plain, game.GuardAuto, game.GuardOn, game.GuardOff) }
	return []setting{
		{key: 'S', label: "Stake", field: moneyField(r.Stake, 0, to(&r.Stake)),
			note: "What a new player's account starts with. Those who have joined already keep what they have."},
		{key: 'C', label: "Crowd", field: choiceField(&r.Crowd, plain, tote.NormalCrowd, tote.SmallCrowd, tote.NoCrowd),
			note: "The crowd bets on every race, so that even one player alone gets real odds. A normal crowd puts twice the purse " +
				"in the Win pool, and at least $100,000. A small one bets a tenth of that, so the players move the odds.\n\n" +
				"With none, only the players' money is in the pools."},
		{key: 'J', label: "Jockey time", field: numberField(r.RideSeconds, "seconds", span{game.MinRideSeconds, game.MaxWaitSeconds, 5}, to(&r.RideSeconds)),
			note: "In a race with jockeys, how long a rider has to choose a move. After that the horse is left to itself."},
		{key: 'W', label: "Scratch wait", field: numberField(r.ScratchSeconds, "seconds", span{0, game.MaxWaitSeconds, 5}, to(&r.ScratchSeconds)),
			note: "The first player's bet on a race ends the chance to scratch. So if anyone owns a runner, remote and computer " +
				"players' bets wait this long, while the owners look the field over."},
		{key: 'T', label: "Tough fees", field: yesNoField(&r.Tough),
			note: "An entry fee is usually 2% of the purse, and an average share of it is 12%. So it pays to buy a good horse, " +
				"run it once and cash it in.\n\nTough fees are 10% of the purse, whatever the program says, in every race not yet announced."},
		{key: 'P', label: "Print bets", field: yesNoField(&r.PrintTickets),
			note: "Print a ticket for each bet that is taken at this machine's window. The printer must be set up."},
		{key: 'M', label: "Marshall", field: eitherField(&r.ComputerMarshall, "a person", "the computer"),
			note: "The Marshall closes the entries, opens the betting, starts the races and calls the auctions. " +
				"The computer can do all of that, for one who plays alone or for players who come over SSH."},
		{key: 'L', label: "Owner limit", field: guard(&r.TwoStarters),
			note: "An owner may start at most two horses in a race, shares included. Without this, one who owns the " +
				"whole field takes every purse at no risk." + guardNote},
		{key: 'B', label: "Bet limit", field: guard(&r.CapShortfall),
			note: "A winning $2 pays at least $2.20, and the Track makes up what the pool lacks. This refuses a bet " +
				"that could cost the Track over $1,000 in that way, such as a huge one to Show on the favourite." + guardNote},
	}
}
