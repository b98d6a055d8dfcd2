package player

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/report/recap"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/career"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/yearlings"
)

// forcedSale stands for the items about bills, which are a matter of course only in a league.
const forcedSale game.Occasion = "bill"

func occasionOf(v *game.View, item game.Item) game.Occasion {
	if item.Topic == game.OfBill && v.League == nil {
		return forcedSale
	}
	return item.Occasion
}

// nextOccasion returns the earliest occasion that the player has yet to be shown, with all their unread news of it.
func (p *player) nextOccasion(v *game.View) (next game.Occasion, items []game.Item) {
	if v.Time == nil {
		return "", nil
	}
	for _, item := range p.holdings(v).unread {
		occasion := occasionOf(v, item)
		if occasion == "" || item.No <= p.shown.item[occasion] {
			continue
		}
		next = cmp.Or(next, occasion)
		if occasion == next {
			items = append(items, item)
		}
	}
	return next, items
}

// occasionDue gives way to the betting where that will not wait.
func (p *player) occasionDue(v *game.View) bool {
	next, _ := p.nextOccasion(v)
	return next != "" && (p.inCareer(v) || !p.bettingDue(v))
}

// occasion shows the next one. It is due again if a race cuts it short, or if the player leaves the game from it.
func (p *player) occasion(v *game.View) error {
	next, items := p.nextOccasion(v)
	if !p.alone(v) {
		p.visit.SetAway(true)
		defer p.visit.SetAway(false)
	} else if p.passing() {
		p.visit.Pass(presence.Nothing)
	}
	p.C.Drain()
	if err := crt.SkipEsc(p.showOccasion(next, items)); err != nil {
		return err
	}
	p.shown.item[next] = items[len(items)-1].No
	_, _ = p.Office.Do(recap.Seen(items)) // if it fails, their next visit shows the same again
	return nil
}

func (p *player) showOccasion(occasion game.Occasion, items []game.Item) error {
	v := p.View() // which is no older than the items
	switch {
	case occasion == game.CareerOver && p.inCareer(v) && v.Time.Career.Over():
		return career.Ended(p.Session)
	case occasion == game.SaleOpened && v.Time.Sale.Open:
		defer p.goKeyMeans(crt.Esc)()
		return yearlings.Sale(p.Session, p.Me())
	}
	defer p.goKeyMeans(crt.Enter)()
	switch {
	case occasion == game.FoalBorn:
		return farm.Foals(p.Session, p.Me())
	case occasion == game.SaleHeld && !v.Time.Sale.Open:
		return yearlings.Hammer(p.Session, p.Me())
	case occasion == game.YearBegun:
		return p.newYear(v)
	case occasion == game.GradeEarned:
		return career.Promoted(p.Session, p.Me())
	case occasion == forcedSale:
		return p.showForcedSale(items)
	}
	return nil // later events have overtaken it
}

// newYear begins with the season's champions, unless they came at the end of its last meet.
func (p *player) newYear(v *game.View) error {
	if p.shown.honours != v.Time.Year() {
		if err := crt.SkipEsc(almanac.ShowHonours(p.Session)); err != nil {
			return err
		}
	}
	if err := crt.SkipEsc(yearlings.YearEnd(p.Session, p.Me())); err != nil {
		return err
	}
	return yearlings.NewYear(p.Session, p.Me())
}

func (p *player) showForcedSale(items []game.Item) error {
	var lines []string
	for _, item := range slices.Backward(items) {
		lines = append(lines, item.Words)
	}
	defer p.C.Live(p.drawBackground)()
	p.C.Bell()
	return p.C.Alert("THE CASH RAN OUT", describe.Some(lines))
}

// drawBackground is for a pop-up that comes between two screens.
func (p *player) drawBackground() { p.Begin(p.View().Course.Name) }
