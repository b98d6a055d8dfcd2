package game

import (
	"fmt"

	"hhr/internal/text/english"
)

// An Occasion is news that has a screen of its own. While its Item is unread, that screen has yet to be shown.
type Occasion string

// The occasions, which only a track with time has.
const (
	FoalBorn    Occasion = "foal"
	SaleOpened  Occasion = "catalogue"
	SaleHeld    Occasion = "hammer"
	YearBegun   Occasion = "year"
	GradeEarned Occasion = "grade"
	CareerOver  Occasion = "ending"
)

func (y YearlingSale) item() Item {
	var sold int
	var top Lot
	for _, lot := range y.Lots {
		if lot.Buyer == "" {
			continue
		}
		sold++
		if lot.Price > top.Price {
			top = lot
		}
	}
	words := "The yearling sale is over, and nothing was sold."
	if sold > 0 {
		const format = "The yearling sale is over: %s sold, the dearest for %v."
		words = fmt.Sprintf(format, english.Count(sold, "lot"), top.Price)
	}
	return Item{Topic: OfFarm, Occasion: SaleHeld, Words: words}
}

func (r YearReview) item() Item {
	const format = "It is %d. Every horse is a year older, and %s arrived."
	words := fmt.Sprintf(format, r.Year, english.Count(r.Crop, "two-year-old"))
	return Item{Topic: OfTrack, Occasion: YearBegun, Words: words}
}

// tellMilestone gives a career's player its latest milestone as news.
func (t *turn) tellMilestone(c *Career, occasion Occasion) []Event {
	var news bulletin
	news.add(c.Tag, Item{Topic: OfStable, Occasion: occasion, Words: c.Story[len(c.Story)-1].Words})
	return t.tell(news)
}
