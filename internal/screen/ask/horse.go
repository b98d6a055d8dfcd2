package ask

import (
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/report"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

// Horse asks in a pop-up of its own for one of some horses.
func Horse(s *session.Session, title, intro string, among engine.Register) (engine.Horse, error) {
	f := NewForm(s, title, intro, 1)
	h := f.Horse("Horse", among)
	return h, f.End()
}

// Horse asks for one of some horses. A blank shows them all to choose from.
func (f Form) Horse(label string, among engine.Register) engine.Horse {
	return f.HorseOrWhyNot(label, among, nil)
}

// HorseOrWhyNot is Horse, with whyNot to give the reason why some other answer will not do.
func (f Form) HorseOrWhyNot(label string, among engine.Register, whyNot func(string) error) (h engine.Horse) {
	f.Custom(crt.Prompt{Label: label, Check: whyNot}, func(p crt.Prompt) error {
		p = HorsePrompt(f.s, p, among, "Enter alone lists them.")
		for {
			text, err := f.C.Ask(p)
			if err != nil {
				return err
			}
			h, err = Narrow(f.s, among, text)
			if err == nil {
				answer := crt.Fit(fmt.Sprintf("#%d %s", h.ID, h.Name), engine.MaxNameLen+7)
				f.C.Print(p.X+len(p.Label)+1, p.Y, widgets.Head.On(crt.Blue), answer)
			}
			if !errors.Is(err, crt.ErrEsc) { // which only leaves the list
				return err
			}
		}
	})
	return h
}

// HorsePrompt makes p ask for one of some horses, by ID# or by part of its name. It takes a blank.
// If p has a Check, that is asked only for the reason why some other answer will not do.
func HorsePrompt(s *session.Session, p crt.Prompt, among engine.Register, aboutBlank string) crt.Prompt {
	p.Limit, p.Width = engine.MaxNameLen, engine.MaxNameLen+1
	whyNot := p.Check
	p.Check = func(text string) error {
		if text == "" || len(report.FindHorses(among, text)) > 0 {
			return nil
		}
		if whyNot != nil {
			if err := whyNot(text); err != nil {
				return err
			}
		}
		if others := report.FindHorses(s.View().Register, text); len(others) == 1 {
			return fmt.Errorf("%s is %s's, and cannot be chosen here", others[0].Name, describe.Owner(others[0].Owner))
		}
		return fmt.Errorf("no horse here has the ID# or name %q", text)
	}
	p.Hint = func(typed string) (note, completion string) {
		typed = strings.TrimSpace(typed)
		if typed == "" {
			return "An ID#, or part of a name. " + aboutBlank, ""
		}
		found := report.FindHorses(among, typed)
		if len(found) == 0 {
			return "", ""
		}
		h := found[0]
		if len(found) > 1 {
			example := h.Name + phrase.After(h.Name, ".")
			return fmt.Sprintf("%d horses, such as %s Enter lists them.", len(found), example), h.Name
		}
		return fmt.Sprintf("#%d %s, class %d, owner %s", h.ID, h.Name, h.Class, h.Owner), h.Name
	}
	return p
}

// Narrow returns the one horse that the answer to a HorsePrompt means, with a list if it could be several.
func Narrow(s *session.Session, among engine.Register, text string) (engine.Horse, error) {
	if text != "" {
		among = report.FindHorses(among, text)
		if len(among) == 1 {
			return among[0], nil
		}
	}
	return register.Choose(s, "WHICH HORSE?", among)
}
