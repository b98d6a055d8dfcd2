// Package raceview draws what a race track shows its crowd: the tote board, the
// post parade, the race, the photograph and the official result.
//
// All of it is drawn from plain data, a [Card] and the frames of a race, on a
// [crt.Screen]. So one picture can be made once and copied to any number of
// consoles; see [Shared]. [Watch] and [Replay] put the pictures together into
// a show, for a race that has already been run.
//
// A lean picture is one for a slow line or a large crowd: simpler, so that it
// takes few bytes to send. The slowest lines get lanes of numbers instead.
// See [Quality].
package raceview

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game/notation"
)

// A Card is a race as the program prints it.
type Card struct {
	Number     int    // in the meet; 0 leaves it out
	Name       string // of the race
	Purse      string // such as "$40,000"
	Meet       string // such as "MEET 12", or a venue
	Course     Course
	Sixteenths int
	Runners    []Runner // in order of post
	Seed       uint64   // for the caller's words; best kept the same all meet
}

// A Course is a track's shape and colours. Left all black, it has the usual ones.
type Course struct {
	Name                string
	Shape               race.Course
	Dirt, Infield, Rail crt.Attr
}

// A Runner is a horse on a Card.
type Runner struct {
	Post      int
	Name      string
	Owner     string // a tag, or blank for the Track's own
	Silks     Silks
	Odds      string // as shown: "5-2", "11/4", "Evens"
	Scratched bool

	// The rest is for the tote board and the caller.
	Line         string
	Class        int
	St, Mid, Str int
	Last         engine.Outings
	Age          string // shown after the name, with any mark; blank where horses do not age

	// These are set by Card.withColors.
	coat   crt.Attr
	darker bool // its colour is the dark form of a rival's
}

// runner returns the runner with the given post, or a nameless one.
func (c *Card) runner(post int) Runner {
	for _, r := range c.Runners {
		if r.Post == post {
			return r
		}
	}
	return Runner{Post: post}
}

// starters returns the runners that have not been scratched.
func (c *Card) starters() []Runner {
	var field []Runner
	for _, r := range c.Runners {
		if !r.Scratched && len(field) < race.MaxRunners {
			field = append(field, r)
		}
	}
	return field
}

// begin clears the top rows, and draws the title bar with right at its right end.
func (c *Card) begin(s *crt.Screen, rows int, right string) {
	s.Fill(crt.Rows(0, rows), crt.LightGray, ' ')
	label := ""
	if c.Number > 0 {
		label = fmt.Sprintf("RACE %d  ", c.Number)
	}
	terms := strings.TrimRight("  "+notation.Sixteenths(c.Sixteenths)+"  "+c.Purse, " ")
	room := crt.Width - 4 - width(label+terms+right)
	heading := label + abridge(c.Name, room)
	s.Title(heading, right)
	s.Print(1+width(heading), 0, crt.LightCyan.On(crt.Blue), terms)
}

// shape returns the course's shape, or a mile oval if it has none that works.
func (c Course) shape() race.Course {
	if c.Shape.Validate() != nil {
		return race.MileOval()
	}
	return c.Shape
}

// colors returns the course as a display with the given look can show it.
func (c Course) colors(look crt.Look) Course {
	switch {
	case look.Mono:
		c.Dirt, c.Infield, c.Rail = crt.Black, crt.Black, crt.LightGray
	case c.Dirt|c.Infield|c.Rail == crt.Black:
		c.Dirt, c.Infield, c.Rail = crt.Brown, crt.Green, crt.White
	case look.FewColors:
		c.Dirt, c.Infield = c.Dirt&^bright, c.Infield&^bright
	}
	return c
}
