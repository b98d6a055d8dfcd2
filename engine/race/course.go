package race

import "fmt"

// A Course is the shape of a track: two equal straights joined by two half
// circles, measured in feet along the rail; or one straight of any length.
type Course struct {
	Lap       int  `json:"lap,omitempty"`      // once round
	Straight  int  `json:"straight,omitempty"` // each straight; the turns take the rest
	Finish    int  `json:"finish,omitempty"`   // from the head of the home stretch to the wire
	Clockwise bool `json:"cw,omitempty"`       // American races run the other way

	// Straightaway makes it a course without turns. The measurements are
	// then ignored.
	Straightaway bool `json:"straightaway,omitempty"`
}

// The limits of an oval, in feet.
const (
	MinLap      = 2640 // half a mile
	MaxLap      = 7920 // a mile and a half
	MinStraight = 330
	MinTurn     = 495
	MinFinish   = 165
)

// MileOval returns the usual American track: a mile round, in four equal parts.
func MileOval() Course { return Course{Lap: 5280, Straight: 1320, Finish: 1155} }

// Validate says what is wrong with the course, if anything.
func (c Course) Validate() error {
	switch longest := c.Lap/2 - MinTurn; {
	case c.Straightaway:
		return nil
	case c.Lap < MinLap || c.Lap > MaxLap:
		return fmt.Errorf("a lap must be %d to %d feet, not %d", MinLap, MaxLap, c.Lap)
	case c.Straight < MinStraight || c.Straight > longest:
		return fmt.Errorf("on a lap of %d feet a straight must be %d to %d feet, not %d",
			c.Lap, MinStraight, longest, c.Straight)
	case c.Finish < MinFinish || c.Finish > c.Straight:
		return fmt.Errorf("the finish must be %d to %d feet down the home stretch, not %d",
			MinFinish, c.Straight, c.Finish)
	}
	return nil
}

// Turn returns the length of each turn along the rail.
func (c Course) Turn() Distance {
	if c.Straightaway {
		return 0
	}
	return Distance(c.Lap-2*c.Straight) * Foot / 2
}

// A Section is one of the four parts of an oval.
type Section int

// The sections, in the order in which they are run.
const (
	HomeStretch Section = iota
	ClubhouseTurn
	Backstretch
	FarTurn
)

// IsTurn reports whether s is one of the two turns.
func (s Section) IsTurn() bool { return s == ClubhouseTurn || s == FarTurn }

// String returns the section's name, such as "far turn".
func (s Section) String() string {
	return [...]string{"home stretch", "clubhouse turn", "backstretch", "far turn"}[s&3]
}

// A Spot is a point on the rail: Into inches along a Section that is Of long.
type Spot struct {
	Section  Section
	Into, Of Distance
}

// Locate finds the spot that is toGo before the wire, or past it if toGo is
// negative. The course must be valid. A straightaway is all home stretch, as
// long as the longest race.
func (c Course) Locate(toGo Distance) Spot {
	if c.Straightaway {
		const whole = MaxSixteenths * Sixteenth
		return Spot{HomeStretch, whole - toGo, whole}
	}
	lap, straight := Distance(c.Lap)*Foot, Distance(c.Straight)*Foot
	at := ((Distance(c.Finish)*Foot-toGo)%lap + lap) % lap
	section := HomeStretch
	if at >= lap/2 {
		section, at = Backstretch, at-lap/2
	}
	if at >= straight {
		return Spot{section + 1, at - straight, c.Turn()}
	}
	return Spot{section, at, straight}
}

// laneWidth is the room that a horse takes up across the track.
const laneWidth = 36

// WideCost returns the ground that a horse loses for each lane that it keeps
// off the rail, all through a race of some sixteenths. The course must be valid.
func (c Course) WideCost(sixteenths int) Distance {
	var lost micros
	for toGo := Distance(sixteenths) * Sixteenth; toGo > 0; toGo -= Sixteenth {
		lost += c.laneCost(toGo)
	}
	return toDistance(lost)
}

// laneCost returns the time that each lane off the rail adds to the sixteenth
// that begins toGo from the wire. A half circle is longer by pi times the
// distance from the rail, whatever its radius.
func (c Course) laneCost(toGo Distance) micros {
	if c.Straightaway {
		return 0
	}
	var turning Distance
	for left := Sixteenth; left > 0; {
		s := c.Locate(toGo)
		run := min(left, s.Of-s.Into)
		if s.Section.IsTurn() {
			turning += run
		}
		left, toGo = left-run, toGo-run
	}
	const perTurn = int64(laneWidth) * int64(perInch) * 355 / 113
	return micros(perTurn * int64(turning) / int64(c.Turn()))
}
