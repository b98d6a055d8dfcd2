package player

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

// announceDebuts tells the player, once, of each home-bred at some posts that is about to have its first run.
func (p *player) announceDebuts(v *game.View, posts []int) error {
	if p.shown.debut == v.AtHand() {
		return nil
	}
	p.shown.debut = v.AtHand()
	defer p.goKeyMeans(crt.Enter)()
	for _, post := range posts {
		h := v.Field.Starters[post-1].Horse
		if !v.Time.IsDebut(h) {
			continue
		}
		r, _ := v.Time.Racer(h.ID)
		const format = "%s, the %s that you bred %s, is about to run for the first time."
		words := fmt.Sprintf(format, h.Name, bloodstock.Sex(r), bloodstock.Parents(v.Time, r))
		hope := ""
		if peak, growing := bloodstock.MayReach(v.Time, h); growing {
			hope = fmt.Sprintf("It is class %d today, and may grow to about %d.", h.Class, peak)
		}
		if err := p.C.Alert("A DEBUT", describe.Paragraphs(words, hope)); err != nil {
			return err
		}
	}
	return nil
}

// debutWords names the player's home-breds that had their first run in a race. It is empty if none did.
func (p *player) debutWords(t *game.Time, r *game.Result) string {
	const mostNamed = 2
	var names []string
	for _, f := range r.Finishers {
		if f.Horse.Owner == p.Me() && t.IsDebut(f.Horse) {
			names = append(names, f.Horse.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "A HOME-BRED'S DEBUT: " + english.Some(names, mostNamed) + "."
}
