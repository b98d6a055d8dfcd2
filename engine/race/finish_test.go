package race

import "testing"

// inTheStretch returns horses in running order, due at the next pole so many milliseconds after a minute.
func inTheStretch(t *testing.T, due ...micros) *Race {
	r := start(t, field(len(due), 16), 1)
	for place, after := range due {
		r.at(place).due = (60_000 + after) * milli
	}
	return r
}

func TestHorsesAnswerOneAnotherInTheStretch(t *testing.T) {
	for name, test := range map[string]struct{ due, want [3]micros }{
		"the nearer tries the harder":  {[3]micros{0, 100, 500}, [3]micros{0, 28, 379}},
		"one far behind does not try":  {[3]micros{0, 300, 800}, [3]micros{0, 155, 800}},
		"a leader fights back":         {[3]micros{100, 0, 900}, [3]micros{13, 0, 900}},
		"and can get its head back":    {[3]micros{40, 0, 900}, [3]micros{-7, 0, 900}},
		"a clear leader is eased":      {[3]micros{0, 1000, 1100}, [3]micros{83, 1000, 1100}},
		"but never to less than a run": {[3]micros{0, 9000, 9100}, [3]micros{250, 9000, 9100}},
	} {
		r := inTheStretch(t, test.due[:]...)
		r.contestStretch()
		var got [3]micros
		for place := range got {
			got[place] = r.at(place).due/milli - 60_000
		}
		if got != test.want {
			t.Errorf("%s: due at %v, want %v", name, got, test.want)
		}
	}
}

func TestTheSignsOfTheStretchAreTrue(t *testing.T) {
	var fought, eased int
	for seed := range uint64(500) {
		r := start(t, field(8, 16), seed)
		for !r.Done() {
			before := r.Frame()
			r.Move(nil)
			after := r.Frame()
			for _, h := range after.Horses {
				if h.Signs.Has(FoughtBack) {
					fought++
					if h.Post != before.Horses[0].Post || h.Behind > neck || after.Moves-before.Move > stretchMoves {
						t.Fatalf("seed %d, move %d: %+v did not fight back", seed, after.Move, h)
					}
				}
				if h.Signs.Has(Eased) {
					eased++
					if h.Place != 1 || after.Horses[1].Behind < 2*Length {
						t.Fatalf("seed %d, move %d: %+v was not clear", seed, after.Move, h)
					}
				}
			}
		}
	}
	if fought < 50 || eased < 50 {
		t.Errorf("in 500 races a leader fought back in %d moves, and was eased in %d", fought, eased)
	}
}

func TestKickbackSparesTheFirstThree(t *testing.T) {
	r := start(t, field(8, 16), 1)
	var before [8]micros
	for place := range before {
		before[place] = r.at(place).energy
	}
	r.kickDirt()
	for place, times := range [...]micros{0, 0, 0, 2, 3, 4, 4, 4} {
		if lost := before[place] - r.at(place).energy; lost != times*kickback {
			t.Errorf("the horse in place %d lost %d, want %d", place+1, lost, times*kickback)
		}
	}
}
