package marshall

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/english"
)

const windowHelp = `Enter takes a bet: its amount, its type, its posts and the player's tag. A whole slip can be typed at the amount: JH X 2 4+W. A key that is not on the menu starts a slip too.

S scratches a horse, until the first bet is down. R starts the race. M goes to the Track Menu, and the field and the bets stand. F, or a click on a horse, shows its form. C takes a secret claim. E makes the Track eat a mis-keyed ticket, and O pays everyone $100 for a mistake of yours. L starts a countdown to the off.

` + desk.ToteHelp

// windowKeys are the Pari-Mutual menu's own. Any other character starts a slip,
// so that one typed without Enter first is not taken for a string of commands.
const windowKeys = "CEFKLMORSTX "

// pariMutual is the Pari-Mutual menu. It returns nil at the off.
func (m *marshall) pariMutual() error {
	c := m.C
	c.Help("The Pari-Mutual menu", windowHelp)
	open := crt.Row{Text: "The windows are open. Press Enter to take a bet, and R when all are in.", Attr: desk.Note}
	news := open
	background := func() {
		m.DrawTote()
		c.Fill(crt.Rows(desk.NewsRow, 1), desk.Plain, ' ')
		c.Print(1, desk.NewsRow, news.Attr, crt.Fit(news.Text, crt.Width-2))
	}
	c.Clear(desk.Plain)
	defer c.Live(background)()
	for {
		background()
		m.drawWindowMenu(news)
		ev, err := c.Wait()
		switch key := ev.Key.Upper(); {
		case err != nil:
		case key == crt.Enter:
			news, err = m.TakeBet()
		case key == crt.Paste, key.Printable() && !strings.ContainsRune(windowKeys, rune(key)):
			c.Unread(ev)
			news, err = m.TakeBet()
		case key == 'M', key == crt.Esc:
			err = crt.ErrEsc
		case key == 'R':
			err = m.loadTheGate()
		case key == 'C':
			news.Attr = desk.Good
			news.Text, err = m.Claim()
		case key == crt.Click && m.PostAt(ev.X, ev.Y) != 0:
			err = m.FormGuide(m.PostAt(ev.X, ev.Y))
		default:
			// News of the last ticket would still say to collect for it, though it may be eaten.
			if key == 'E' || key == 'T' {
				news = open
			}
			err = crt.SkipEsc(m.atTheWindow(key))
		}
		if err != nil {
			return err
		}
	}
}

func (m *marshall) drawWindowMenu(news crt.Row) {
	c, v := m.C, m.View()
	m.ClearBelow()
	if runes := []rune(news.Text); len(runes) > crt.Width-2 {
		c.Paragraph(crt.Area(1, desk.NewsRow, crt.Width-2, 2), news.Attr, news.Text)
	}
	x := c.Print(1, desk.NoteRow, crt.Black.On(crt.Cyan), " PARI-MUTUAL MENU ")
	c.Keys(x+2, desk.NoteRow, "Enter Bet", "R Race", "S Scratch", "M Menu")
	if v.Field != nil {
		c.Right(crt.Width-1, desk.NoteRow, desk.Plain, english.Count(v.Field.Tickets, "ticket"))
	}
	if m.Gate != nil && utf8.RuneCountInString(news.Text) <= crt.Width-2 {
		x := c.Keys(1, desk.PromptRow, "X "+m.Gate.Attendance())
		m.DrawChat(crt.Area(x, desk.PromptRow, crt.Width-x, 1))
	}
	keys := []string{"F Form", "T Tickets", "E Eat one", "O Own up", "L Last call"}
	if v.Conditions().Claiming > 0 {
		keys = append(keys, "C Claim")
	}
	m.Keys(keys...)
}

func (m *marshall) atTheWindow(key crt.Key) error {
	switch key {
	case 'S':
		return m.ScratchPost()
	case 'F':
		return m.FormGuide(1)
	case 'T':
		return m.Tickets()
	case 'E':
		return m.eatTicket()
	case 'O':
		return m.ownUp()
	case 'L':
		return m.lastCall()
	case 'X':
		return m.gatehouse()
	case 'K':
		return m.Talk()
	}
	return nil
}

func (m *marshall) eatTicket() error {
	f := m.Form("EAT A TICKET", "The Track repays a mis-keyed ticket, and keeps it as its own. Enter alone takes the last one sold.", 1)
	no := f.Number("Ticket number", 1, 999_999_999, max(office.Ask(m.Office, game.Sight.LastTicket), 1))
	if err := f.End(); err != nil {
		return err
	}
	return m.Eat(no)
}

func (m *marshall) ownUp() error {
	_, err := m.Transact("A MISTAKE", fmt.Sprintf("For a mistake of the Marshall's, the Track pays every player %v.", game.Amends), game.OwnUp{})
	return err
}

func (m *marshall) lastCall() error {
	f := m.Form("LAST CALL", "Every board counts down, and then they are off. 0 stops a countdown.", 1)
	seconds := f.Number("Seconds", 0, int(game.MaxLastCall/time.Second), 30)
	if err := f.End(); err != nil {
		return err
	}
	return m.Try(game.LastCall{Wait: time.Duration(seconds) * time.Second})
}

// loadTheGate shows the post parade, which Esc calls off, and starts the race.
func (m *marshall) loadTheGate() error {
	v := m.AwaitLine()
	if v.Field == nil {
		return nil
	}
	if !v.Field.BetsDown { // remote and computer players get the parade, at least, to bet in
		if done, err := m.Do(game.LetAllBet{}); !done {
			return err
		}
	}
	if off, err := raceview.CallToPost(m.C, raceview.Film{Card: desk.FieldCard(v), Pace: v.Mode.Pace}); !off {
		return err
	}
	return m.Try(game.Off{})
}
