package player

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// goKey goes on to whatever next needs the player, as Tab does.
const goKey crt.Key = '>'

func isGoKey(key crt.Key) bool { return key == goKey || key == crt.Tab }

// passes reports whether the track has time, and lets a player pass over it.
func passes(v *game.View) bool { return v.Time != nil && v.League == nil }

// goKeyMeans has the keys that go on stand for another, on screens that do not know them.
func (p *player) goKeyMeans(key crt.Key) (stop func()) {
	press := func(crt.Key) error {
		p.C.Unread(crt.Event{Key: key})
		return nil
	}
	return p.C.Intercept(func() bool { return passes(p.View()) }, press, goKey, crt.Tab)
}

// goToNext leads to the player's runner if one is drawn, or to a race that they have bet on.
// Otherwise it passes over all that does not need them.
func (p *player) goToNext() error {
	v := p.View()
	running := len(p.runners(v)) > 0
	switch {
	case running && v.Phase == game.Running:
		return p.watch()
	case running && p.inCareer(v):
		return p.runner()
	case running:
		return p.bet()
	case p.holdings(v).tickets > 0:
		return p.toTheOff()
	}
	if err := p.offerEntries(); err != nil {
		return err
	}
	p.goingOn = true
	p.visit.Pass(presence.UntilNeeded)
	return nil
}

// goOnFromBoard is goToNext for one who has seen the field.
func (p *player) goOnFromBoard() error {
	if len(p.runners(p.View())) == 0 {
		return p.goToNext()
	}
	return p.toTheOff()
}

// toTheOff goes on by one step, and never takes that back.
func (p *player) toTheOff() error {
	if p.visit.Status().Ready && p.View().Phase != game.Running {
		return nil
	}
	return p.goOn()
}

// offerEntries keeps one who makes their own entries from going past a race by mistake.
func (p *player) offerEntries() error {
	suggested, lines := entries.Suggestions(p.Session, p.Me())
	if len(suggested) == 0 || p.profile().Trainer {
		return nil
	}
	question := describe.Paragraphs("The trainer would make entries that you have not:", describe.Some(lines))
	stop := p.goKeyMeans(crt.Enter)
	key, err := p.C.Dialog("ENTRIES", question, "Enter Enter as advised", "S My stable", "N Go on without")
	stop()
	switch {
	case err != nil, key == 'N':
		return err
	case key == crt.Enter:
		return p.Try(suggested...)
	case key == 'S':
		err = p.stable()
	}
	if err != nil {
		return err
	}
	return crt.ErrEsc
}

// followPass notes that what goes by on a pass is not to be shown afterwards.
func (p *player) followPass() {
	if !p.goingOn {
		return
	}
	p.goingOn = p.passing() // before the view is taken, so that the view is no older than the pass's end
	v := p.View()
	p.shown.meet, p.shown.result = v.Meet, v.LastRun()
}

// goingBy shows a lone player the meets going by, until their pass ends or they end it.
func (p *player) goingBy() error {
	defer p.Open(topic("going-by"))()
	defer p.Until(session.ErrMovedOn, func(v *game.View) bool {
		opening := v.Phase == game.Drawn && !v.Paused // or home would flash up before the runner
		return !p.passing() && !opening || !p.alone(v) || v.Time == nil
	})()
	defer p.C.Live(p.drawGoingBy)()
	for {
		key, err := p.C.Key()
		if err != nil {
			return err
		}
		if !isGoKey(key) && key != crt.Enter {
			p.visit.Pass(presence.Nothing)
			return nil
		}
	}
}

func (p *player) drawGoingBy() {
	const cell, top = 7, 12
	c, v := p.C, p.View()
	if v.Time == nil {
		return
	}
	p.Begin("THE MEETS GO BY", "Space Stop here")
	entries.DrawOwner(c, 1, p.Me(), p.Owner(p.Me()))
	poster.Write(c, crt.Rows(3, 7), widgets.Head, fmt.Sprint(v.Time.Year()))
	_, now := game.SeasonOf(v.Meet)
	left := func(place int) int { return (crt.Width-cell*game.SeasonMeets)/2 + cell*(place-1) }
	for place := 1; place <= game.SeasonMeets; place++ {
		run, attr := 0, widgets.Plain
		switch {
		case place < now:
			run = cell - 1
		case place == now:
			run, attr = (cell-1)*v.Race/len(v.Card), widgets.Head
		}
		c.Printf(left(place), top, attr, "%4d", place)
		c.Print(left(place), top+1, widgets.Frame, strings.Repeat("█", run)+strings.Repeat("░", cell-1-run))
	}
	c.Print(left(game.FoalingMeet), top+2, widgets.Note, "Foals")
	c.Print(left(game.SaleMeet), top+2, widgets.Note, " Sale")
	c.Print(left(game.SeasonMeets), top+2, widgets.Note, "Classic")
	c.Center(top+4, widgets.Bright, comingNext(v, p.Me()))
	r := v.Last
	if r != nil && !r.Void() {
		c.Center(top+6, widgets.Plain, fmt.Sprintf("%s wins %s.", r.Finishers[0].Horse.Name, r.Conditions.Name))
	}
	if l, ok := v.Time.Licence(p.Me()); ok {
		drawGoal(c, 2, top+9, l)
	}
	if p.Office.Holdup() != nil || v.Paused {
		c.Center(top+7, widgets.Bad, p.nextStep(v))
	}
}
