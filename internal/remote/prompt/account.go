package prompt

import (
	"cmp"
	"fmt"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

func (p *prompt) join() (player game.Player, err error) {
	service, caller := p.Call.Auth, p.Call.Caller
	if err := service.Welcomes(caller); err != nil {
		return player, refused(err)
	}
	var form auth.Form
	form.Word, err = p.askWord()
	if err == nil {
		form.Name, err = p.ask(question{label: "Your name?"}, orBack(game.CheckGuestName))
	}
	if err == nil {
		form.Tag, err = p.askNewTag(form.Name)
	}
	if err == nil {
		form.Password, err = p.passwordIfKeyless()
	}
	if err != nil {
		return player, err
	}
	player, err = service.Join(caller, form)
	if player.Tag != "" && caller.Key == "" {
		p.out.print(fmt.Sprintf("Next time, put %s@ before the address, and give your password.", player.Tag))
	}
	advice := p.Call.ZoneAdvice()
	if player.Tag != "" && advice != "" {
		p.out.print(advice)
	}
	return player, refused(err)
}

func (p *prompt) askNewTag(name string) (string, error) {
	var suggested engine.Tag
	err := p.Call.Auth.Office.Client(game.Office).Look(func(q game.Query) { suggested = q.SuggestTag(name) })
	if err != nil {
		return "", refused(err)
	}
	p.out.print(fmt.Sprintf("A tag goes on your bets: 2 to 5 letters and digits. Enter takes %s.", suggested))
	check := func(tag string) error { return p.Call.Auth.CheckTag(cmp.Or(tag, string(suggested))) }
	tag, err := p.ask(question{label: fmt.Sprintf("Your tag [%s]?", suggested)}, check)
	return cmp.Or(tag, string(suggested)), err
}

func (p *prompt) passwordIfKeyless() (string, error) {
	if p.Call.Key != "" {
		return "", nil
	}
	const advice = "You have no SSH key, so choose a password of %d characters or more. It does not show."
	p.out.print(fmt.Sprintf(advice, logins.MinPassword))
	for {
		password, err := p.ask(question{label: "New password?", secret: true}, orBack(logins.CheckNewPassword))
		if err != nil {
			return "", err
		}
		again, err := p.ask(question{label: "And again?", secret: true}, nil)
		if err != nil || again == password {
			return password, err
		}
		p.out.print("Those two are not the same.")
	}
}

func (p *prompt) signIn() (player game.Player, err error) {
	service, caller := p.Call.Auth, p.Call.Caller
	claimed, ok := service.ClaimedTag(caller)
	label := "Your tag?"
	if ok {
		label = fmt.Sprintf("Your tag [%s]?", claimed)
	}
	tag, err := p.ask(question{label: label}, nil)
	tag = cmp.Or(tag, claimed)
	if err != nil || tag == "" {
		return player, err
	}
	check := func(password string) error { return service.Check(caller.From, tag, password) }
	p.out.print("Enter alone goes back.")
	if _, err := p.ask(question{label: "Password?", secret: true}, orBack(check)); err != nil {
		return player, err
	}
	player, _ = service.Proved(tag) // a player who has just retired is asked again
	return player, nil
}

// linking returns the questions for one who has a one-time code, and may have given it already.
func (p *prompt) linking(code string) func() (game.Player, error) {
	return func() (game.Player, error) { return p.link(code) }
}

func (p *prompt) link(code string) (player game.Player, err error) {
	if code == "" {
		p.out.print("Twelve letters, from the Marshall or from your other computer.")
		code, err = p.ask(question{label: "Code?"}, nil)
	}
	if err != nil || code == "" {
		return player, err
	}
	password, err := p.passwordIfKeyless()
	if err != nil {
		return player, err
	}
	player, err = p.Call.Auth.Link(p.Call.Caller, code, password)
	return player, refused(err)
}
