package chart

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/game/starter"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

// seededRace runs from 2 to 16 horses of like class, at odds that go by class.
func seededRace(byClass engine.Register, seed int) game.Result {
	chance := rand.New(rand.NewPCG(uint64(seed), 0))
	const band = 40
	near := byClass[chance.IntN(len(byClass)-band):]
	r := game.Result{Meet: 1 + seed/10, Race: 1 + seed%10, Conditions: engine.Conditions{Furlongs: 5 + chance.IntN(5)}}
	setup := race.Setup{Course: race.MileOval(), Sixteenths: 2 * r.Conditions.Furlongs}
	picks := chance.Perm(band)[:2+chance.IntN(15)]
	for i, pick := range picks {
		setup.Runners = append(setup.Runners, near[pick].Runner(i+1))
	}
	run := must.Get(race.New(setup, uint64(seed)))
	r.Frames = []race.Frame{run.Frame()}
	for !run.Done() {
		run.Move(nil)
		r.Frames = append(r.Frames, run.Frame())
	}
	for _, o := range run.Result().Order {
		pick := picks[o.Post-1]
		r.Finishers = append(r.Finishers, game.Finisher{
			Runner: game.Runner{Post: o.Post, Horse: near[pick]},
			Time:   o.Time, Behind: o.Behind, Margin: o.Margin, Odds: tote.Odds(100 + 50*(band-pick)),
		})
	}
	return r
}

// seen is what the frames and the form say of one finisher, worked out afresh.
type seen struct {
	game.Finisher
	engine.Summary
	finish  int
	places  []int // by move
	duels   int   // moves spent head and head
	trouble handicap.Trouble
	words   string // of its trip, in the chart
}

func observe(r game.Result) (field []seen) {
	for i, f := range r.Finishers {
		h := seen{Finisher: f, Summary: f.Horse.Ratings.Summary(), finish: i + 1, words: tripWords(r, i)}
		h.trouble = handicap.TroubleIn(r.Frames, f.Post)
		for _, frame := range r.Frames {
			at, _ := frame.Horse(f.Post)
			h.places = append(h.places, at.Place)
			if at.Signs.Has(race.Dueling) {
				h.duels++
			}
		}
		field = append(field, h)
	}
	return field
}

// claims says, for each kind of reason, whether all that its phrases assert is so of a race and of the horse h.
func claims(r game.Result, field []seen, h seen) map[string]bool {
	w, sprint := field[0], r.Conditions.Furlongs < 8
	count := func(is func(seen) bool) int {
		return len(slices.DeleteFunc(slices.Clone(field), func(x seen) bool { return !is(x) }))
	}
	sum := func(x seen) int { return x.Start + x.Middle + x.Stretch }
	front := func(x seen) bool { return handicap.StyleOf(x.Summary) == handicap.FrontRunner }
	troubled := regexp.MustCompile("dueled|off slowly|boxed|wide|steadied").MatchString
	topClass := count(func(x seen) bool { return x.Horse.Class >= w.Horse.Class }) == 1
	topRated := count(func(x seen) bool { return sum(x) >= sum(w) }) == 1
	outclassed := count(func(x seen) bool { return x.Horse.Class > w.Horse.Class }) > 0
	upset := w.Odds >= 1000 && 2*count(func(x seen) bool { return x.Odds < w.Odds }) >= len(field)
	form := map[string]bool{
		"upset":      upset,
		"best horse": topClass && topRated,
		"class":      topClass,
		"ratings":    topRated && outclassed,
		"stayer":     !sprint && count(func(x seen) bool { return x.Middle >= w.Middle }) == 1,
		"big day":    !upset && outclassed && 2*count(func(x seen) bool { return sum(x) > sum(w) }) >= len(field),
		"on the day": !upset && !topClass,
	}
	if len(r.Frames) == 0 {
		return form
	}
	quarter, late := w.places[4], w.places[len(w.places)/2:]
	unopposed := slices.Max(w.places[4:]) == 1 && !strings.Contains(w.words, "dueled")
	leadersCall := standing(r.Frames[4], r.Frames[4].Horses[0].Post)
	tight := regexp.MustCompile(` (nose|head|neck|0\.\d)$`).MatchString(leadersCall)
	dueled := func(x seen) bool { return tight && x.places[4] <= 2 && strings.Contains(x.words, "dueled") }
	duel := quarter > 3 && !strings.Contains(w.words, "dueled") &&
		count(func(x seen) bool { return x.finish > 2 && dueled(x) }) == 2
	favourite := h.finish > 1 && count(func(x seen) bool { return x.Odds <= h.Odds }) == 1
	excused := func(words string) bool {
		return favourite && strings.Contains(h.words, words) && h.Behind <= 3*race.Length
	}
	denied := favourite && front(h) && !slices.Contains(h.places[1:], 1)
	maps.Copy(form, map[string]bool{
		"lone speed":           unopposed && front(w) && count(front) == 1,
		"left alone":           unopposed && w.duels == 0 && r.Frames[4].Horses[1].Behind >= race.Length,
		"duel":                 duel,
		"duel and closer":      duel && handicap.StyleOf(w.Summary) == handicap.Closer,
		"fought back":          slices.Max(late[slices.Index(late, 1):]) > 1,
		"held on":              strings.Contains(w.words, "fought back") && w.places[len(w.places)-3] == 1,
		"speed held":           sprint && quarter <= 2 && count(func(x seen) bool { return x.Start >= w.Start }) == 1,
		"found out":            !sprint && front(h) && h.places[8] == 1 && 2*h.finish > len(field),
		"favourite boxed in":   excused("boxed in"),
		"favourite wide":       excused("wide"),
		"favourite off slowly": excused("off slowly"),
		"favourite dueled":     excused("dueled") && dueled(h),
		"better trip": h.finish == 2 && h.Behind < race.Length && troubled(h.words) && !troubled(w.words) &&
			(h.trouble != handicap.Dueled || dueled(h)),
		"best finish": slices.Max(w.places[len(w.places)-5:]) > 1 &&
			count(func(x seen) bool { return x.Stretch >= w.Stretch }) == 1,
		"no excuse": favourite && !troubled(h.words) && h.Behind > 3*race.Length &&
			!front(h) && h.places[1] < len(field),
		"left at the break": denied && 2*h.places[1] > len(field),
		"never led":         denied,
		"won the duel":      w.duels > 1 && dueled(w),
		"set the pace":      !upset && quarter == 1,
		"position":          !upset && quarter <= 3 && 2*quarter <= len(field),
		"from behind":       !upset && quarter > 1,
	})
	return form
}

