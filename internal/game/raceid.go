package game

// A RaceID names a race. The zero one is none.
type RaceID struct{ Meet, Race int }

// AtHand names the race that is on or next.
func (v *View) AtHand() RaceID { return RaceID{v.Meet, v.Race} }

// LastRun names the last race that is over, even if it was of the last meet.
func (v *View) LastRun() RaceID {
	if v.Last == nil {
		return RaceID{}
	}
	return RaceID{v.Last.Meet, v.Last.Race}
}
