package player

import (
	"fmt"
	"slices"

	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
	"hhr/internal/office/presence"
	"hhr/internal/screen/away"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// careerNotices lists what the player should know, the most pressing first, and fills some rows with their news.
func (p *player) careerNotices(v *game.View, mine *holdings, rows int) []notice {
	list := p.urgentNotices(v, mine)
	words := mine.bills.warning(mine.owner, v.Career())
	if words != "" {
		list = append(list, notice{'S', widgets.Bad, words})
	}
	if mine.owner.InFees > 0 {
		words := fmt.Sprintf("You have paid %v in entry fees, for races still to be run.", mine.owner.InFees)
		list = append(list, notice{'S', widgets.Bright, words})
	}
	n := mine.offers.Waiting
	if n > 0 {
		list = append(list, notice{'F', widgets.Head, english.Count(n, "offer") + " for you to answer. Press F."})
	}
	mail := p.MailNotice()
	if mail != "" {
		list = append(list, notice{'@', widgets.Head, mail})
	}
	l, _ := v.Time.Licence(p.Me())
	if len(mine.hints) == 0 && hasRoomAndMeans(l, mine) {
		const words = "You have an empty stall. A shows the horses on offer, which change every meet."
		list = append(list, notice{'A', widgets.Note, words})
	}
	list = slices.Concat(list, hintNotices(mine, rows-len(list)), wrapped(widgets.Bright, describe.Message(v)))
	list = append(list, latestNews(v, mine, rows-len(list))...)
	if len(mine.latest) == 0 {
		const words = "No news yet. F1 explains this screen, and L is a guided practice race."
		list = append(list, notice{away.Key, widgets.Plain, words})
	}
	return list
}

// hasRoomAndMeans reports whether an owner has a stall to fill, and the cash for two years' bills.
func hasRoomAndMeans(l licence.Licence, mine *holdings) bool {
	return len(mine.owner.Stable) < l.Grade.Terms().Stalls && mine.owner.Cash > 2*game.SeasonMeets*mine.bills.total()
}

// stillHolds reports whether a pass stopped for something that no screen has shown, and that is yet to be seen to.
func (h *holdings) stillHolds(why presence.Reason) bool {
	return why == presence.HorseToBuy && len(h.trainees) == 0 ||
		why == presence.CashShort && h.owner.Cash < h.bills.total() ||
		why == presence.MareToCover && slices.ContainsFunc(h.view.Time.Farm(h.owner.Player.Tag), h.mayCover)
}

func (h *holdings) mayCover(mare studbook.Record) bool { return h.view.Time.MayCover(mare) == nil }

// careerStep says where going on will lead.
func (p *player) careerStep(v *game.View, mine *holdings) string {
	if p.Office.Holdup() != nil || v.Paused || p.passing() {
		return p.nextStep(v)
	}
	posts := p.runners(v)
	if len(posts) > 0 {
		return fmt.Sprintf("NEXT: %s is at the post for race %d", v.Field.Starters[posts[0]-1].Horse.Name, v.Race)
	}
	why := p.visit.Status().Stopped
	if v.Race == 1 && mine.stillHolds(why) {
		return why.String()
	}
	words, first := "NEXT: no runner to come at this meet, so Tab lets it go by", len(v.Card)+1
	for _, t := range mine.trainees {
		race := max(t.Entered, t.Suggested())
		if race != 0 && race < first {
			words, first = fmt.Sprintf("NEXT: %s in race %d, for %v", t.Name, race, v.Card[race-1].Purse), race
		}
	}
	return words
}
