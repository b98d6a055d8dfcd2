package marshall

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// isMenuKey reports whether a character is the Pari-Mutual menu's own. Any other starts
// a bet, so that one typed without Enter first is not taken for a string of commands.
func (m *marshall) isMenuKey(key crt.Key) bool {
	return strings.ContainsRune("CEFLMORST ", rune(key)) || (key == 'K' || key == 'X') && m.Admin != nil
}

// errStack ends the Pari-Mutual menu, for a stack of slips.
var errStack = errors.New("to the stack of slips")

// takeBets runs the Pari-Mutual menu until the betting is over, or the Marshall leaves it.
func (m *marshall) takeBets(v *game.View) error {
	var news betting.News
	err := m.during(v, func() (err error) {
		news, err = m.pariMutual()
		return err
	})
	if !errors.Is(err, errStack) {
		return err
	}
	return m.slips.Show(m.Session, news.Unanswered) // which only Esc ends, even after the off
}

// pariMutual is the Pari-Mutual menu. It returns its last news.
func (m *marshall) pariMutual() (news betting.News, err error) {
	c := m.C
	m.Help(help.PariMutual)
	background := func() {
		betting.DrawBoard(m.Session)
		line := cmp.Or(news.Row, m.bettingStep())
		c.Line(betting.NewsRow, line.Attr, line.Text)
	}
	c.Clear(widgets.Plain)
	defer c.Live(background)()
	for err == nil {
		background()
		m.drawBettingMenu(news)
		var ev crt.Event
		ev, err = m.waitAtTheTote()
		switch {
		case err != nil:
		case m.View().Night == nil:
			news, err = m.pariMutualKey(ev, news)
		default:
			if outdates(ev.Key, news) {
				news = betting.News{}
				background()
			}
			news, err = m.nightKey(ev, news)
		}
		if news.Unanswered != "" {
			err = errStack
		}
	}
	return news, err
}

// waitAtTheTote is Console.Wait that tells a key of the menu from the first letter of a slip.
func (m *marshall) waitAtTheTote() (crt.Event, error) {
	m.OfferChatWithoutK()
	defer m.OfferChat()
	ev, err := m.C.Wait()
	if err != nil || !m.isMenuKey(ev.Key.Upper()) || m.View().Night != nil {
		return ev, err
	}
	return betting.SlipOrKey(m.Session, ev)
}

// pariMutualKey acts on a key, and returns the news to show from then on.
func (m *marshall) pariMutualKey(ev crt.Event, news betting.News) (betting.News, error) {
	if why := m.notInLeague(ev.Key.Upper()); why != nil {
		return news, m.Refuse(why)
	}
	switch key := ev.Key.Upper(); {
	case key == crt.Enter:
		return betting.TakeBet(m.Session, "")
	case key == crt.Paste, key.Printable() && !m.isMenuKey(key):
		m.C.Unread(ev)
		return betting.TakeBet(m.Session, "")
	case key == crt.Up && news.Refused != "":
		return betting.TakeBet(m.Session, news.Refused)
	case key == crt.Esc && news.Refused != "":
		return betting.News{}, nil
	case key == crt.Esc, key == 'M':
		return news, crt.ErrEsc
	case key == crt.Tab:
		return news, errStack
	case key == 'R':
		return news, m.startRace()
	case key == 'C':
		return betting.Claim(m.Session)
	case key == 'E', key == 'T':
		// News of the last ticket would still say to collect for it, though it may be eaten.
		news = betting.News{}
	}
	return news, crt.SkipEsc(m.bettingKey(ev))
}

