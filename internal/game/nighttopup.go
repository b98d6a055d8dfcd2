package game

import "hhr/engine"

// DueTopUp lists the guests whom the Track will top up before a race night's next race.
func (q Query) DueTopUp() (guests []engine.Tag) {
	if q.s.meet.Night == nil || q.s.field != nil {
		return nil
	}
	for _, payment := range q.s.topUp().entries {
		guests = append(guests, engine.Tag(payment.To))
	}
	return guests
}
