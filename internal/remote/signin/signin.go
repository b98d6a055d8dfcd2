// Package signin has a remote player's screens for getting in: joining,
// signing in, keys and passwords, and the choices of display, picture and sound.
package signin

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("signin")

// maxWord is the longest gate word that can be typed.
const maxWord = 20

// box holds the menu, and then the questions.
var box = crt.Area(8, 11, 64, 11)

// Enter asks a caller who they are. It returns crt.ErrEsc if they leave, and ErrWatch if they would watch.
func Enter(c *crt.Console, service *auth.Service, caller auth.Caller, display Display) (game.Player, error) {
	s := &screen{c: c, auth: service, caller: caller}
	return s.welcome(display)
}

func (s *screen) welcome(display Display) (p game.Player, err error) {
	c := s.c
	defer widgets.Open(c, "The turnstile", help("sign in"))()
	defer s.followLeague()()
	s.claimed, _ = s.auth.ClaimedTag(s.caller)
	menu := &crt.Menu{X: box.X + 6, Y: box.Y + 2, Width: box.W - 12, Items: []crt.Item{
		{Key: 'J', Label: "Join: I am new here"},
		{Key: 'S', Label: "Sign in with my tag and password"},
		{Key: 'C', Label: "Use a one-time code"},
		{Key: 'W', Label: "Watch, with no account"},
		{},
		{Key: 'D', Label: "Display: this screen looks wrong"},
		{Key: 'Q', Label: "Leave"},
	}}
	draw := func() {
		s.draw("WELCOME")
		if s.claimed != "" {
			s.advise("If you are " + s.claimed + ", press S to give your password.")
		} else if s.auth.LostLogins() {
			s.advise("Been here before? Some logins were lost. Ask the Marshall for a code, then C.")
		}
		esc := "Esc Leave"
		if s.watching {
			esc = "Esc Watch"
		}
		c.Strip("Enter Choose", "F1 Help", esc)
	}
	err = widgets.PickMenu(c, menu, draw, func(key crt.Key) (err error) {
		p = game.Player{}
		switch key {
		case 'J':
			p, err = s.join()
		case 'S':
			p, err = s.signIn()
		case 'C':
			p, err = s.link()
		case 'W':
			return ErrWatch
		case 'D':
			err = chooseDisplay(c, display)
		}
		if errors.Is(err, logins.ErrNotSaved) { // they are in all the same
			err = crt.SkipEsc(showRefusal(c, err))
		}
		if key == 'Q' || err == nil && p.Tag != "" {
			return widgets.ErrDone
		}
		return showRefusal(c, err)
	})
	switch {
	case s.watching && errors.Is(err, crt.ErrEsc):
		err = ErrWatch
	case err == nil && p.Tag == "":
		err = crt.ErrEsc
	}
	return p, err
}

// showRefusal shows any error but Esc. The console's own errors come straight back from Alert.
func showRefusal(c *crt.Console, err error) error {
	if crt.SkipEsc(err) == nil {
		return nil
	}
	return c.Alert("SORRY", english.Sentence(err))
}

// A screen is where one caller gets in.
type screen struct {
	c       *crt.Console
	auth    *auth.Service
	caller  auth.Caller
	claimed string // the tag that the caller came under, if it has a password

	watching bool   // the caller has come from a watcher's screen...
	word     string // ...and gave this gate word for it, if any
}

var banner = []string{
	`█ █ █▀█ █▀█ █▀▀ █▀▀   █▀█ █▀█ █▀▀ ▀█▀ █▄ █ █▀▀`,
	`█▀█ █ █ █▀▄ ▀▀█ █▀    █▀▄ █▀█ █    █  █ ▀█ █ █`,
	`▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀▀▀   ▀ ▀ ▀ ▀ ▀▀▀ ▀▀▀ ▀  ▀ ▀▀▀`,
}

func (s *screen) draw(title string) {
	c, v := s.c, s.auth.Office.View()
	present, _ := s.auth.People.Attendance()
	c.Clear(crt.LightGray)
	c.Fill(crt.Rows(0, 7), crt.White.On(crt.Blue), ' ')
	c.Center(1, crt.White.On(crt.Blue), "H  A  N  D  I  C  A  P")
	for y, row := range banner {
		c.Center(3+y, crt.Yellow.On(crt.Blue), row)
	}
	for x := range crt.Width {
		c.Put(x, 7, crt.White.On(crt.Green), []rune("═══╤")[x%4])
	}
	status := fmt.Sprintf("%s   %s, race %d   %d in the grandstand", v.Course.Name, v.MeetName(v.Meet), v.Race, present)
	if holdup := s.auth.Office.Holdup(); holdup != nil {
		status = office.DescribeHoldup(holdup)
	}
	s.drawStatus(status, v.Message)
	c.DoubleBox(box, crt.LightGreen, title)
}