// bettingStep says what the betting is waiting for, while there is no other news.
func (m *marshall) bettingStep() crt.Row {
	if holdup := m.Office.Holdup(); holdup != nil {
		return crt.Row{Text: english.Sentence(holdup), Attr: widgets.Bad}
	}
	words := "The windows are open. Enter takes a bet, Tab a stack of slips, and R races."
	if m.View().League != nil {
		words = "The race starts by itself. Enter takes a bet, and Tab a stack of slips."
	}
	turnout := m.turnout()
	if turnout.guests > 0 {
		words = turnout.step()
	}
	guests := m.toppedUp()
	if len(guests) > 0 && len(turnout.awaited) == turnout.guests {
		words = fmt.Sprintf("Bets are open. The Track has topped up %s to %v.", ask.SomeTags(guests), night.Floor)
	}
	if wait := m.ScratchWait(); wait != "" {
		words = "Owners may still scratch. The windows open in " + wait + ", or once you take a bet."
	}
	return cmp.Or(m.slips.Reminder(m.View()).Row, crt.Row{Text: words, Attr: widgets.Note})
}

func (m *marshall) drawBettingMenu(news betting.News) {
	c, v := m.C, m.View()
	betting.ClearBelow(c)
	if news.Long() {
		news.Draw(c)
	} else if m.Admin != nil {
		keys := []string{"X " + m.Admin.Attendance(), "K Talk"}
		if m.HasPhones() {
			keys = append(keys, session.PhonesHint)
		}
		x := c.Keys(1, betting.PromptRow, keys...)
		m.DrawChat(crt.Area(x, betting.PromptRow, crt.Width-x, 1))
	}
	x := c.Print(1, betting.NoteRow, crt.Black.On(crt.Cyan), " PARI-MUTUAL MENU ")
	c.Keys(x+2, betting.NoteRow, m.thatApply("Enter Bet", "R Race", "S Scratch", "M Menu")...)
	turnout := m.turnout()
	if turnout.guests > 0 {
		count := turnout.count()
		c.Right(crt.Width-1, betting.NoteRow, count.Attr, count.Text)
	} else if v.Field != nil {
		c.Right(crt.Width-1, betting.NoteRow, widgets.Plain, english.Count(v.Field.Tickets, "ticket"))
	}
	eat := "E Eat"
	if v.Night != nil {
		eat = "E Undo a bet"
	}
	keys := m.thatApply("Tab Stack", "F Form", "T Tickets", eat, "O Own up", "L Last call")
	if v.Conditions().Claiming > 0 {
		keys = append(keys, "C Claim")
	}
	if news.Refused != "" { // the menu above has Enter
		keys = slices.Concat([]string{betting.MendHint, betting.DropHint}, keys)
	}
	m.Keys(keys...)
}

func (m *marshall) bettingKey(ev crt.Event) error {
	switch key := ev.Key.Upper(); {
	case key == 'E':
		return betting.EatTicket(m.Session)
	case key == 'O':
		return ownUp(m.Session)
	case key == 'L':
		return m.lastCall()
	case key == 'K':
		m.C.Unread(crt.Event{Key: session.TalkKey})
	case key == 'X' && m.Admin != nil:
		return m.gatehouse()
	}
	return betting.Act(m.Session, ev)
}

func (m *marshall) lastCall() error {
	f := ask.NewForm(m.Session, "LAST CALL", "Every board counts down, and then they are off. 0 stops a countdown.", 1)
	seconds := f.Number("Seconds", 0, int(game.MaxLastCall/time.Second), 30)
	if err := f.End(); err != nil {
		return err
	}
	return m.Try(game.LastCall{Wait: time.Duration(seconds) * time.Second})
}

// startRace shows the post parade, which Esc calls off, and starts the race.
func (m *marshall) startRace() error {
	v := m.AwaitLine()
	if v.Field == nil {
		return nil
	}
	if n := m.slips.Kept(v); n > 0 {
		question := fmt.Sprintf("The stack has %s not taken.\nStart the race all the same?", english.Count(n, "slip"))
		if sure, err := m.C.Confirm(question); !sure {
			return err
		}
	}
	if !v.Field.BetsDown { // remote and computer players get the parade, at least, to bet in
		if done, err := m.Do(game.LetAllBet{}); !done {
			return err
		}
	}
	if off, err := racing.Parade(m.Session, v, nil); !off {
		return err
	}
	return m.Try(game.Off{})
}
