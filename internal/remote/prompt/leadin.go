package prompt

import (
	"errors"
	"fmt"
	"strings"

	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

const (
	banner = `         o  ,^,
     ___/_\/ ._>   HANDICAP
  ~~(  _7_  /      HORSE
    //    \\       RACING
=|=====|=====|=====|=====|=`

	waysIn = `J  Join: I am new here
S  Sign in with a password
C  Use a one-time code
W  Just watch
Q  Leave`
)

func (p *prompt) welcome() {
	switch p.Arrival {
	case Shrunk:
		p.out.print("This is the prompt. The full screen comes back at 80x24.")
	case Asked:
		p.out.print("This is the prompt. 'screen' goes back to the full screen.")
	default:
		if p.out.Echo {
			p.out.print(banner)
		}
		v := p.user().Now()
		present, _ := p.Call.Auth.People.Attendance()
		race := fmt.Sprintf(" %s, race %d.", v.MeetName(v.Meet), v.Race)
		if p.user().Status().Over {
			race = ""
		}
		p.out.print(fmt.Sprintf("%s.%s %d here.", v.Course.Name, race, present))
	}
}

// leadIn asks a stranger questions until they are a player or a watcher.
func (p *prompt) leadIn() error {
	if p.WouldWatch {
		if err := p.settle(p.watch()); err != nil || !p.isStranger() {
			return err
		}
	}
	tag, claimed := p.Call.Auth.ClaimedTag(p.Call.Caller)
	if claimed {
		p.out.print("If you are " + tag + ", S asks for your password.")
	} else if p.Call.Auth.LostLogins() {
		p.out.print("Been here before? Some logins were lost. Ask the Marshall for a code, then C.")
	}
	for p.isStranger() {
		p.out.print("\n" + waysIn)
		choice, err := p.ask(question{label: "Which?", menu: true}, nil)
		if err == nil {
			err = p.comeIn(strings.ToLower(choice))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *prompt) comeIn(choice string) error {
	switch choice {
	case "j", "join":
		return p.enter(p.join)
	case "s", "sign", "sign in", "signin":
		return p.enter(p.signIn)
	case "c", "code", "link":
		return p.enter(p.linking(""))
	case "w", "watch":
		return p.settle(p.watch())
	case "q", "quit":
		return errQuit
	case "screen":
		return p.toScreen()
	}
	if logins.LooksLikeCode(choice) {
		return p.enter(p.linking(choice))
	}
	p.out.print("Type one of the letters, and then Enter.")
	return nil
}

// A refusal is the track's answer to a stranger, who may try something else.
type refusal struct{ error }

// refused marks an error of the track's, and passes nil through.
func refused(err error) error {
	if err == nil {
		return nil
	}
	return refusal{err}
}

// settle tells of a refusal, and returns only an error that ends the prompt.
func (p *prompt) settle(err error) error {
	switch {
	case errors.As(err, new(refusal)):
		p.refuse(err)
	case !errors.Is(err, errBack):
		return err
	}
	return nil
}

// enter admits the player whom some questions find. A player may come with a refusal, if their login was not saved.
func (p *prompt) enter(find func() (game.Player, error)) error {
	player, err := find()
	if err := p.settle(err); err != nil || player.Tag == "" {
		return err
	}
	grant, err := p.Door.Admit(player)
	if err != nil {
		return err
	}
	p.Call.Grant, p.Call.Watcher = grant, false
	p.fitWindow()
	if !grant.KeyIsNew() {
		return nil
	}
	p.out.print(fmt.Sprintf("Let this SSH key in as %s from now on, with no password?", player.Tag))
	keep, err := p.confirm()
	if !keep {
		return err
	}
	return p.settle(refused(grant.KeepKey()))
}

// orBack makes a check that takes an empty answer for a wish to go back.
func orBack(check func(string) error) func(string) error {
	return func(answer string) error {
		if answer == "" {
			return errBack
		}
		return check(answer)
	}
}

// askWord asks for the gate word, unless none is needed or a watcher has given it.
func (p *prompt) askWord() (string, error) {
	service := p.Call.Auth
	check := func(word string) error { return service.CheckWord(p.Call.Caller, word) }
	if !service.NeedsWord() || p.Call.GateWord != "" && check(p.Call.GateWord) == nil {
		return p.Call.GateWord, nil
	}
	p.out.print("The Marshall has the gate word. Enter alone goes back.")
	return p.ask(question{label: "Gate word?"}, orBack(check))
}

func (p *prompt) watch() error {
	word, err := p.askWord()
	if err != nil {
		return err
	}
	if err := p.Door.AdmitWatcher(word); err != nil {
		return refused(err)
	}
	p.Call.GateWord, p.Call.Watcher = word, true
	return nil
}

// enterLate makes a player of a watcher, or of the Marshall. No news comes between the questions.
func (p *prompt) enterLate(find func() (game.Player, error)) error {
	if p.Known.Tag != "" {
		find = func() (game.Player, error) { return p.Known, nil }
	}
	news := p.news
	p.news = nil
	err := p.enter(find)
	p.news = news
	if p.Call.Grant != nil {
		p.follow()
	}
	return err
}
