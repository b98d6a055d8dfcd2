package register

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/handicap"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

// fullField returns a track at which sixteen horses that have all raced are to race again.
func fullField(t *testing.T) *meettest.Track {
	k := meettest.New(t)
	card := k.View().CardProgram()
	card.Races = card.Races[2:3]
	horses := k.Horses.Select(func(h engine.Horse) bool { return card.Races[0].Eligibility(h) == engine.Eligible })
	card.Races[0].Low, card.Races[0].High = 0, 0
	k.State = must.Get(game.New(horses[:engine.MaxField], k.View().Course, card))
	for range chart.FiguresShown + 1 {
		k.Draw(engine.MaxField)
		k.Run()
	}
	k.Draw(engine.MaxField)
	return k
}

func show(t *testing.T, k *meettest.Track, screen session.Screen) *crttest.Session {
	o := officetest.Open(t, k.State, office.Options{})
	return crttest.Start(t, func(c *crt.Console) error {
		return screen(&session.Session{C: c, Office: o.Client(game.Marshall)})
	})
}

func TestAFullFieldIsOnOneScreen(t *testing.T) {
	k := fullField(t)
	f := k.View().Field
	s := show(t, k, Form)
	rows := strings.Split(s.Text(), "\n")
	for i, r := range f.Form.Runners {
		style := strings.TrimSuffix(handicap.StyleOf(r.Ratings).String(), "-runner")
		want := fmt.Sprintln(r.Post, f.Starters[i].Horse.Name, f.Starters[i].Odds, style, r.Class,
			r.Ratings.Start, r.Ratings.Middle, r.Ratings.Stretch,
			r.Runs[0].Figure(), r.Runs[1].Figure(), r.Runs[2].Figure(), r.Runs[0].Trouble)
		got := strings.TrimPrefix(rows[headRow+r.Post], "►")
		if !slices.Equal(strings.Fields(got), strings.Fields(want)) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	s.Want(crt.Wrap(chart.LikelyPace(f.Form), crt.Width-2)...)
	latest := chart.Past{}.Line(f.Form.Runners[0].Runs[0])
	s.Want(fmt.Sprint(f.Form.Furlongs, " furlongs"), latest, "Tab Its card", "F1 Help")
	s.Press(crt.Tab)
	for _, run := range f.Form.Runners[0].Runs {
		s.Want(chart.Past{}.Line(run))
	}
}

func TestKeysOfTheForm(t *testing.T) {
	const field, card = "Likely pace", "PAST PERFORMANCES"
	s := show(t, fullField(t), Form)
	for _, step := range []struct {
		key  crt.Key
		post int
		want string
	}{
		{crt.Right, 2, field}, {crt.Space, 3, field}, {crt.Up, 2, field}, {crt.Left, 1, field}, {crt.Left, 16, field},
		{crt.Tab, 16, card}, {crt.Down, 1, card}, {crt.Tab, 1, field}, {'7', 7, card}, {crt.Tab, 7, field},
	} {
		s.Press(step.key)
		s.Want(fmt.Sprintf("POST %d OF 16", step.post), step.want)
	}
	s.Press(crt.F1)
	s.Want("too much of a last win")
	s.Press(crt.Esc)
	s.Click(10, headRow+12)
	s.Want("POST 12 OF 16", card)
	s.Press(crt.Enter)
	must.Do(t, s.Result())
}

func TestAScratchedHorseHasNoPartInThePace(t *testing.T) {
	k := meettest.Played(t, 0)
	horse := k.Horses.Select(func(h engine.Horse) bool {
		return k.View().Conditions().Eligibility(h) == engine.Eligible &&
			handicap.StyleOf(h.Ratings.Summary()) == handicap.FrontRunner
	})[0]
	k.Must(game.OpenAuction{Horse: horse.ID}, game.Bid{Horse: horse.ID, For: "JH", Amount: horse.Value()},
		game.Gavel{}, game.Gavel{}, game.Gavel{}, game.Enter{Race: 1, Horse: horse.ID})
	k.Draw(8)
	before := chart.LikelyPace(k.View().Field.Form)
	k.Must(game.Scratch{Horse: horse.ID})
	after := chart.LikelyPace(k.View().Field.Form)
	if before == after {
		t.Errorf("the pace is still %q", after)
	}
	s := show(t, k, Form)
	s.Want(append(crt.Wrap(after, crt.Width-2), "SCRATCHED")...)
}