// form draws the screen with an empty form on it.
func (s *screen) form(title string) *widgets.Form {
	s.draw(title)
	s.c.Strip("Enter Go on", "F1 Help", "Esc Back")
	in := box.Inset(3, 2)
	return &widgets.Form{C: s.c, Area: in, LabelWidth: 15, Notes: crt.Area(in.X, box.Y+box.H-3, in.W, 2)}
}

// advise explains the next question, below the form.
func (s *screen) advise(advice string) {
	s.c.Line(widgets.KeyRow-1, crt.LightGray, "")
	s.c.Center(widgets.KeyRow-1, crt.LightCyan, advice)
}

// whereIsWord says how to come by the gate word. A track that the computer runs may have no screen.
func (s *screen) whereIsWord() string {
	if s.auth.Office.View().Automatic {
		return "Ask whoever invited you."
	}
	return "The Marshall has it on the screen."
}

func (s *screen) join() (p game.Player, err error) {
	if err := s.auth.Welcomes(s.caller); err != nil {
		return p, err
	}
	f := s.form("JOIN")
	given := auth.Form{Word: s.word}
	if s.auth.NeedsWord() && s.word == "" {
		check := func(word string) error { return s.auth.CheckWord(s.caller, word) }
		s.advise(s.whereIsWord())
		given.Word = f.Ask(crt.Prompt{Label: "Gate word", Limit: maxWord, Upper: true, Check: check})
	}
	s.advise("Your initials, say: 2 to 5 letters and digits. It goes on your bets.")
	given.Tag = f.Ask(crt.Prompt{Label: "Your tag", Limit: 5, Upper: true, Check: s.auth.CheckTag})
	s.advise("As the other players will see it.")
	given.Name = f.Ask(crt.Prompt{Label: "Your name", Limit: game.MaxPlayerName, Default: given.Tag})
	given.Password = s.passwordIfKeyless(f)
	if f.Err() != nil {
		return p, f.Err()
	}
	p, err = s.auth.Join(s.caller, given)
	if err != nil || given.Password == "" {
		return p, err
	}
	const text = "Next time, put %s@ before the address in your ssh command, and give your password."
	return p, s.c.Alert("WELCOME", fmt.Sprintf(text, p.Tag))
}

func (s *screen) passwordIfKeyless(f *widgets.Form) string {
	if s.caller.Key != "" {
		return ""
	}
	s.advise(fmt.Sprintf("You have no SSH key, so choose a password of %d characters or more.", logins.MinPassword))
	return askNewPassword(f)
}

func askPassword(f *widgets.Form, label string, check func(string) error) string {
	return f.Ask(crt.Prompt{Label: label, Limit: logins.MaxPassword, Width: 30, Secret: true, Check: check})
}

func askNewPassword(f *widgets.Form) string {
	password := askPassword(f, "New password", logins.CheckNewPassword)
	return askPassword(f, "And again", func(again string) error {
		if again != password {
			return errors.New("those two are not the same")
		}
		return nil
	})
}

func (s *screen) signIn() (p game.Player, err error) {
	f := s.form("SIGN IN")
	s.advise("Next time, ssh YOURTAG@..., in capitals, goes straight to the password.")
	tag := f.Ask(crt.Prompt{Label: "Your tag", Limit: 5, Upper: true, Default: s.claimed})
	s.advise("If you have lost it, ask the Marshall for a one-time code.")
	askPassword(f, "Password", func(password string) error { return s.auth.Check(s.caller.From, tag, password) })
	if f.Err() != nil {
		return p, f.Err()
	}
	p, _ = s.auth.Proved(tag) // a player who has just retired is asked again
	return p, nil
}

func (s *screen) link() (game.Player, error) {
	f := s.form("ONE-TIME CODE")
	s.advise("Twelve letters, from the Marshall or from your other computer.")
	code := f.Ask(crt.Prompt{Label: "Code", Limit: 24, Upper: true})
	password := s.passwordIfKeyless(f)
	if f.Err() != nil {
		return game.Player{}, f.Err()
	}
	return s.auth.Link(s.caller, code, password)
}
