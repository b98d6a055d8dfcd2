package presence

import (
	"sync"

	"hhr/internal/game"
)

// An Outcome is the result of one race or, with Race zero, who won the meet.
type Outcome = game.RaceID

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
	scene   Scene
	page    Page
}

// A Page is one of the screens that follow a race.
type Page int

// The pages, in the order in which they are shown.
const (
	NoPage Page = iota
	OfficialPage
	CirclePage
)

// A Scene is one step of a meet's prize-giving, numbered from 1. The zero Scene is none.
type Scene struct{ Meet, Number int }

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
	if r == nil {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return o == r.race || o == r.meet
}

// Awaits reports whether a screen is on its way to an outcome that none has told.
func (r *Room) Awaits(o Outcome) bool {
	if r == nil {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.leading[o] > 0 && o != r.race && o != r.meet
}

// ShowScene says how far the Marshall's screen has got with a prize-giving.
func (r *Room) ShowScene(s Scene) { r.change(func() { r.scene = s }) }

// Scene returns the number of the scene of a meet's prize-giving that is on show, or 0.
func (r *Room) Scene(meet int) int {
	if r == nil {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.scene.Meet != meet {
		return 0
	}
	return r.scene.Number
}

// ShowPage says which page the Marshall's screen has on.
func (r *Room) ShowPage(p Page) { r.change(func() { r.page = p }) }

// Page returns the page that the Marshall's screen has on.
func (r *Room) Page() Page {
	if r == nil {
		return NoPage
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.page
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
