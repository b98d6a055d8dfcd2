package race

// WideCost returns the ground that a horse loses for each lane that it keeps
// off the rail, all through a race of some sixteenths. The course must be valid.
func (c Course) WideCost(sixteenths int) Distance {
	var lost micros
	for toGo := Distance(sixteenths) * Sixteenth; toGo > 0; toGo -= Sixteenth {
		lost += c.laneCost(toGo)
	}
	return toDistance(lost)
}
