package presence

import "sync"

// An Outcome is the result of one race or, with Race zero, who won the meet.
type Outcome struct{ Meet, Race int }

// A Room is what the Marshall's screen has told those who are watching it. The office settles a race
// before its finish has been shown, and a meet before its prize-giving.
//
// It is safe for concurrent use. A nil Room notes nothing.
type Room struct {
	notify func()

	mu      sync.Mutex
	leading map[Outcome]int // how many screens are on their way to each
	race    Outcome         // the last that was told
	meet    Outcome
}

// LeadUpTo says that a screen is on its way to telling an outcome, until stop is called.
func (r *Room) LeadUpTo(o Outcome) (stop func()) {
	r.change(func() { r.leading[o]++ })
	return func() {
		r.change(func() {
			r.leading[o]--
			if r.leading[o] == 0 {
				delete(r.leading, o)
			}
		})
	}
}

// Tell says that a screen has shown an outcome.
func (r *Room) Tell(o Outcome) {
	r.change(func() {
		if o.Race == 0 {
			r.meet = o
		} else {
			r.race = o
		}
	})
}

// Told reports whether an outcome is the last of its kind that a screen has shown.
func (r *Room) Told(o Outcome) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return o == r.race || o == r.meet
}

// Awaits reports whether a screen is on its way to an outcome that none has told.
func (r *Room) Awaits(o Outcome) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.leading[o] > 0 && o != r.race && o != r.meet
}

func (r *Room) change(edit func()) {
	if r == nil {
		return
	}
	defer r.notify()
	r.mu.Lock()
	defer r.mu.Unlock()
	edit()
}
