package entries

import (
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

var timedHelp = phrase.Help("entries")

// The parts of the stable where time passes.
var (
	traineesArea = crt.Rows(3, 9)
	aboutBox     = crt.Rows(12, 8)
	trainerBox   = crt.Rows(20, 3)
)

// training is the Stable of a track with time, with the trainer's word in place of the races.
type training struct {
	*session.Session
	tag   engine.Tag
	owner game.Owner
	list  *session.List[Trainee]
}

func showTraining(s *session.Session, tag engine.Tag) error {
	defer s.Open(help.Topic{Title: "The stable", Text: timedHelp("stable")})()
	t := &training{Session: s, tag: tag, list: session.NewList(traineesArea, TraineeTable, Trainee.Row)}
	t.list.PageFrom(s.Office, func(q game.Query, from, n int) game.Page[Trainee] {
		return Trainees(q, t.owner, from, n)
	})
	t.list.Empty = "No horses in training. A buys one."
	t.list.About = t.drawAbout
	return s.Pick(&t.list.List, t.draw, t.act)
}

func (t *training) draw() {
	t.owner = t.Owner(t.tag)
	keys := []string{"E Enter", "S Scratch", "A Buy", "$ Cash in", "R Retire", "P Pedigree", "1 Card"}
	if t.PlaysLeague() {
		keys = append(keys, "J Orders")
	}
	t.Begin("THE STABLE", append(keys, "Esc Back")...)
	DrawOwner(t.C, 1, t.tag, t.owner)
	title, other := "YOU MAKE THE ENTRIES", "O leaves them to the trainer."
	if t.owner.Player.Trainer {
		title, other = "THE TRAINER MAKES THE ENTRIES", "O takes the entries back."
	}
	in := t.C.Box(trainerBox, widgets.Frame, title).Inset(1, 0)
	t.C.Print(in.X, in.Y, widgets.Bright, "T enters this horse as advised, and M all. "+other)
}

func (t *training) drawAbout(h Trainee) {
	title := fmt.Sprintf("#%d %s, %d-year-old %s", h.ID, strings.ToUpper(h.Name), h.age, strings.ToLower(h.Sex.Word()))
	in := t.C.Box(aboutBox, widgets.Frame, title).Inset(1, 0)
	words := fmt.Sprintf("Worth %v; %s.", h.Value(), h.Learnt)
	if h.Outlook != "" {
		words += " " + h.Outlook
	}
	if h.tired > 0 {
		words += " " + bloodstock.Tired(h.tired)
	}
	if t.PlaysLeague() {
		orders := office.Ask(t.Office, func(q game.Query) riding.Plan { return q.Orders(h.ID) })
		words += " Its jockey will " + orders.Words() + "."
	}
	t.C.Print(in.X, in.Y, widgets.Head, crt.Fit(english.Capital(h.word()), in.W))
	t.C.Paragraph(crt.Area(in.X, in.Y+1, in.W, in.H-1), widgets.Note, words+" "+describe.Prospects(h.Prospects))
}

func (t *training) act(key crt.Key) error {
	switch h, ok := t.list.Chosen(); {
	case key == 'A':
		return Buy(t.Session)
	case key == 'M':
		return t.enterAll()
	case key == 'O':
		me := t.owner.Player
		me.Trainer = !me.Trainer
		return t.Try(game.Amend{Player: me})
	case !ok:
	case key == 'T':
		return t.takeAdvice(h)
	case key == 'E', key == crt.Enter:
		return chooseRace(t.Session, stableRow{Horse: h.Horse, Prospects: h.Prospects}, h.Suggested())
	case key == 'S':
		return Scratch(t.Session, h.Horse)
	case key == 'J' && t.PlaysLeague():
		return Orders(t.Session, h.Horse)
	case key == '$':
		return market.SellBack(t.Session, h.Horse)
	case key == 'R':
		return farm.Retire(t.Session, h.Horse)
	case key == 'P':
		return t.pedigree(h)
	case key == '1':
		return register.Card(t.Session, h.ID)
	}
	return nil
}

func (t *training) takeAdvice(h Trainee) error {
	if h.Suggested() == 0 {
		why := describe.Paragraphs("There is no entry to make.", english.Capital(h.word()))
		return t.C.Alert(strings.ToUpper(h.Name), why)
	}
	return t.Try(game.Enter{Race: h.Suggested(), Horse: h.ID})
}

func (t *training) enterAll() error {
	commands, _ := Suggestions(t.Session, t.tag)
	if len(commands) == 0 {
		return t.C.Alert("THE TRAINER", "The trainer would make no more entries at this meet.")
	}
	return t.Try(commands...)
}

// Suggestions returns the entries that a player's trainer advises, and that
// have yet to be made. Each has a line that names the horse, the race and the fee.
func Suggestions(s *session.Session, tag engine.Tag) (commands []game.Command, lines []string) {
	for _, a := range office.Ask(s.Office, func(q game.Query) []trainer.Advice { return trainer.Advise(q, tag) }) {
		if a.Race != 0 && !a.Entered {
			commands = append(commands, game.Enter{Race: a.Race, Horse: a.Horse.ID})
			lines = append(lines, fmt.Sprintf("%s in race %d, for a fee of %v", a.Horse.Name, a.Race, a.Fee))
		}
	}
	return commands, lines
}

func (t *training) pedigree(h Trainee) error {
	r, known := t.View().Time.Racer(h.ID)
	if !known {
		return t.Refuse(errors.New("that horse will not be in the stud book until the next meet"))
	}
	return farm.Pedigree(t.Session, r)
}
