package tutorial

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/register"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

const exampleBet = 10 * money.Dollar

// boardBlanks takes the guide's examples from the tote board as it stands.
func (l *lesson) boardBlanks() phrase.Blanks {
	starters := l.View().Field.Starters
	byOdds := func(a, b game.Starter) int { return cmp.Compare(a.Odds, b.Odds) }
	favourite, outsider := slices.MinFunc(starters, byOdds), slices.MaxFunc(starters, byOdds)
	best := slices.MaxFunc(starters, func(a, b game.Starter) int { return cmp.Compare(a.Horse.Class, b.Horse.Class) })
	back := func(s game.Starter) string {
		return (exampleBet + exampleBet*money.Cents(s.Odds)/100).Floor(money.Dollar).String()
	}
	lone := l.frontRunner()
	return phrase.Blanks{
		"lone": lone.Horse.Name, "number": strconv.Itoa(lone.Post), "odds": lone.Odds.String(),
		"stake": stake.String(), "bet": exampleBet.String(), "first": starters[0].Horse.Name,
		"best": best.Horse.Name, "class": strconv.Itoa(int(best.Horse.Class)),
		"favourite": favourite.Horse.Name, "short": favourite.Odds.String(), "little": back(favourite),
		"outsider": outsider.Horse.Name, "long": outsider.Odds.String(), "much": back(outsider),
	}
}

func (l *lesson) readTheBoard() error {
	l.Help(help.Tote)
	board := func() { betting.DrawBoard(l.Session) }
	board()
	// columns finds some of the board's by their headings.
	columns := func(first, last string) crt.Rect {
		const row = 2
		head := strings.Split(l.C.String(), "\n")[row]
		x := strings.Index(head, " "+first)
		return crt.Area(x, row, min(strings.LastIndex(head, last)+len(last)+1, crt.Width)-x, onTheBoard-row)
	}
	return l.tour(onTheBoard, board, l.boardBlanks(),
		step{topic: "welcome"}, step{"posts", columns("PP", "OWNER")}, step{"class", columns("CLASS", "CLASS")},
		step{"ratings", columns("ST", "LAST5")}, step{"odds", columns("ODDS", "ODDS")},
		step{"line", columns("LINE", "ODDS")}, step{"pools", columns("WIN", "SHOW")}, step{topic: "types"})
}

// frontRunner returns the only one in the field.
func (l *lesson) frontRunner() game.Starter {
	f := l.View().Field
	return f.Starters[f.Form.Pacesetters()[0]-1]
}

func (l *lesson) readTheForm() error {
	l.Help(help.Form)
	form := func() register.Places {
		l.Begin("THE FORM")
		return register.DrawField(l.C, l.View(), l.frontRunner().Post)
	}
	places := form()
	return l.tour(atTheFoot, func() { form() }, l.boardBlanks(),
		step{"styles", places.Styles}, step{"pace", places.Pace}, step{topic: "angle"})
}

// bet has the pupil make one bet or more, at the real prompts.
func (l *lesson) bet() error {
	l.Help(help.Tote)
	topic, blanks, news := "window", l.boardBlanks(), betting.News{}
	draw := func() {
		betting.DrawBoard(l.Session)
		l.say(onTheBoard, topic, blanks)
		l.C.Line(betting.NewsRow, news.Attr, news.Text)
	}
	l.C.Clear(widgets.Plain)
	defer l.C.Live(draw)()
	for key := crt.Enter; key != 'R'; {
		var err error
		switch key {
		case crt.Esc:
			return crt.ErrEsc
		case 'F':
			err = register.Form(l.Session)
		default:
			if len(l.tickets) == 0 {
				topic = "window"
			}
			draw()
			news, err = betting.TakeBet(l.Session, "")
			topic = l.afterBet(blanks)
		}
		if err != nil {
			return err
		}
		draw()
		l.Keys("Enter Bet", "R Race", "F Form", "Esc Leave the lesson")
		key, err = l.C.Choose(crt.Enter, 'R', 'F')
		if err != nil {
			return err
		}
	}
	return nil
}

// afterBet chooses what to say once a bet has been made, or not.
func (l *lesson) afterBet(blanks phrase.Blanks) (topic string) {
	had := len(l.tickets)
	const most = int(stake / tote.MinBet)
	l.tickets = office.Ask(l.Office, func(q game.Query) []game.Ticket { return q.Tickets(pupil, 0, most).Items })
	if len(l.tickets) == had {
		return "no ticket"
	}
	t := l.tickets[len(l.tickets)-1]
	blanks["cost"], blanks["needs"] = t.Cost.String(), needs(t.Bet, l.View().Field.Starters)
	return "ticket"
}

// needs says what must happen for a bet to pay.
func needs(bet tote.Bet, starters []game.Starter) string {
	if bet.Box != 0 {
		return fmt.Sprintf("the first %d are all in your box, in any order", bet.Type.Posts())
	}
	if bet.Type.Posts() > 1 {
		return strings.NewReplacer("+", ", then ", "W", "any other").Replace("the finish is " + bet.Pick.String())
	}
	places := map[tote.Type]string{tote.Win: "comes first", tote.Place: "is first or second"}[bet.Type]
	return fmt.Sprint(starters[bet.Pick[0]-1].Horse.Name, " ", cmp.Or(places, "is in the first three"))
}

func (l *lesson) race() error {
	l.C.Help("The race", raceview.RaceHelp)
	quality := l.Quality()
	scene := raceview.Scene{Card: racecard.Field(l.View()), Lean: quality.Lean, Speed: quality.Speed}
	if len(l.tickets) > 0 && l.tickets[0].Bet.Pick[0] != tote.Wheel {
		scene.Focus = int(l.tickets[0].Bet.Pick[0])
	}
	if err := l.tour(atTheFoot, func() { scene.Show(l.C) }, nil, step{topic: "gate"}); err != nil {
		return err
	}
	if _, err := l.marshall.Do(game.Off{}); err != nil {
		return cmp.Or(l.Refuse(err), crt.ErrEsc)
	}
	hurry := func() { _, _ = l.marshall.Do(game.Hurry{}) } // refused only once the race is over
	if finished, err := racing.Watch(l.Session, racing.Options{Hurry: hurry, Follow: scene.Focus}); !finished {
		return cmp.Or(err, crt.ErrEsc)
	}
	return nil
}

func (l *lesson) result() error {
	l.Help(help.Official)
	r := *l.View().Last
	winner := r.Finishers[0]
	price := r.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(winner.Post)}})
	var spent money.Cents
	for _, t := range l.tickets {
		spent += t.Cost
	}
	me := l.Owner(pupil)
	won, outcome := me.Cash-stake+spent, "lost"
	if won > 0 {
		outcome = "won"
	} else if spent == 0 {
		outcome = "watched"
	}
	official := racecard.Official(r, game.MeetName(r.Meet))
	angle, blanks := angleOutcome(r)
	maps.Copy(blanks, phrase.Blanks{
		"winner": winner.Horse.Name, "price": price.String(),
		"bet": exampleBet.String(), "pays": tote.Pay(price, exampleBet).String(),
		"spent": spent.String(), "won": won.String(), "cash": me.Cash.String(), "purse": winner.Purse.String(),
		"was": strconv.Itoa(int(winner.Horse.Class)), "now": strconv.Itoa(int(winner.NewClass)),
	})
	return l.tour(atTheFoot, func() { official.Draw(&l.C.Screen, l.C.Look()) }, blanks,
		step{topic: "prices"}, step{topic: outcome}, step{topic: angle}, step{topic: "owning"}, step{topic: "farewell"})
}
