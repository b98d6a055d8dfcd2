package raceview

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
)

// flags label the choices on the track. Each begins with its key.
var flags = map[race.Tactic]string{
	race.TuckIn: "[I]n", race.Hold: "[H]old", race.SwingOut: "[O]ut",
	race.TakeBack: "[B]ack", race.Ask: "[A]sk", race.ShutDoor: "[D]oor",
}

const (
	keyWidth = len("[A]")

	// The most columns that flags take.
	flagsAhead  = len(" [H]old [A]sk")
	flagsBehind = len("[B]ack ")
)

var flagColors = crt.Black.On(crt.Yellow)

// withRoomFor returns the horses, with the field opened round the rider for the flag of
// each choice; and the flags, placed from the rider's tail. Where it is crowded, they have only their keys.
func (m moment) withRoomFor(choices []race.Choice, last race.Frame) ([]horse, []sign) {
	rider, _ := last.Horse(m.horses[m.rider].Post)
	signs := m.placeFlags(choices, rider.Lane, false)
	horses := m.opened(signs)
	if slices.EqualFunc(horses, m.horses, func(a, b horse) bool { return a.back == b.back }) {
		return horses, signs
	}
	signs = m.placeFlags(choices, rider.Lane, true)
	return m.opened(signs), signs
}

// placeFlags puts each choice's flag where it leads: in towards the rail, out, straight on or back.
func (m moment) placeFlags(choices []race.Choice, lane int, short bool) []sign {
	var signs []sign
	next := [3]int{m.length(), m.length(), m.length()} // in each row ahead of the horse
	for _, c := range choices {
		s := sign{text: flags[c.Tactic]}
		if short {
			s.text = crt.Fit(s.text, keyWidth)
		}
		switch c.Tactic {
		case race.TuckIn:
			s.y = -1
		case race.SwingOut:
			s.y = 1
		case race.ShutDoor:
			s.y = cmp.Or(cmp.Compare(c.Lane, lane), 1)
		}
		if c.Tactic == race.TakeBack {
			s.x = -1 - width(s.text)
		} else {
			s.x = next[s.y+1]
			next[s.y+1] += width(s.text) + 1
		}
		signs = append(signs, s)
	}
	return signs
}

// opened returns the horses, in their order, with the rider set back until its
// flags are clear of those ahead, and the rest until they are clear of its flags.
func (m moment) opened(signs []sign) []horse {
	horses := slices.Clone(m.horses)
	covers := func(h horse) bool {
		rider := horses[m.rider]
		area := m.area(sprite{x: rider.back - h.back, y: h.row - rider.row})
		return slices.ContainsFunc(signs, func(s sign) bool { return overlap(s.area().Inset(-1, 0), area) })
	}
	setBack := func(rest []horse) {
		for i := range rest {
			rest[i].back++
		}
	}
	for slices.ContainsFunc(horses[:m.rider], covers) {
		setBack(horses[m.rider:])
	}
	for slices.ContainsFunc(horses[m.rider+1:], covers) {
		setBack(horses[m.rider+1:])
	}
	return horses
}

// drawFlags draws the flags round the rider, and returns their places on the screen.
func (cam camera) drawFlags(signs []sign, rider sprite) []crt.Rect {
	places := make([]crt.Rect, len(signs))
	for i, s := range signs {
		x, y, w := rider.x+s.x, rider.y+s.y, width(s.text)
		cam.label(x, y, apart(flagColors, cam.Dirt, cam.look), s.text)
		places[i] = crt.Area(cam.left(x, w), y, w, 1)
	}
	return places
}
