package marshall

import (
	"strings"
	"time"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// menuKeys are the Pari-Mutual menu's own. Any other character starts a bet,
// so that one typed without Enter first is not taken for a string of commands.
const menuKeys = "CEFKLMORSTX "

// pariMutual is the Pari-Mutual menu. It runs until the betting is over, or the Marshall leaves it.
func (m *marshall) pariMutual() error {
	c := m.C
	m.Help(help.PariMutual)
	open := crt.Row{Text: "The windows are open. Press Enter to take a bet, and R when all are in.", Attr: widgets.Note}
	news := open
	background := func() {
		betting.DrawBoard(m.Session)
		c.Fill(crt.Rows(betting.NewsRow, 1), widgets.Plain, ' ')
		line := news
		if holdup := m.Office.Holdup(); holdup != nil && news.Text == open.Text {
			line = crt.Row{Text: english.Sentence(holdup), Attr: widgets.Bad}
		}
		c.Print(1, betting.NewsRow, line.Attr, crt.Fit(line.Text, crt.Width-2))
	}
	c.Clear(widgets.Plain)
	defer c.Live(background)()
	for {
		background()
		m.drawBettingMenu(news)
		ev, err := c.Wait()
		switch key := ev.Key.Upper(); {
		case err != nil:
		case key == crt.Enter:
			news, err = betting.TakeBet(m.Session)
		case key == crt.Paste, key.Printable() && !strings.ContainsRune(menuKeys, rune(key)):
			c.Unread(ev)
			news, err = betting.TakeBet(m.Session)
		case key == 'M', key == crt.Esc:
			err = crt.ErrEsc
		case key == 'R':
			err = m.startRace()
		case key == 'C':
			news, err = betting.Claim(m.Session)
		default:
			// News of the last ticket would still say to collect for it, though it may be eaten.
			if key == 'E' || key == 'T' {
				news = open
			}
			err = crt.SkipEsc(m.bettingKey(ev))
		}
		if err != nil {
			return err
		}
	}
}

func (m *marshall) drawBettingMenu(news crt.Row) {
	c, v := m.C, m.View()
	betting.ClearBelow(c)
	if utf8.RuneCountInString(news.Text) > crt.Width-2 {
		c.Paragraph(crt.Area(1, betting.NewsRow, crt.Width-2, 2), news.Attr, news.Text)
	} else if m.Admin != nil {
		x := c.Keys(1, betting.PromptRow, "X "+m.Admin.Attendance())
		m.DrawChat(crt.Area(x, betting.PromptRow, crt.Width-x, 1))
	}
	x := c.Print(1, betting.NoteRow, crt.Black.On(crt.Cyan), " PARI-MUTUAL MENU ")
	c.Keys(x+2, betting.NoteRow, "Enter Bet", "R Race", "S Scratch", "M Menu")
	if v.Field != nil {
		c.Right(crt.Width-1, betting.NoteRow, widgets.Plain, english.Count(v.Field.Tickets, "ticket"))
	}
	keys := []string{"F Form", "T Tickets", "E Eat one", "O Own up", "L Last call"}
	if v.Conditions().Claiming > 0 {
		keys = append(keys, "C Claim")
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
	case key == 'X' && m.Admin != nil:
		return m.Admin.Show(m.Session)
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
	if !v.Field.BetsDown { // remote and computer players get the parade, at least, to bet in
		if done, err := m.Do(game.LetAllBet{}); !done {
			return err
		}
	}
	if off, err := racing.Parade(m.Session, v); !off {
		return err
	}
	return m.Try(game.Off{})
}
