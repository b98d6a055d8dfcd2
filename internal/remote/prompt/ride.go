package prompt

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/engine/race"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/english"
)

// afterRace is how long after the result a tactic's letter is still taken for a late answer, and not for a command.
const afterRace = 10 * time.Second

// riding is what the prompt knows of the user's rides.
type riding struct {
	asked []verbs.Turn // on show, since the last race
	aimed []verbs.Turn // those that were when the line was begun
	until time.Time    // when the letters are free again, once the race is over
}

// aim notes that a line is about to be begun, so that it cannot answer a later question.
func (r *riding) aim() { r.aimed = r.asked }

func (r *riding) end(now time.Time) {
	if len(r.asked) > 0 {
		r.asked, r.until = nil, now.Add(afterRace)
	}
}

// hasLetters reports whether the tactics' letters stand for nothing else.
func (r *riding) hasLetters(now time.Time) bool {
	return len(r.asked) > 0 || len(r.aimed) > 0 || now.Before(r.until)
}

func letterOf(t race.Tactic) string { return strings.ToLower(raceview.TacticKey(t).String()) }

func tacticOf(letter string) (race.Tactic, bool) {
	for t := race.TuckIn; t <= race.ShutDoor; t++ {
		if strings.EqualFold(letter, letterOf(t)) {
			return t, true
		}
	}
	return race.Leave, false
}

func (p *prompt) offerRide(mount verbs.Mount) {
	p.riding.asked = append(p.riding.asked, mount.Turn)
	for _, choice := range mount.Choices {
		p.out.print(fmt.Sprintf("  %s  %s", letterOf(choice.Tactic), choice.Words))
	}
	p.out.print("  rest  Leave the rest to the jockey")
	p.out.print(mount.Next.Sentence(p.Call.Auth.Office.Now()))
}

// mountAsked returns the first of the user's horses that awaits an answer.
func (p *prompt) mountAsked() (verbs.Mount, bool) {
	for _, mount := range p.user().Mounts() {
		if len(mount.Choices) > 0 {
			return mount, true
		}
	}
	return verbs.Mount{}, false
}

func letters(mount verbs.Mount) (list []string) {
	for _, choice := range mount.Choices {
		list = append(list, letterOf(choice.Tactic))
	}
	return list
}

// ride answers the question that was on show when the letter was typed, and no other.
func (p *prompt) ride(tactic race.Tactic) {
	mount, asked := p.mountAsked()
	if !asked || !slices.Contains(p.riding.aimed, mount.Turn) {
		p.out.print("Too late for that move.")
		name := shortForms[letterOf(tactic)]
		if name != "" && !asked {
			p.out.print(fmt.Sprintf("For %s, type the word.", name))
		}
		return
	}
	if !slices.ContainsFunc(mount.Choices, func(c verbs.Choice) bool { return c.Tactic == tactic }) {
		p.out.print(fmt.Sprintf("That is not on offer. Type %s.", english.Either(append(letters(mount), "rest"))))
		return
	}
	words, err := p.user().Ride(mount.Turn, tactic)
	if err != nil {
		p.refuse(err)
		return
	}
	p.out.print(words)
}
