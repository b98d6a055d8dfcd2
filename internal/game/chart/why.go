package chart

import (
	"slices"
	"strconv"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

// whyColumns leaves a margin on either side of a screen.
const whyColumns = columns - 2

var whyPhrases = phrase.Load[string]("why")

// A reason is something true of a race that helps to explain it.
type reason struct {
	kind  string // a heading in the file of phrases
	holds bool
	horse int // the finisher that it is about, counted from 0
}

// Why says in one line why a race went as it did. Without the frames it can
// speak only of the printed form, and of a void race it says nothing.
func Why(r game.Result) string {
	if r.Void() {
		return ""
	}
	s := newStory(r)
	return s.say(s.reason())
}

// reason returns the first that holds. The rarer and more telling come first.
func (s story) reason() reason {
	reasons := s.formReasons()
	if s.trips != nil {
		reasons = slices.Concat(s.paceReasons(), s.troubleReasons(), reasons, s.lastReasons())
	}
	for _, why := range reasons {
		if why.holds {
			return why
		}
	}
	return reason{kind: "on the day"}
}

// paceReasons are those to do with the fight for the lead.
func (s story) paceReasons() []reason {
	w, sprint := s.trips[0], handicap.IsSprint(s.Conditions.Furlongs)
	unopposed := s.ledFrom(quarterMile) && !w.dueled()
	setUp := s.duelFailed() && w.quarter > 3 && !w.dueled() && !s.bestHorseWon()
	faded, found := s.fadedFrontRunner()
	return []reason{
		{kind: "lone speed", holds: unopposed && s.loneFrontRunner(0)},
		{kind: "fought back", holds: w.retookLead},
		{kind: "held on", holds: w.signs.Has(race.FoughtBack) && w.gap < race.Length/2 && w.stretch == 1},
		{kind: "speed held", holds: sprint && w.quarter <= 2 && s.wasBest(start)},
		{kind: "left alone", holds: unopposed && !w.pressed && !w.signs.Has(race.Dueling)},
		{kind: "duel and closer", holds: setUp && s.style(0) == handicap.Closer},
		{kind: "duel", holds: setUp},
		{kind: "found out", holds: !sprint && found, horse: faded},
	}
}

// troubleReasons are the excuses of horses that a better trip might have made the winner.
func (s story) troubleReasons() []reason {
	fav, beaten := s.beatenFavourite()
	excused := func(t handicap.Trouble) bool {
		return beaten && s.shownTrouble(fav) == t && s.Finishers[fav].Behind <= excusable &&
			s.trips[0].trouble == handicap.NoTrouble
	}
	unlucky := s.shownTrouble(1) != handicap.NoTrouble && s.Finishers[1].Behind <= 3*race.Length/4
	return []reason{
		{"favourite boxed in", excused(handicap.BoxedIn), fav},
		{"favourite wide", excused(handicap.RanWide), fav},
		{"favourite off slowly", excused(handicap.OffSlowly), fav},
		{"favourite dueled", excused(handicap.Dueled), fav},
		{"better trip", unlucky && s.hadClearRun(0), 1},
	}
}

// formReasons are what was in print before the race.
func (s story) formReasons() []reason {
	n := len(s.Finishers)
	cameLate := s.trips != nil && s.placeAt(0, len(s.Frames)-1-quarterMile) > 1
	return []reason{
		{kind: "best horse", holds: s.bestHorseWon()},
		{kind: "best finish", holds: s.wasBest(stretch) && cameLate},
		{kind: "ratings", holds: s.wasBest(allRatings) && s.betterThanWinner(class) > 0},
		{kind: "class", holds: s.wasBest(class)},
		{kind: "stayer", holds: !handicap.IsSprint(s.Conditions.Furlongs) && s.wasBest(middle)},
		{kind: "upset", holds: s.isUpset()},
		{kind: "big day", holds: 2*s.betterThanWinner(allRatings) >= n && s.betterThanWinner(class) > 0},
	}
}

// lastReasons are for a race in which nothing else stands out.
func (s story) lastReasons() []reason {
	w := s.trips[0]
	fav, beaten := s.beatenFavourite()
	flat := beaten && s.inBackHalf(fav) && s.Finishers[fav].Behind > excusable && s.trips[fav].quarter > 1
	needsLead := s.style(fav) == handicap.FrontRunner
	denied := beaten && needsLead && s.neverLed(fav)
	broke := s.placeAt(fav, theBreak)
	return []reason{
		{"left at the break", denied && s.inBackHalf(broke-1), fav},
		{"never led", denied, fav},
		{"no excuse", flat && s.hadClearRun(fav) && !needsLead && broke < len(s.Finishers), fav},
		{kind: "won the duel", holds: s.shownTrouble(0) == handicap.Dueled},
		{kind: "set the pace", holds: w.quarter == 1},
		{kind: "position", holds: w.quarter <= 3 && 2*w.quarter <= w.runners},
		{kind: "from behind", holds: true},
	}
}

// say words a reason. Races take the phrases in turn, passing over any that the names make too long.
func (s story) say(why reason) (line string) {
	winner := s.Finishers[0]
	blanks := phrase.Blanks{
		"winner": winner.Horse.Name, "figure": strconv.Itoa(handicap.Figure(s.Conditions.Furlongs, winner.Time)),
		"horse": s.Finishers[why.horse].Horse.Name, "finish": english.Ordinal(why.horse + 1),
		"odds": winner.Odds.String(),
	}
	if s.trips != nil {
		blanks["quarter"] = english.Ordinal(s.trips[0].quarter)
		blanks["break"] = english.Ordinal(s.placeAt(why.horse, theBreak))
	}
	choices := whyPhrases()[why.kind]
	for i := range choices {
		line = blanks.Fill(choices[(s.Meet%len(choices)+s.Race+i)%len(choices)])
		if paper.Plain(line).Width() <= whyColumns {
			break
		}
	}
	return line
}
