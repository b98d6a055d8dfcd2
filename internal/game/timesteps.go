package game

import "fmt"

// timeSteps are what happens between two meets, in order. Each sees what those before it have done.
func timeSteps() []func(*turn) []Event {
	inMeet := func(place int, step func(*turn) []Event) func(*turn) []Event {
		return func(t *turn) []Event {
			_, now := SeasonOf(t.meet.Number)
			if now != place {
				return nil
			}
			return step(t)
		}
	}
	return []func(*turn) []Event{
		ofLastMeet((*turn).sellYearlings),
		ofLastMeet((*turn).billUpkeep),
		(*turn).grow,
		(*turn).followEdits,
		inMeet(1, (*turn).retireTheOld),
		inMeet(1, (*turn).bringInCrop),
		inMeet(1, (*turn).forgetForebears),
		inMeet(FoalingMeet, (*turn).foal),
		inMeet(FoalingMeet, (*turn).payStudFees),
		inMeet(SaleMeet, (*turn).openSale),
		(*turn).judgeCareer,
	}
}

// ofLastMeet enters a step's payments in the books of the meet that has closed, whose business they are.
func ofLastMeet(step func(*turn) []Event) func(*turn) []Event {
	return func(t *turn) []Event {
		events := step(t)
		for i, e := range events {
			if p, ok := e.(paid); ok {
				p.Meet, p.Race = t.lastMeet.Number, len(t.lastMeet.Results)+1
				events[i] = p
			}
		}
		return events
	}
}

// timeIsDue reports whether a meet has opened for which the steps are not all done.
func (s *State) timeIsDue() bool {
	return s.time != nil && (s.time.Meet != s.meet.Number || s.stepsLeft > 0)
}

// passTime takes the next step that has anything to do. Its payments go on the meet's last reckoning,
// so that the Marshall settles them in chips with the rest.
func (t *turn) passTime() []Event {
	steps := timeSteps()
	if t.time.Meet != t.meet.Number {
		return []Event{timePassed{t.meet.Number, len(steps)}}
	}
	for left := t.stepsLeft; left > 0; left-- {
		events := steps[len(steps)-left](t)
		if len(events) > 0 {
			return append(onReckoning(t.meetReckoning, events), timePassed{t.meet.Number, left - 1})
		}
	}
	return []Event{timePassed{Meet: t.meet.Number}}
}

// timePassed counts the steps off. All of them are in one record of the journal.
type timePassed struct {
	Meet int `json:"meet"`
	Left int `json:"left,omitzero"`
}

func (e timePassed) apply(s *State) error {
	if e.Meet != s.meet.Number {
		return fmt.Errorf("meet %d is not the meet at hand", e.Meet)
	}
	s.stepsLeft = e.Left
	return s.changeTime(func(t *Time) { t.Meet = e.Meet })
}