var ordinal = regexp.MustCompile(`\b\d+(st|nd|rd|th)\b`)

// checkWhy holds a race's line to the facts, and returns its kind.
func checkWhy(t *testing.T, r game.Result) string {
	t.Helper()
	why, line, field := newStory(r).reason(), Why(r), observe(r)
	h := field[why.horse]
	isTrue := claims(r, field, h)[why.kind] && strings.Contains(line, h.Horse.Name)
	for _, place := range ordinal.FindAllString(strings.ReplaceAll(line, h.Horse.Name, ""), -1) {
		want := h.finish
		switch {
		case why.horse == 0:
			want = h.places[4]
		case why.kind == "left at the break":
			want = h.places[1]
		}
		isTrue = isTrue && place == english.Ordinal(want)
	}
	if !isTrue || strings.ContainsAny(line, "{}") || !strings.Contains(text(r), "\n"+line+"\n") {
		t.Fatalf("%q (%s) is not so, or not in the chart:\n%s", line, why.kind, text(r))
	}
	return why.kind
}

func TestWhyIsTrueAndVaried(t *testing.T) {
	const races = 3000
	horses := slices.Clone(must.Get(starter.Horses()))
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
	given := map[string]int{}
	for seed := range races {
		r := seededRace(horses, seed)
		given[checkWhy(t, r)]++
		r.Frames = nil
		checkWhy(t, r)
	}
	t.Log(given)
	for kind, n := range given {
		if n > races/4 {
			t.Errorf("%s is the reason for %d of %d races", kind, n, races)
		}
	}
	if len(given) < len(whyPhrases())*4/5 {
		t.Errorf("only %d kinds of reason were given", len(given))
	}
}

func TestEveryReasonFitsALineWithTheLongestName(t *testing.T) {
	name := strings.Repeat("W", engine.MaxNameLen)
	longest := phrase.Blanks{
		"winner": name, "horse": name, "break": "16th", "quarter": "16th", "finish": "16th",
		"figure": "100", "odds": "999-1",
	}
	fits := func(text string) bool { return paper.Plain(longest.Fill(text)).Width() <= whyColumns }
	for kind, phrases := range whyPhrases() {
		if !slices.ContainsFunc(phrases, fits) {
			t.Errorf("every phrase of %s is too long", kind)
		}
	}
}
