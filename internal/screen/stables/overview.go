package stables

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

const (
	noteRow   = widgets.KeyRow - 1
	teamsNote = "In a team, each member pays in full and is paid in full."
)

// An overview is the screen of tonight's stables.
type overview struct {
	*session.Session
	tonight
	grid  grid
	shown engine.Tag // a stable or a guest that is on the page
}

func showStables(s *session.Session) error {
	defer s.Open(help.NightStables)()
	o := &overview{Session: s, shown: s.Me()}
	defer s.C.Live(o.draw)()
	for {
		ev, err := s.C.Wait()
		switch {
		case err != nil:
			return err
		case ev.Key == crt.Enter:
			return nil
		case ev.Key == crt.Esc:
			return crt.ErrEsc
		case ev.Key == crt.News:
			continue
		}
		if err := crt.SkipEsc(o.act(ev.Key.Upper())); err != nil {
			return err
		}
		o.draw()
	}
}

func (o *overview) act(key crt.Key) error {
	switch key {
	case crt.Space, crt.Right, crt.Down, crt.PgDn:
		o.turn(1)
	case crt.Left, crt.Up, crt.PgUp:
		o.turn(-1)
	case 'N':
		return o.forStable("NAME WHOSE HORSES?", nameHorses)
	case 'S':
		return o.forStable("SWAP WHOSE HORSES?", swapHorses)
	case 'O':
		return offerOtherWays(o.Session)
	case 'C':
		return showCard(o.Session)
	case 'P':
		return printProgram(o.Session)
	}
	return nil
}

func printProgram(s *session.Session) error { return s.Print("program", report.Options{}) }

func (o *overview) page() int {
	return max(slices.IndexFunc(o.stables, func(st stable) bool { return st.has(o.shown) }), 0) / o.grid.perPage()
}

func (o *overview) turn(by int) {
	if pages := o.grid.pages(); pages > 1 {
		o.shown = o.stables[(o.page()+by+pages)%pages*o.grid.perPage()].tag
	}
}

func (o *overview) layOut() {
	o.tonight = lookUp(o.Session)
	area := crt.Rows(1, noteRow-1)
	if o.hasTeams() {
		area.H--
	}
	o.grid = bestGrid(o.tonight, area)
}

func (o *overview) draw() {
	o.layOut()
	title := "TONIGHT'S STABLES"
	if pages := o.grid.pages(); pages > 1 {
		title += fmt.Sprintf(", page %d of %d", o.page()+1, pages)
	}
	o.Begin(title, o.keys()...)
	o.grid.draw(o.Session, o.page())
	if o.hasTeams() {
		o.C.Center(noteRow-1, widgets.Note, teamsNote)
	}
	last, ok := o.lastRace()
	if ok && last.Added > 0 {
		words := fmt.Sprintf("Race %d's winner gets %v more.", last.number, last.Added)
		o.C.Center(noteRow, widgets.Good, words)
	} else if o.mayReshare() {
		o.C.Center(noteRow, widgets.Plain, "Other ways to get horses: deal again, a draft or a sale.")
	}
	o.DrawPhonesKey(noteRow)
}

// keys lists those that the session may use.
func (o *overview) keys() []string {
	keys := []string{"Enter Go on"}
	if o.grid.pages() > 1 {
		keys = append(keys, "Space More")
	}
	if len(o.managed()) > 0 {
		keys = append(keys, "N Name horses", "S Swap")
	}
	if o.mayReshare() {
		keys = append(keys, "O Other ways")
	}
	return slices.Concat(keys, []string{"C Card"}, o.Printable("Esc Back"))
}

func (o *overview) mayReshare() bool { return o.Allowed(game.Reshare{By: game.Dealing}) == nil }

// managed lists the stables that the session may act for.
func (o *overview) managed() []stable {
	return slices.DeleteFunc(slices.Clone(o.stables), func(st stable) bool { return !st.managed })
}

// forStable asks which stable is meant, if there is a choice, and shows its page behind what is done to it.
func (o *overview) forStable(question string, do func(*session.Session, stable) error) error {
	choices := o.managed()
	if len(choices) == 0 {
		return o.Refuse(errNotManager)
	}
	st, err := chooseStable(o.Session, question, choices)
	if err != nil {
		return err
	}
	o.shown = st.tag
	o.draw()
	return do(o.Session, st)
}

// offerOtherWays takes the horses back, and shares them out in the way that the Marshall chooses.
func offerOtherWays(s *session.Session) error {
	if why := s.Allowed(game.Reshare{By: game.Dealing}); why != nil {
		return s.Refuse(why)
	}
	by := func(way game.Sharing) session.Screen {
		return func(s *session.Session) error { return reshare(s, way) }
	}
	const note = "All the horses go back first. Esc keeps the stables as they are."
	var menu session.Menu
	menu.Add('A', "Deal again: the stables change hands", by(game.Dealing), note)
	menu.Add('D', "Draft: take turns to pick a runner in each race", by(game.Drafting), note)
	menu.Add('S', "Sale: bid for a runner in the last race; the rest are dealt", by(game.Selling), note)
	return menu.Popup(s, "OTHER WAYS TO GET HORSES")
}

// reshare asks first if any horse would lose a name that it was given tonight.
func reshare(s *session.Session, way game.Sharing) error {
	command := game.Reshare{By: way}
	if why := s.Allowed(command); why != nil {
		return s.Refuse(why)
	}
	if n := s.View().Night; n != nil && len(n.Names) > 0 {
		words := fmt.Sprintf("The horses go back to their old names, and %s will be lost. Go ahead?",
			english.Count(len(n.Names), "new name"))
		key, err := s.C.Dialog("THE HORSES' NAMES", words, "Y Yes", "N No, keep these stables")
		if key != 'Y' {
			return err
		}
	}
	return s.Try(command)
}
