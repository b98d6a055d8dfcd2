package leaders

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/sound"
)

func TestTheCountDownEndsOnTheWinner(t *testing.T) {
	for _, n := range []int{1, 2, 3, 6, 12, 40, 200} {
		k := newNight(t, meettest.LongNames(n), 4)
		m := k.View().LastMeet
		s, _ := show(t, k, crt.Look{}, PrizeGiving)
		for presses := 0; !s.Has(report.Outcome(m)); presses++ {
			if presses == mostScenes {
				t.Fatalf("%d guests: no winner yet:\n%s", n, s.Text())
			}
			for _, p := range m.Prizes.Placings[:min(n, 2)] {
				s.WantNot(report.Score(m, p))
			}
			if tunes := s.Tunes(); len(tunes) > 0 {
				t.Errorf("%d guests: %q played before the winner", n, tunes)
			}
			s.Press(crt.Enter)
		}
		s.Advance(time.Duration(confetti.Last) * confetti.PageTime)
		if played := crttest.Played(s, sound.Champion); played != 1 {
			t.Errorf("%d guests: the winner's tune played %d times", n, played)
		}
		s.Press(crt.Enter)
		must.Do(t, s.Result())
	}
}

func TestTheScenes(t *testing.T) {
	const spoon = report.WoodenSpoon + ", "
	for ranks, want := range map[string]string{
		"1":         "",
		"12":        "The last two",
		"111":       "",
		"122":       "Who is left?",
		"123":       spoon + "The last two",
		"1134":      spoon + "Who is left?",
		"123356":    spoon + "5th place, 3rd place, The last two",
		"123446":    spoon + "4th place, 3rd place, The last two",
		"123456789": spoon + "8th place, 7th place, 6th place, 5th place, 4th place, 3rd place, The last two",
	} {
		m := &game.MeetSummary{Night: true, Prizes: game.Prizes{Players: len(ranks)}}
		for i, rank := range ranks {
			p := game.Placing{Tag: engine.Tag(rune('A' + i)), Rank: int(rank - '0')}
			m.Prizes.Placings = append(m.Prizes.Placings, p)
			if p.Rank > 1 {
				m.Prizes.WoodenSpoon = p
			}
		}
		var labels []string
		for _, scene := range plan(m) {
			labels = append(labels, scene.label)
		}
		if got := strings.Join(labels, ", "); got != want {
			t.Errorf("%s: %s", ranks, got)
		}
	}
}

func TestEscSkipsToConfettiThatSettles(t *testing.T) {
	k := newNight(t, six, 4)
	m := k.View().LastMeet
	s, _ := show(t, k, crt.Look{}, PrizeGiving)
	s.Press(crt.Esc)
	s.Want(report.Outcome(m), "Best horse", report.WoodenSpoon)
	before := s.Text()
	s.Advance(time.Duration(confetti.Last) * confetti.PageTime)
	settled := s.Text()
	s.Advance(time.Minute + confetti.PageTime)
	if settled == before || s.Text() != settled {
		t.Errorf("it should move, and then stop:\n%s\n%s\n%s", before, settled, s.Text())
	}
	s.Want(report.Outcome(m))
	s.Type("p")
	s.Want("print prizes")
}

func TestAPlainMeetGoesByGain(t *testing.T) {
	s, _ := show(t, meettest.Played(t, 1), crt.Look{}, PrizeGiving)
	s.Press(crt.Esc)
	s.Want("MEET 1", "By what each gained at this meet", " the meet, ")
}
