package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
)

var (
	betKeys   = []crt.Key{punter.Win: 'W', punter.EachWay: 'E', punter.Straight: 'S', punter.Reversed: 'R'}
	betLabels = []string{"WIN\nto come first", "E/W\nto win or place", "SFC\n1st, 2nd in order", "RFC\n1st, 2nd any way"}
)

// slip clears the lower part of the page for one step of a bet.
func (s *set) slip(hints ...string) crt.Rect {
	p := s.game.Player()
	s.wipe(crt.Rows(panelRow, 8))
	s.foot(hints...)
	return s.Box(crt.Rows(panelRow, 8), crt.Yellow, "BETTING SLIP: "+p.Name+" has "+bookie.Pounds(p.Cash)).Inset(1, 0)
}

// placeBet fills in a betting slip. Nothing is paid until it is accepted.
func (s *set) placeBet() error {
	g := s.game
	if err := g.CanBet(punter.Win); err != nil {
		return s.refuse(err)
	}
	s.racePage(620, "Betting", betHelp)
	s.drawRunners(punter.Nobody)
	var bet punter.Bet
	for _, step := range []func(*punter.Bet) error{s.askKind, s.askHorses, s.askStake} {
		if err := step(&bet); err != nil {
			return err
		}
	}
	r := s.slip("Enter Accept", "F1 Help", "Esc Cancel")
	s.Print(r.X, r.Y+1, crt.White, g.Describe(bet))
	s.Print(r.X, r.Y+2, crt.LightCyan, s.prospect(bet))
	x := betscreen.Button(s.Console, r.X, r.Y+4, crt.Black.On(crt.Green), "A ACCEPT", 'A')
	betscreen.Button(s.Console, x+1, r.Y+4, crt.White.On(crt.Red), "C CANCEL", 'C')
	key, err := s.Choose('A', 'C', crt.Enter)
	if err != nil || key == 'C' || key == crt.Esc {
		return err
	}
	return s.commit(g.Place(bet))
}

func (s *set) askKind(bet *punter.Bet) error {
	r := s.slip("F1 The bets explained", "Esc Cancel")
	s.Print(r.X, r.Y, crt.White, "Which bet?")
	for i, key := range betKeys {
		s.tile(crt.Area(r.X+19*i, r.Y+1, 19, 3), fastext[i], key, betLabels[i])
	}
	terms := "No each-way betting in this race."
	if places := punter.Places(len(s.game.Card)); places > 0 {
		terms = fmt.Sprintf("A place is the first %d, at 1/4 the odds.", places)
	}
	s.Print(r.X, r.Y+4, crt.LightCyan, "E/W and RFC cost two stakes. "+terms)
	for {
		key, err := s.Choose(betKeys...)
		if err != nil {
			return err
		}
		if key == crt.Esc {
			return crt.ErrEsc
		}
		bet.Kind = punter.BetKind(slices.Index(betKeys, key))
		if err = s.game.CanBet(bet.Kind); err == nil {
			return nil
		}
		s.Print(r.X, r.Y+5, crt.LightRed, crt.Fit(err.Error(), r.W))
	}
}

// pickRunner asks for a horse on the card. wrong is given any mistake.
func (s *set) pickRunner(at int, wrong func(string)) (int, error) {
	picker := betscreen.Picker{Rows: len(s.game.Card), At: at, Place: runnerPlace, Draw: s.drawRunners, Wrong: wrong}
	_, err := picker.Pick(s.Console)
	return picker.At, err
}

func (s *set) askHorses(bet *punter.Bet) (err error) {
	var r crt.Rect
	ask := func(question string) {
		r = s.slip("Enter Choose", "F1 Help", "Esc Cancel")
		s.Print(r.X, r.Y+1, crt.White, bet.Kind.String()+": "+question)
		s.Print(r.X, r.Y+2, crt.LightCyan, "Press its number, or click on it.")
	}
	wrong := func(message string) { s.Print(r.X, r.Y+4, crt.LightRed, crt.Fit(message, r.W)) }
	ask([...]string{"which horse?", "which horse?", "which horse will be first?", "which is one of the first two?"}[bet.Kind])
	if bet.First, err = s.pickRunner(0, wrong); err != nil || bet.Kind.Horses() == 1 {
		return err
	}
	ask(s.game.Horse(bet.First).Name + ", and which is the second horse?")
	for {
		if bet.Second, err = s.pickRunner((bet.First+1)%len(s.game.Card), wrong); err != nil || bet.Second != bet.First {
			return err
		}
		wrong("A forecast needs two different horses.")
	}
}

func (s *set) askStake(bet *punter.Bet) (err error) {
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
		Note:  func(stake money.Cents) string { return s.prospect(staking(stake)) },
	}.Ask(s.Console)
	return err
}

func (s *set) prospect(bet punter.Bet) string {
	upTo := ""
	if bet.Kind.Parts() > 1 {
		upTo = "up to "
	}
	return fmt.Sprintf("Costs %s, and could bring back %s%s.", bookie.Pounds(bet.Cost()), upTo, bookie.Pounds(bet.Best(s.game.Card)))
}
