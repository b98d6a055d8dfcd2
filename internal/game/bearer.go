package game

// BearerWinners lists the winning bearer tickets that go with the Reckoning, by number.
// The close of entries has none, and nor have forced sales.
func (q Query) BearerWinners() []Ticket {
	if title := q.s.reckoning.Title; title == q.s.closingTitle() || title == ForcedSales {
		return nil
	}
	return q.Winners("", 0, len(q.s.winners)).Items
}
