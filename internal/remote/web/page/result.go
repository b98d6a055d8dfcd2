package page

import (
	"fmt"
	"slices"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
)

// result is the last race, and what it did for the user.
type result struct {
	Race    int
	Void    bool
	Cheer   string      // if there is cause
	Won     money.Cents // by the user's tickets and horses
	Lines   []string
	Placed  []runner
	Payoffs []tote.Payoff // of the exotic pools
}

func (*result) name() string { return "result" }

func resultLink(text string) *link {
	return &link{ID: "last-result", Text: text, To: address(fields("tab", raceTab, "result", "last"))}
}

// result returns nil if no race has been run.
func (v *visit) result() *result {
	last := v.now.Last
	if last == nil {
		return nil
	}
	order := v.finishers(*last)
	v.markOldTeam(order)
	r := &result{Race: last.Race, Void: last.Void(), Placed: placed(*last, order)}
	for i, f := range last.Finishers {
		if order[i].Own && i == 0 {
			r.Cheer = "YOUR HORSE WON!"
		}
		if order[i].Own && (f.Horse.Owner == v.user.Tag() || v.now.LastWasAtNight()) { // a team is paid in full
			r.Won += f.Purse
		}
	}
	r.Payoffs = slices.DeleteFunc(slices.Clone(last.Prices), func(p tote.Payoff) bool { return p.Price == 0 })
	if v.plays() {
		own := get(v, v.user.Tickets)
		r.Lines = append(get(v, v.user.LastRace), v.balance(r.Won, own.Open)...)
		r.Won += own.Won()
	}
	if r.Cheer == "" && r.Won > 0 {
		r.Cheer = "YOU COLLECT"
	}
	if v.plays() && r.Won == 0 && len(r.Lines) == 0 {
		r.Lines = []string{"Nothing for you this time."}
	}
	return r
}

// finishers returns a race's rows in the order of its finish, and then those that were scratched.
func (v *visit) finishers(r game.Result) []runner {
	var field []game.Runner
	for _, f := range r.Finishers {
		field = append(field, f.Runner)
	}
	return v.ownedRows(append(field, r.Scratched...), r.Course)
}

// placed returns the first three of a race's finishers, with their places and margins.
func placed(r game.Result, order []runner) (first []runner) {
	const places = 3
	for i, f := range partOf(r.Finishers, 0, places) {
		row := order[i]
		row.ID, row.Odds, row.Detail = "placed-"+itoa(i+1), english.Ordinal(i+1), margin(f, i)
		if row.Own && f.ClaimedBy != "" {
			row.Own, row.Owner = false, "claimed by "+string(f.ClaimedBy)
		}
		first = append(first, row)
	}
	return first
}

// balance says what the user bet on the last race, and how they came out of it.
func (v *visit) balance(purses money.Cents, open []game.Ticket) []string {
	last, outlays := v.now.Last, get(v, v.user.Outlays)
	at := slices.IndexFunc(outlays, func(o game.Outlay) bool { return o.Race == last.Race })
	if at < 0 || last.Void() || outlays[at].Bet == 0 {
		return nil
	}
	what, net := "your betting", outlays[at].Net()
	if v.now.LastWasAtNight() { // where a runner costs nothing
		what = "the race"
		net += purses
	}
	effect := fmt.Sprint("brought you ", net)
	if net < 0 {
		effect = fmt.Sprint("cost you ", -net)
	}
	lines := []string{fmt.Sprintf("You bet %v. In all, %s %s.", outlays[at].Bet, what, effect)}
	if slices.ContainsFunc(open, func(t game.Ticket) bool { return t.Meet == last.Meet && t.Race == last.Race }) {
		lines = append(lines, "Your Daily Double is not yet settled.")
	}
	return lines
}

// markOldTeam finds the user's runner by its purse after a night's last race, when the teams have been broken up.
func (v *visit) markOldTeam(order []runner) {
	if !v.plays() || v.now.Night != nil || v.now.Field != nil || !v.now.LastWasAtNight() {
		return
	}
	purse := get(v, v.user.Purses)
	at := slices.IndexFunc(v.now.Last.Finishers, func(f game.Finisher) bool { return f.Purse == purse })
	if purse > 0 && at >= 0 && !slices.ContainsFunc(order, func(r runner) bool { return r.Own }) {
		order[at].Own = true
	}
}

func margin(f game.Finisher, place int) string {
	if place == 0 {
		return fmt.Sprintf("at %v, in %v", f.Odds, f.Time)
	}
	return fmt.Sprintf("at %v, beaten %s", f.Odds, notation.Lengths(f.Behind))
}

// prizesDue is the wait for the room's screen to name the winner.
type prizesDue struct{ Result *result }

func (prizesDue) name() string { return "prizes-due" }

// final is how a meet ended.
type final struct {
	Title  string
	Own    game.Placing // zero if the user had no part in it
	Of     int
	Awards []string // the user's
	Top    []game.Placing
	Result *link
}

func (*final) name() string { return "final" }

func (v *visit) final() *final {
	const top = 5
	meet, tag := v.now.LastMeet, v.user.Tag()
	p := meet.Prizes
	isOwn := func(row game.Placing) bool { return row.Tag == tag }
	f := &final{Title: meet.Title(), Of: p.Players, Top: slices.Clone(p.Placings[:min(len(p.Placings), top)])}
	at := slices.IndexFunc(p.Placings, isOwn)
	if at >= 0 {
		f.Own = p.Placings[at]
	}
	if !meet.Night { // which alone goes by worth
		for i := range f.Top {
			f.Top[i].Worth = f.Top[i].Gain
		}
	}
	if meet.Night && v.now.Last != nil {
		f.Result = resultLink("The last race")
	}
	award := func(won bool, name string) {
		if won && v.plays() {
			f.Awards = append(f.Awards, name)
		}
	}
	award(p.BestBet.Ticket.Owner == tag, "the best bet")
	award(p.LongestShot.Ticket.Owner == tag, "the longest shot")
	award(p.BestHorse.Owner == tag, "the best horse")
	award(slices.ContainsFunc(p.SpoonHolders(), isOwn), "the wooden spoon")
	return f
}
