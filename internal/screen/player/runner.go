package player

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// runners lists the posts of the player's horses in the race at hand.
func (p *player) runners(v *game.View) []int {
	if v.Field == nil {
		return nil
	}
	return p.own(v.Field, v.Field.Posts)
}

// runner shows a career's player the field that their horse is in, and starts the race.
func (p *player) runner() error {
	c, v := p.C, p.AwaitLine()
	race, posts := v.AtHand(), p.runners(v)
	if len(posts) == 0 {
		return nil
	}
	p.shown.betting = race
	defer p.Open(topic("runner"))()
	defer p.Until(session.ErrMovedOn, func(v *game.View) bool { return v.Field == nil || v.AtHand() != race })()
	defer c.Live(func() { p.drawRunner(v, posts[0]) })()
	if err := p.announceDebuts(v, posts); err != nil {
		return err
	}
	for {
		key, err := c.Choose(goKey, crt.Tab, crt.Enter, crt.Space, 'W', 'F')
		switch {
		case err != nil || key == crt.Esc:
			return err
		case key == 'W':
			err = p.bet()
		case key == 'F':
			err = register.FormGuide(p.Session, posts[0])
		case !p.visit.Status().Ready:
			err = p.goOn()
		}
		if crt.SkipEsc(err) != nil {
			return err
		}
	}
}

func (p *player) drawRunner(v *game.View, post int) {
	mine := v.Field.Starters[post-1]
	title := fmt.Sprintf("%s RUNS FROM POST %d", strings.ToUpper(mine.Horse.Name), post)
	p.Begin(title, "Tab Run the race", "W Bet, claim or scratch", "F Form", "Esc Home")
	register.DrawField(p.C, v, post)
	terms := v.Conditions()
	p.C.Line(1, widgets.Head, fmt.Sprintf("%s, %d furlongs, %v", terms.Name, terms.Furlongs, terms.Purse))
	if v.CountsForGoal(v.Race, mine.Horse) {
		p.C.Right(crt.Width-1, 1, widgets.Good, " COUNTS FOR YOUR GOAL")
	}
}
