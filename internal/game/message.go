package game

import "hhr/internal/text/cp437"

// SetMessage posts the message of the day. An empty one takes it down.
type SetMessage struct{ Text string }

func (c SetMessage) decide(t *turn) ([]Event, error) {
	text := cp437.Tidy(c.Text)
	tooLong := checkLength("the message of the day", text, MaxMessage)
	return []Event{messageSet{text}}, firstError(t.marshallOnly(), tooLong)
}

type messageSet struct {
	Text string `json:"text"`
}

func (e messageSet) apply(s *State) error {
	s.message = e.Text
	return nil
}
