package desk

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
)

// Who is a set of the answers that a question for a tag takes.
type Who int

// The kinds of answer.
const (
	Players Who = 1 << iota
	Syndicates
	Nobody // a blank

	Owners = Players | Syndicates
)

// AskTag asks for a tag, and shows whose it is as it is typed.
func (d *Desk) AskTag(p crt.Prompt, who Who) (engine.Tag, error) {
	p.Limit, p.Upper = 5, true
	blank := p.Hint
	p.Check = func(text string) error {
		if text == "" && who&Nobody != 0 {
			return nil
		}
		_, err := d.nameOf(engine.Tag(text), who)
		return err
	}
	p.Hint = func(typed string) (note, completion string) {
		if name, err := d.nameOf(engine.Tag(typed), who); err == nil {
			return name, ""
		} else if typed == "" && blank != nil {
			return blank(typed)
		}
		return d.someTags(who), ""
	}
	text, err := d.C.Ask(p)
	return engine.Tag(text), err
}

func (d *Desk) nameOf(tag engine.Tag, who Who) (name string, err error) {
	err = d.Office.Look(func(s game.Sight) {
		if p, ok := s.Player(tag); ok && who&Players != 0 {
			name = p.Name
		} else if y, ok := s.Syndicate(tag); ok && who&Syndicates != 0 {
			name = y.Name + ", a syndicate"
		}
	})
	switch {
	case err != nil || name != "":
		return name, err
	case tag == "":
		return "", errors.New("give a tag, or press Esc")
	case who&Players == 0:
		return "", fmt.Errorf("no syndicate has the tag %s", tag)
	}
	return "", fmt.Errorf("no player has the tag %s", tag)
}

// someTags reminds a small table of its tags.
func (d *Desk) someTags(who Who) string {
	const most = 10
	return office.Ask(d.Office, func(s game.Sight) string {
		var tags []string
		if who&Players != 0 {
			for _, p := range s.Players(0, most+1).Items {
				tags = append(tags, string(p.Tag))
			}
		}
		if who&Syndicates != 0 {
			for _, y := range s.Syndicates() {
				tags = append(tags, string(y.Tag))
			}
		}
		if len(tags) == 0 || len(tags) > most {
			return ""
		}
		return "Tags: " + strings.Join(tags, " ")
	})
}

// FindHorses returns the horses that an ID# or part of a name means.
// A name given in full means that horse alone.
func FindHorses(among engine.Register, text string) engine.Register {
	if id, err := strconv.Atoi(strings.TrimPrefix(text, "#")); err == nil {
		if found := among.Select(func(h engine.Horse) bool { return h.ID == engine.ID(id) }); len(found) > 0 {
			return found
		}
	}
	found := among.Search(text)
	if exact := found.Select(func(h engine.Horse) bool { return strings.EqualFold(h.Name, text) }); len(exact) > 0 {
		return exact
	}
	return found
}

// HorsePrompt makes p ask for one of some horses, by ID# or by part of its name. It takes a blank.
// If p has a Check, that is asked only for the reason why some other answer will not do.
func (d *Desk) HorsePrompt(p crt.Prompt, among engine.Register, blank string) crt.Prompt {
	p.Limit, p.Width = engine.MaxNameLen, engine.MaxNameLen+1
	whyNot := p.Check
	p.Check = func(text string) error {
		if text == "" || len(FindHorses(among, text)) > 0 {
			return nil
		}
		if whyNot != nil {
			if err := whyNot(text); err != nil {
				return err
			}
		}
		if others := FindHorses(d.View().Register, text); len(others) == 1 {
			return fmt.Errorf("%s is %s's, and cannot be chosen here", others[0].Name, ownerWords(others[0].Owner))
		}
		return fmt.Errorf("no horse here has the ID# or name %q", text)
	}
	p.Hint = func(typed string) (note, completion string) {
		if typed = strings.TrimSpace(typed); typed == "" {
			return "An ID#, or part of a name. " + blank, ""
		}
		switch found := FindHorses(among, typed); len(found) {
		case 0:
			return "", ""
		case 1:
			h := found[0]
			return fmt.Sprintf("#%d %s, class %d, owner %s", h.ID, h.Name, h.Class, h.Owner), h.Name
		default:
			return fmt.Sprintf("%d horses, such as %s. Enter lists them.", len(found), found[0].Name), found[0].Name
		}
	}
	return p
}

// AskHorse asks for one of some horses. A blank shows them all to choose from.
func (d *Desk) AskHorse(p crt.Prompt, among engine.Register) (engine.Horse, error) {
	p = d.HorsePrompt(p, among, "Enter alone lists them.")
	for {
		text, err := d.C.Ask(p)
		if err != nil {
			return engine.Horse{}, err
		}
		h, err := d.Narrow(among, text)
		if err == nil {
			x := p.X + len(p.Label) + 1
			d.C.Print(x, p.Y, Head.On(d.C.Cell(p.X, p.Y).Attr().Bg()), crt.Fit(fmt.Sprintf("#%d %s", h.ID, h.Name), engine.MaxNameLen+7))
		}
		if !errors.Is(err, crt.ErrEsc) {
			return h, err
		}
	}
}

// Narrow returns the one horse that the answer to a HorsePrompt means, with a list if it could be several.
func (d *Desk) Narrow(among engine.Register, text string) (engine.Horse, error) {
	if text != "" {
		if among = FindHorses(among, text); len(among) == 1 {
			return among[0], nil
		}
	}
	return d.ChooseHorse("WHICH HORSE?", among)
}

// ownerWords names an owner in a sentence.
func ownerWords(owner engine.Tag) string {
	if owner == engine.Track {
		return "the Track"
	}
	return string(owner)
}

// Owned lists the horses that whoever sits here may act for, leaving out the Track's.
func (d *Desk) Owned() engine.Register {
	if d.Marshall() {
		return d.View().Register.Select(func(h engine.Horse) bool { return h.Owner != engine.Track })
	}
	me, _ := d.Owner(d.Me())
	return me.Stable
}

// Owner looks a player up.
func (d *Desk) Owner(tag engine.Tag) (o game.Owner, ok bool) {
	ok = office.Ask(d.Office, func(s game.Sight) (found bool) {
		o, found = s.Owner(tag)
		return found
	})
	return o, ok
}
