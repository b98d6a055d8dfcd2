package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const (
	firstRunner = 6  // the row of stall 1
	panelRow    = 15 // below the runners
)

var cardTable = paper.Table{
	{Head: "No", Width: 2, Right: true}, {Head: "Form", Width: 7, Right: true}, {Head: "Horse", Width: 15},
	{Head: "Trainer", Width: 11}, {Head: "Age-Wt", Width: 7, Right: true}, {Head: "Jockey", Width: 11, Gap: 1},
	{Head: "Odds", Width: 6, Right: true}, {Head: "Owner", Width: 10, Gap: 1},
}

func cardRow(g *punter.Game, stall int) string {
	h, r := g.Horse(stall), g.Card[stall]
	return cardTable.Format(strconv.Itoa(stall+1), h.Figures(), h.Name, h.Trainer,
		fmt.Sprint(h.Age, "-", r.Weight), g.Jockey(stall).Name, r.Odds.String(), ownerName(g, h))
}

func ownerName(g *punter.Game, h *punter.Horse) string {
	if h.Owner == punter.Nobody {
		return ""
	}
	return g.Players[h.Owner].Name
}

func raceName(g *punter.Game) string {
	return fmt.Sprintf("Race %d  %s", g.RaceOfMeeting(), g.Venue().Name)
}

func conditions(g *punter.Game) string {
	race := g.Race()
	return fmt.Sprintf("%s  %d Run  %dF  Going:%s  Draw:%s",
		bookie.Pounds(race.Prize), len(g.Card), race.Furlongs, race.Going, g.Draw())
}

func (s *session) racePage(page int, heading, helpText string) {
	s.page(page, raceName(s.game), conditions(s.game), helpText)
	s.Help(heading, helpText)
}

// drawRunners draws the card, with a bar on the stall at, if there is one. It stars
// the tipster's choice.
func (s *session) drawRunners(at int) {
	g := s.game
	s.Print(1, firstRunner-1, crt.LightGreen, cardTable.FormatHead())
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
	do    func(*session) error
}

var menus = [2][]command{{
	{'B', "Place\na bet", (*session).placeBet},
	{'F', "Form\nbook", (*session).chooseForm},
	{'T', "Tipster\n£25", (*session).askTipster},
	{'R', "Run the\nrace", (*session).runRace},
	{'N', "Next\nplayer", (*session).nextPlayer},
	{'M', "Menu 2", (*session).switchMenu},
}, {
	{'H', "Buy a\nhorse", (*session).buyHorse},
	{'S', "Sell a\nhorse", (*session).sellHorse},
	{'L', "Loan", (*session).takeLoan},
	{'J', "Jocks", (*session).showJockeys},
	{'G', "New\ngame", (*session).start},
	{'M', "Menu 1", (*session).switchMenu},
}}

// raceCard shows the main page, and does one command. Every key works, whichever
// menu is on show.
func (s *session) raceCard() error {
	g := s.game
	s.racePage(610, "The race card", help("card"))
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
		s.tile(crt.Area(26+9*i, 19, 9, 3), tileColours[i], c.key, c.label)
	}
	s.showKeys(s.withPrint(fmt.Sprintf("1-%d Form", len(g.Card)), "W Worth", "F1 Help", "Esc Title page")...)

	key, err := widgets.EscAsError(s.Key())
	key = key.Upper()
	commands := slices.Concat(menus[0], menus[1])
	switch i := slices.IndexFunc(commands, func(c command) bool { return c.key == key }); {
	case err != nil:
		return err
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
func (s *session) notices() []string {
	g, p := s.game, s.game.Player()
	var notices, later []string
	if g.Penniless(g.Turn) {
		notices = append(notices, "You have nothing left. Take a loan (L) before this race, or you are out.")
	}
	if due := p.Loan.Instalment(); due > p.Cash {
		notice := "The bank wants " + bookie.Pounds(due) + " after this race, which is more than your cash."
		notices = append(notices, notice)
	}
	if stalls := g.Unbooked(g.Turn); len(stalls) > 0 {
		notices = append(notices, "Your "+g.Horse(stalls[0]).Name+" has the worst jockey going. Jocks (J) has better.")
	}
	for _, horse := range g.Owned(g.Turn) {
		if n := g.Engagement(horse); n > g.RaceOfMeeting() {
			later = append(later, strconv.Itoa(n))
		}
	}
	if len(later) > 0 {
		slices.Sort(later)
		races := strings.Join(slices.Compact(later), " and ")
		notices = append(notices, "You have a runner later today, in race "+races+".")
	}
	if len(g.Tips()) > 0 {
		notices = append(notices, "* marks the tipster's choice.")
	}
	if g.Raced == 0 && p.Bet.Stake == 0 {
		notices = append(notices, "Find a horse that has run well at this distance, back it, and run the race.")
	}
	return notices[:min(len(notices), 3)]
}

func (s *session) drawPlayer() {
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

func (s *session) switchMenu() error {
	s.menu = 1 - s.menu
	return nil
}

func (s *session) nextPlayer() error {
	turn := s.game.Turn
	s.game.NextPlayer()
	if s.game.Turn == turn {
		return s.Alert("NEXT PLAYER", "There is nobody else to have a turn. Run the race when you are ready.")
	}
	return s.save()
}
