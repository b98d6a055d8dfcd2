package screen

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/sound"
	"hhr/internal/text/english"
)

// sayings are the tipster's ways of putting each reason.
var sayings = [...][]string{
	punter.IdealTrip:    {"Made for this trip.", "This is just its distance."},
	punter.FairTrip:     {"The trip is near enough.", "Should manage the distance."},
	punter.WantsFurther: {"Needs further than this.", "Too short a race for it."},
	punter.WantsShorter: {"Won't stay this far.", "Better over shorter."},
	punter.LikesGoing:   {"Loves this ground.", "The going is ideal."},
	punter.WantsSofter:  {"Wants rain.", "Ground too quick for it."},
	punter.WantsFirmer:  {"Hates the mud.", "Wants drier ground."},
	punter.BestHorse:    {"A class above these.", "Has real ability."},
	punter.Outclassed:   {"Out of its depth.", "Not much of a horse."},
	punter.WellDrawn:    {"Well drawn.", "The draw helps."},
	punter.BadlyDrawn:   {"Badly drawn.", "The draw is against it."},
	punter.LightWeight:  {"Nicely weighted.", "Carries next to nothing."},
	punter.BigWeight:    {"A lot of weight.", "Carries a piano."},
	punter.GettingOld:   {"Getting on a bit.", "Not as young as it was."},
	punter.GoodJockey:   {"Top jockey.", "In good hands."},
	punter.PoorJockey:   {"Moderate jockey.", "The jockey won't help."},
}

// preamble is what the tipster makes of the race as a whole.
func preamble(g *punter.Game, tips []punter.Tip) string {
	text := "A tricky one, this."
	switch best := tips[0].Price.Chance(); {
	case best > 2*tips[1].Price.Chance():
		text = "One stands out here."
	case tips[1].Price.Chance() > 2*tips[2].Price.Chance():
		text = "It's between two."
	}
	switch race := g.Race(); {
	case g.Draw() == punter.LowBest:
		return text + " You want a low number on this ground."
	case g.Draw() == punter.HighBest:
		return text + " The high numbers have the best of the ground."
	case race.Furlongs >= 12:
		return text + " It's a long way, and the sprinters won't get home."
	}
	return text + " Forget the draw, and mind the distance."
}

// askTipster shows the opinions that the player has bought. It pays for the
// first, and for more only when asked.
func (s *session) askTipster() error {
	g := s.game
	for pay := len(g.Tips()) == 0; ; pay = true {
		if pay {
			if err := s.commit(g.Consult(), sound.Cash); err != nil || len(g.Tips()) == 0 {
				return err
			}
		}
		tips := g.Tips()
		s.page(640, "The tipster", s.cashNote(), help("tipster"))
		s.Print(1, 4, crt.LightGreen, `"`+preamble(g, tips)+`"`)
		for i, tip := range tips {
			s.drawTip(6+i*min(3, 17/len(tips)), i, tip)
		}
		hints, keys := []string{"F1 Help", "Esc Back"}, []crt.Key{crt.Enter}
		if len(tips) < len(g.Card) {
			hints, keys = append([]string{"T Another £25 for more runners"}, hints...), append(keys, 'T')
		}
		s.showKeys(hints...)
		if key, err := s.Choose(keys...); err != nil || key != 'T' {
			return err
		}
	}
}

func (s *session) drawTip(y, rank int, tip punter.Tip) {
	g := s.game
	odds := g.Card[tip.Stall].Odds
	s.Printf(1, y, crt.Yellow, "%s  No %d %s", english.Ordinal(rank+1), tip.Stall+1, g.Horse(tip.Stall).Name)
	x := s.Print(28, y, crt.White, fmt.Sprintf("is %s, and I make it %s.", odds, tip.Price))
	if tip.Generous(odds) {
		s.Print(x+1, y, crt.LightGreen, "Good value!")
	}
	var words []string
	for i, reason := range tip.Reasons {
		ways := sayings[reason]
		if more := append(words, ways[(g.Raced+rank+i)%len(ways)]); len(strings.Join(more, " ")) <= crt.Width-4 {
			words = more
		}
	}
	s.Print(3, y+1, crt.LightCyan, strings.Join(words, " "))
}
