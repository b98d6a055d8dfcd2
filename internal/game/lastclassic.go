package game

// A ClassicWin is who won a Classic. It keeps names, since the stud book forgets a horse that leaves no foal.
type ClassicWin struct {
	Feat
	Sire     string `json:"sire,omitzero"`
	Dam      string `json:"dam,omitzero"`
	HomeBred bool   `json:"homebred,omitzero"` // its owner bred it
}

// recordClassic notes the winner of a race, if that is the Classic.
func (s *State) recordClassic(r Result, feat Feat) {
	if s.time == nil || r.Race != classicOf(r.Meet, s.meet.Card) {
		return
	}
	winner := r.Finishers[0].Horse
	record, _ := s.time.Racer(winner.ID)
	sire, _ := s.time.Book.Find(record.Sire)
	dam, _ := s.time.Book.Find(record.Dam)
	s.almanac.Classic = ClassicWin{feat, sire.Name, dam.Name, s.time.HomeBred(winner)}
}
