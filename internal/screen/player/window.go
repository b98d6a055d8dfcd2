package player

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/desk"
	"hhr/internal/text/english"
)

const windowHelp = `Enter places a bet: its amount, its type and its posts. A whole slip can be typed at the amount: W 10 4. F, or a click on a horse, shows its form.

Space says that you are ready for the off, and again takes that back. S scratches a horse of yours, until the first bet is down. In a claiming race, C lodges a claim that nobody else can see.

` + desk.ToteHelp

// bet is the betting window. It lasts until Esc, or until the betting is over.
func (s *stand) bet() error {
	c, v := s.C, s.View()
	if v.Field == nil {
		return c.Alert("NO BETTING YET", "The windows open once the entries have closed. "+s.nextStep(v))
	}
	if v.Phase == game.Running {
		return s.watch()
	}
	race := atHand(v)
	defer c.Save()()
	defer s.callWhen(func(v *game.View) bool { return v.Field == nil || atHand(v) != race })()
	c.Help("The betting window", windowHelp)
	c.Clear(desk.Plain)
	var news crt.Row
	background := func() {
		if s.View().Phase == game.Betting { // one who looks in early is still called when it opens
			s.window = race
		}
		s.DrawTote()
		line := news
		if wait := s.betsWait(); wait != "" || line.Text == "" {
			line = crt.Row{Text: s.nextStep(s.View()), Attr: desk.Note}
		}
		c.Line(desk.NewsRow, line.Attr, line.Text)
	}
	defer c.Live(background)()
	for {
		s.drawWindowKeys(news)
		ev, err := c.Wait()
		if err == nil && ev.Key != crt.News {
			if ev.Key == crt.Esc {
				return nil
			}
			news, err = s.atTheWindow(ev, news)
			s.mine.forget()
			background()
		}
		if crt.SkipEsc(err) != nil {
			return err
		}
	}
}

// slipKeys start a slip, so that the blank in one typed without Enter first does not start the race.
const slipKeys = "0123456789$WPAXD"

// atTheWindow acts on a key, and returns the news to show from then on.
func (s *stand) atTheWindow(ev crt.Event, news crt.Row) (crt.Row, error) {
	switch key := ev.Key.Upper(); {
	case key == crt.Paste, key.Printable() && strings.ContainsRune(slipKeys, rune(key)):
		s.C.Unread(ev)
		return s.TakeBet()
	case key == crt.Enter:
		return s.TakeBet()
	case key == crt.Space, key == 'R':
		return crt.Row{}, s.goOn()
	case key == 'C':
		text, err := s.Claim()
		return crt.Row{Text: text, Attr: desk.Good}, err
	case key == 'S':
		return crt.Row{}, s.ScratchPost()
	case key == 'F':
		return news, s.FormGuide(1)
	case key == crt.Click && s.PostAt(ev.X, ev.Y) != 0:
		return news, s.FormGuide(s.PostAt(ev.X, ev.Y))
	case key == 'T', key == 'U': // as at home
		return news, s.Tickets()
	case key == 'K':
		return news, s.Talk()
	}
	return news, nil
}

func (s *stand) drawWindowKeys(news crt.Row) {
	c, v := s.C, s.View()
	s.ClearBelow()
	if v.Field == nil {
		return
	}
	mine := s.holdings(v)
	if utf8.RuneCountInString(news.Text) > crt.Width-2 {
		c.Line(desk.NewsRow, news.Attr, "")
		c.Paragraph(crt.Area(1, desk.NewsRow, crt.Width-2, 2), news.Attr, news.Text)
	} else {
		words := fmt.Sprintf("You have %v, and %s.", mine.free, english.Count(mine.tickets, "ticket"))
		if mine.claim != 0 {
			words += fmt.Sprintf(" Your claim is on post %d.", mine.claim)
		}
		c.Print(1, desk.PromptRow, desk.Bright, words)
		c.Right(crt.Width-1, desk.PromptRow, desk.Plain, s.attendance())
	}
	s.DrawChat(crt.Area(1, desk.NoteRow, crt.Width-2, 1))

	keys := []string{"Enter Bet", "Space " + s.goWord(v), "F Form", "T Tickets"}
	if v.Conditions().Claiming > 0 && mine.claim == 0 {
		keys = append(keys, "C Claim")
	}
	if !v.Field.BetsDown && s.hasRunner(v.Field) {
		keys = append(keys, "S Scratch")
	}
	if s.Chat != nil {
		keys = append(keys, "K Talk")
	}
	s.Keys(append(keys, "Esc Home")...)
}

func (s *stand) hasRunner(f *game.Field) bool {
	for post := range f.Posts.Posts() {
		if f.Starters[post-1].Rider.Tag == s.Me() {
			return true
		}
	}
	return false
}
