package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/text/paper"
)

const (
	firstRunner = 6  // the row of stall 1
	panelRow    = 15 // below the runners
)

var cardTable = paper.Table{
	{Head: "No", Width: 2, Right: true}, {Head: " Form", Width: 7, Right: true}, {Head: "Horse", Width: 15}, {Head: "Trainer", Width: 11},
	{Head: "Age-Wt", Width: 7, Right: true}, {Head: " Jockey", Width: 12}, {Head: "Odds", Width: 6, Right: true}, {Head: " Owner", Width: 11},
}

func cardRow(g *punter.Game, stall int) string {
	h, r := g.Horse(stall), g.Card[stall]
	owner := ""
	if h.Owner != punter.Nobody {
		owner = " " + g.Players[h.Owner].Name
	}
	return cardTable.Format(strconv.Itoa(stall+1), h.Figures(), h.Name, h.Trainer,
		fmt.Sprint(h.Age, "-", r.Weight), " "+g.Jockey(stall).Name, r.Odds.String(), owner)
}

func raceName(g *punter.Game) string {
	return fmt.Sprintf("Race %d  %s", g.RaceOfMeeting(), g.Venue().Name)
}

func conditions(g *punter.Game) string {
	race := g.Race()
	return fmt.Sprintf("%s  %d Run  %dF  Going:%s  Draw:%s", bookie.Pounds(race.Prize), len(g.Card), race.Furlongs, race.Going, g.Draw())
}

func (s *set) racePage(page int, heading, help string) {
	s.page(page, raceName(s.game), conditions(s.game), help)
	s.Help(heading, help)
}

// drawRunners draws the card, with a bar on the stall at hand, if any. It stars
// the tipster's choice.
func (s *set) drawRunners(at int) {
	g := s.game
	s.Print(1, firstRunner-1, crt.LightGreen, heads(cardTable))
	tips := g.Tips()
	for stall := range g.Card {
		a, mark := stripe(stall), " "
		if g.Horse(stall).Owner == g.Turn {
			a = crt.Yellow
		}
		if len(tips) > 0 && tips[0].Stall == stall {
			mark = "*"
		}
		if stall == at {
			a, mark = bar, "►"
		}
		s.Print(0, firstRunner+stall, a, crt.Fit(mark+cardRow(g, stall), crt.Width))
	}
}

func runnerPlace(stall int) crt.Rect { return crt.Rows(firstRunner+stall, 1) }

// A command is a button of the race card's menus.
type command struct {
	key   crt.Key
	label string
	do    func(*set) error
}

var menus = [2][]command{{
	{'B', "Place\na bet", (*set).placeBet},
	{'F', "Form\nbook", (*set).chooseForm},
	{'T', "Tipster\n£25", (*set).askTipster},
	{'R', "Run the\nrace", (*set).runRace},
	{'N', "Next\nplayer", (*set).nextPlayer},
	{'M', "Menu 2", (*set).turnMenu},
}, {
	{'H', "Buy a\nhorse", (*set).buyHorse},
	{'S', "Sell a\nhorse", (*set).sellHorse},
	{'L', "Loan", (*set).takeLoan},
	{'J', "Jocks", (*set).showJockeys},
	{'G', "New\ngame", (*set).start},
	{'M', "Menu 1", (*set).turnMenu},
}}

// raceCard shows the main page, and does one command. Every key works, whichever
// menu is on show.
func (s *set) raceCard() error {
	g := s.game
	s.racePage(610, "The race card", cardHelp)
	s.drawRunners(punter.Nobody)
	for stall := range g.Card {
		s.Hot(runnerPlace(stall), '1'+crt.Key(stall))
	}
	for i, notice := range s.notices() {
		s.Print(1, panelRow+i, crt.LightMagenta, notice)
	}
	s.drawPlayer()
	for i, c := range menus[s.menu] {
		if c.key == 'T' && len(g.Tips()) > 0 {
			c.label = "Your\ntips"
		}
		s.tile(crt.Area(26+9*i, 19, 9, 3), fastext[i], c.key, c.label)
	}
	s.foot(s.withPrint(fmt.Sprintf("1 to %d Form", len(g.Card)), "W Worth", "F1 Help", "Esc Title page")...)

	key, err := s.Key()
	commands := slices.Concat(menus[0], menus[1])
	key = key.Upper()
	switch i := slices.IndexFunc(commands, func(c command) bool { return c.key == key }); {
	case err != nil:
	case key == crt.Esc:
		return crt.ErrEsc
	case i >= 0:
		err = commands[i].do(s)
	case key >= '1' && key < '1'+crt.Key(len(g.Card)):
		err = s.showForm(int(key - '1'))
	case key == 'W':
		err = s.showStandings()
	case key == 'P':
		err = s.print(cardDoc(g))
	}
	return crt.SkipEsc(err)
}

// notices are what the player should know before this race: three at most.
func (s *set) notices() []string {
	g, p := s.game, s.game.Player()
	var notices, later []string
	if g.Penniless(g.Turn) {
		notices = append(notices, "You have nothing left. Take a loan (L) before this race, or you are out.")
	}
	if due := p.Loan.Instalment(); due > p.Cash {
		notices = append(notices, "The bank wants "+bookie.Pounds(due)+" after this race, which is more than your cash.")
	}
	if stalls := g.Unbooked(g.Turn); len(stalls) > 0 {
		notices = append(notices, "Your "+g.Horse(stalls[0]).Name+" has the worst jockey going. Jocks (J) has better.")
	}
	for _, horse := range g.Owned(g.Turn) {
		if n := strconv.Itoa(g.Engagement(horse)); g.Engagement(horse) > g.RaceOfMeeting() && !slices.Contains(later, n) {
			later = append(later, n)
		}
	}
	if slices.Sort(later); len(later) > 0 {
		notices = append(notices, "You have a runner later today, in race "+strings.Join(later, " and ")+".")
	}
	if len(g.Tips()) > 0 {
		notices = append(notices, "* marks the tipster's choice.")
	}
	if g.Raced == 0 && p.Bet.Stake == 0 {
		notices = append(notices, "Find a horse that has run well at this distance, back it, and run the race.")
	}
	return notices[:min(len(notices), 3)]
}

func (s *set) drawPlayer() {
	g, p := s.game, s.game.Player()
	r := s.Box(crt.Area(0, 18, 26, 5), crt.Yellow, p.Name)
	s.Print(r.X+1, r.Y, crt.White, "Cash "+bookie.Pounds(p.Cash))
	if p.Loan.Owed > 0 {
		s.Print(r.X+1, r.Y+2, crt.LightRed, "Owes "+bookie.Pounds(p.Loan.Owed))
	}
	bet := "No bet yet"
	if b := p.Bet; b.Stake > 0 {
		bet = fmt.Sprintf("%s %s on %d", bookie.Pounds(b.Stake), b.Kind, b.First+1)
		if b.Kind.Horses() == 2 {
			bet += fmt.Sprint(" and ", b.Second+1)
		}
		s.Right(crt.Width-1, 22, crt.LightGreen, g.Describe(b))
	}
	s.Print(r.X+1, r.Y+1, crt.LightGreen, bet)
}

func (s *set) turnMenu() error {
	s.menu = 1 - s.menu
	return nil
}

func (s *set) nextPlayer() error {
	turn := s.game.Turn
	if s.game.NextPlayer(); s.game.Turn == turn {
		return s.Alert("NEXT PLAYER", "There is nobody else to have a turn. Run the race when you are ready.")
	}
	return s.save()
}
