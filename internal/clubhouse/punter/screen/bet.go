package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// These are in the order of punter.BetKind.
var (
	betKeys   = []crt.Key("WESR")
	betLabels = []string{"to come first", "to win or place", "1st, 2nd in order", "1st, 2nd any way"}
	betAsks   = []string{"which horse?", "which horse?", "which horse will be first?", "which is one of the first two?"}
)

// slip clears the lower part of the page for one step of a bet.
func (s *session) slip(hints ...string) crt.Rect {
	s.erase(crt.Rows(panelRow, 8))
	s.showKeys(hints...)
	return s.Box(crt.Rows(panelRow, 8), crt.Yellow, "BETTING SLIP: "+s.cashNote()).Inset(1, 0)
}

// placeBet fills in a betting slip. Nothing is paid until it is accepted.
func (s *session) placeBet() error {
	g := s.game
	if err := g.CanBet(punter.Win); err != nil {
		return s.refuse(err)
	}
	s.racePage(620, "Betting", help("bet")+"\n\n"+betscreen.StakeHelp)
	s.drawRunners(punter.Nobody)
	var bet punter.Bet
	for _, step := range []func(*punter.Bet) error{s.askKind, s.askHorses, s.askStake} {
		if err := step(&bet); err != nil {
			return err
		}
	}
	r := s.slip("Enter Accept", "F1 Help", "Esc Cancel")
	s.Print(r.X, r.Y+1, crt.White, g.Describe(bet))
	s.Print(r.X, r.Y+2, crt.LightCyan, s.describeReturns(bet))
	x := betscreen.Button(s.Console, r.X, r.Y+4, crt.Black.On(crt.Green), "A ACCEPT", 'A')
	betscreen.Button(s.Console, x+1, r.Y+4, crt.White.On(crt.Red), "C CANCEL", 'C')
	key, err := s.Choose('A', 'C', crt.Enter)
	if err != nil || key == 'C' || key == crt.Esc {
		return err
	}
	return s.commit(g.Place(bet), sound.Sold)
}

func (s *session) askKind(bet *punter.Bet) error {
	r := s.slip("F1 The bets explained", "Esc Cancel")
	s.Print(r.X, r.Y, crt.White, "Which bet?")
	for i, key := range betKeys {
		s.tile(crt.Area(r.X+19*i, r.Y+1, 19, 3), tileColours[i], key, punter.BetKind(i).String()+"\n"+betLabels[i])
	}
	terms := "No each-way betting in this race."
	if places := punter.Places(len(s.game.Card)); places > 0 {
		terms = fmt.Sprintf("A place is the first %d, at 1/4 the odds.", places)
	}
	s.Print(r.X, r.Y+4, crt.LightCyan, "E/W and RFC cost two stakes. "+terms)
	for {
		key, err := widgets.EscAsError(s.Choose(betKeys...))
		if err != nil {
			return err
		}
		bet.Kind = punter.BetKind(slices.Index(betKeys, key))
		if err = s.game.CanBet(bet.Kind); err == nil {
			return nil
		}
		sound.Play(s.Console, sound.NoBet)
		s.Print(r.X, r.Y+5, crt.LightRed, crt.Fit(err.Error(), r.W))
	}
}

// pickRunner asks for a horse on the card. wrong is given any mistake.
func (s *session) pickRunner(at int, wrong func(string)) (int, error) {
	picker := widgets.Numbered{Rows: len(s.game.Card), At: at, Place: runnerPlace, Draw: s.drawRunners, Wrong: wrong}
	_, err := picker.Pick(s.Console)
	return picker.At, err
}

func (s *session) askHorses(bet *punter.Bet) (err error) {
	var r crt.Rect
	ask := func(question string) {
		r = s.slip("Enter Choose", "F1 Help", "Esc Cancel")
		s.Print(r.X, r.Y+1, crt.White, bet.Kind.String()+": "+question)
		s.Print(r.X, r.Y+2, crt.LightCyan, "Press its number, or click on it.")
	}
	wrong := func(message string) { s.Print(r.X, r.Y+4, crt.LightRed, crt.Fit(message, r.W)) }
	ask(betAsks[bet.Kind])
	bet.First, err = s.pickRunner(0, wrong)
	if err != nil || bet.Kind.Horses() == 1 {
		return err
	}
	ask(s.game.Horse(bet.First).Name + ", and which is the second horse?")
	for {
		bet.Second, err = s.pickRunner((bet.First+1)%len(s.game.Card), wrong)
		if err != nil || bet.Second != bet.First {
			return err
		}
		wrong("A forecast needs two different horses.")
	}
}

func (s *session) askStake(bet *punter.Bet) (err error) {
	g := s.game
	r := s.slip("Enter OK", "F1 Help", "Esc Cancel")
	horses := fmt.Sprintf("%s at %s", g.Horse(bet.First).Name, g.Card[bet.First].Odds)
	if bet.Kind.Horses() == 2 {
		horses += fmt.Sprintf(" and %s at %s", g.Horse(bet.Second).Name, g.Card[bet.Second].Odds)
	}
	s.Print(r.X, r.Y+1, crt.White, bet.Kind.String()+": "+horses)
	staking := func(stake money.Cents) punter.Bet {
		b := *bet
		b.Stake = stake
		return b
	}
	bet.Stake, err = betscreen.Stake{
		X: r.X, Y: r.Y + 3, Most: g.StakeLimit(bet.Kind),
		Check: func(stake money.Cents) error { return g.CheckBet(staking(stake)) },
		Note:  func(stake money.Cents) string { return s.describeReturns(staking(stake)) },
	}.Ask(s.Console)
	return err
}

func (s *session) describeReturns(bet punter.Bet) string {
	returns := bookie.Pounds(bet.Best(s.game.Card))
	if bet.Kind.Parts() > 1 {
		returns = "up to " + returns
	}
	return fmt.Sprintf("Costs %s, and could bring back %s.", bookie.Pounds(bet.Cost()), returns)
}
