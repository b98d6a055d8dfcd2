package page

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// betTypes are in the order of their buttons.
var betTypes = []struct {
	tote.Type
	means string
}{
	{tote.Win, "Pays if it comes 1st."},
	{tote.Place, "Pays if it is 1st or 2nd, but less."},
	{tote.Show, "Pays if it is in the first three."},
	{tote.Across, "Three bets: Win, Place and Show."},
	{tote.Exacta, "Name the 1st and 2nd, in order."},
	{tote.Trifecta, "Name the first three, in order."},
	{tote.DailyDouble, "Name this winner and the next."},
}

// slip is a bet that is being filled in. Every choice is a link, so the cost on show is always the track's own.
type slip struct {
	Horse   runner
	Clock   clock
	Types   []link
	Means   string
	Box     *link
	Picks   []pick
	Amounts []link
	Typed   string

	Lacks      string // why there is nothing to buy yet
	Buy, About string
	Fields     url.Values

	From, FromLodged int
	Back             string
}

// A pick is a runner that an exotic bet may name.
type pick struct {
	Runner runner
	Mark   string // its part in the bet, if it has one
}

func (slip) name() string { return "slip" }

// slip returns nil if the first horse does not run.
func (v *visit) slip(w window) view {
	c := readChoice(v.place)
	c.race = w.race
	if len(c.posts) == 0 || !w.Posts.Has(c.posts[0]) {
		return nil
	}
	c.amount = cmp.Or(c.amount, dollars(v.now.UsualBet()))
	v.place = v.inRace(w.race, c.pairs()...)
	s := slip{
		Horse: w.runners[c.posts[0]-1], Picks: v.picks(w, c), Amounts: v.amounts(c), Typed: c.typed,
		From: get(v, v.user.NextTicket), Back: address(v.inRace(w.race)),
	}
	if v.now.League != nil {
		s.FromLodged = get(v, v.user.NextLodged)
	}
	if !w.ahead {
		s.Clock = v.clock(v.user.Status().Next)
	}
	for _, t := range betTypes {
		if t.SoldOn(w.Posts) && (t.Type != tote.DailyDouble || w.Double) {
			id, to := "type-"+string(t.Type), v.to(c.withKind(t.Type))
			s.Types = append(s.Types, link{ID: id, Text: t.Name(), To: to, Chosen: t.Type == c.kind})
		}
		if t.Type == c.kind {
			s.Means = t.means
		}
	}
	if c.mayBox() {
		other := c
		other.box = !c.box
		s.Box = &link{ID: "box", Text: "Box: any order wins, but costs more", To: v.to(other), Chosen: c.box}
	}
	if c.box {
		s.Means = fmt.Sprintf("Name %d or more, in any order.", c.kind.Posts())
	}
	v.cost(&s, w, c)
	return s
}

func (v *visit) to(c choice) string { return address(v.inRace(c.race, c.pairs()...)) }

func dollars(sum money.Cents) string { return itoa(int(sum / money.Dollar)) }

func (v *visit) amounts(c choice) (links []link) {
	sums := []money.Cents{2, 5, 10, 20, 50, 100}
	if v.now.Night != nil {
		sums = []money.Cents{50, 100, 200, 500, 1000, 2000}
	}
	for _, sum := range sums {
		other := c
		other.amount, other.typed = dollars(sum*money.Dollar), ""
		chosen := c.typed == "" && c.amount == other.amount
		text := (sum * money.Dollar).String()
		links = append(links, link{ID: "amount-" + other.amount, Text: text, To: v.to(other), Chosen: chosen})
	}
	return links
}

// picks lists the horses that can be named after the first.
func (v *visit) picks(w window, c choice) (picks []pick) {
	if c.kind.Posts() == 1 {
		return nil
	}
	field := v.secondLeg(w)
	if c.kind != tote.DailyDouble {
		field = slices.DeleteFunc(w.running(), func(r runner) bool { return r.Post == c.posts[0] })
	}
	for _, r := range field {
		r.To = v.to(c.withPost(r.Post))
		p, at := pick{Runner: r}, slices.Index(c.posts[1:], r.Post)
		switch {
		case at < 0:
		case c.box || c.kind == tote.DailyDouble:
			p.Mark = "√"
		default:
			p.Mark = english.Ordinal(at + 2)
		}
		picks = append(picks, p)
	}
	return picks
}

// secondLeg returns the next race's runners, or only its posts if they have not been drawn.
func (v *visit) secondLeg(w window) []runner {
	field := rows(w.SecondLeg, v.now.Course)
	if len(field) > 0 {
		return field
	}
	for post := range tote.FullField(race.MaxRunners).Posts() {
		field = append(field, runner{Post: post, Name: "Post " + itoa(post)})
	}
	return field
}

// cost fills in the button that buys the bet, or why there is none.
func (v *visit) cost(s *slip, w window, c choice) {
	s.Fields = v.inRace(w.race, c.pairs()...)
	s.Fields.Del("other")
	if c.lacks() != "" {
		s.Lacks = "First tap " + c.lacks() + "."
		return
	}
	bet, err := c.bet()
	var quote verbs.Quote
	if err == nil {
		quote, err = v.user.Quote(verbs.Slip{Bet: bet, Meet: v.now.Meet, Race: w.race})
	}
	if err != nil {
		s.Lacks = refusal(v.user, err).Text
		return
	}
	s.Buy, s.About = "BUY for "+quote.Cost.String(), bet.String()
	if quote.Lodged {
		s.Buy = fmt.Sprintf("LODGE %v", quote.Cost)
	}
	switch {
	case quote.Pays > 0:
		s.About = fmt.Sprintf("Pays about %v if it wins", quote.Pays)
	case quote.Bets > 1:
		s.About = fmt.Sprintf("%d bets of %v", quote.Bets, bet.Amount)
	}
}

// lapsedSlip says what became of a slip that was open when the betting closed, if one was.
// Its answer may have been lost, so the bet is called unmade only while the tickets can prove it.
func (v *visit) lapsedSlip() string {
	if !v.plays() || !v.place.Has("posts") {
		return ""
	}
	const unsure = "Your slip has closed. Tickets shows what you bought."
	if v.now.League != nil {
		return "Your slip has closed. Bets shows what you hold."
	}
	if v.now.Finishing || v.place.Get("race") != v.raceName() {
		return unsure
	}
	bet, _ := readChoice(v.place).bet() // one that cannot be read is like no ticket
	alike := func(t game.Ticket) bool {
		return t.Bet.Type == bet.Type && t.Bet.Amount == bet.Amount && t.Bet.Pick == bet.Pick && t.Bet.Box == bet.Box
	}
	if slices.ContainsFunc(get(v, v.user.Tickets).Open, alike) {
		return unsure
	}
	if v.takesBets() {
		return "That horse does not run, so the bet was not made."
	}
	return "Too late: the bet on your slip was not made."
}
