package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
)

// auditTime allows a Register that has been edited by hand, which the stud book follows only at the next meet.
func (s *State) auditTime(a *audit) {
	t := s.time
	if t == nil {
		return
	}
	if s.timeIsDue() || s.stepsLeft != 0 || s.meet.Night != nil {
		a.add("time is at meet %d, which does not fit meet %d", t.Meet, s.meet.Number)
	}
	if t.Size < MinTimedHorses || t.Size > MaxTimedHorses || t.LastID < 0 || t.LastID > engine.MaxID || t.LastNo < 0 {
		a.add("the size or the numbering of the breed is out of range")
	}
	living := 0
	for r := range t.Book.All() {
		if err := firstError(r.Validate(t.Year()), s.checkRecord(r)); err != nil {
			a.add("number %d of the stud book: %w", r.No, err)
		}
		if r.Stage != studbook.Gone {
			living++
		}
	}
	if len(s.genes) > living {
		a.add("the stud book has the genes of %d horses, but only %d are living", len(s.genes), living)
	}
	s.auditSale(a)
	s.auditCareers(a)
}

// checkRecord says how a record does not fit the rest of the state, or returns nil.
func (s *State) checkRecord(r studbook.Record) error {
	_, hasGenes := s.genes[r.No]
	_, sireLives := s.genes[r.InFoal.Sire]
	racer, _ := s.time.Racer(r.ID)
	switch {
	case r.No > s.time.LastNo:
		return errors.New("that number has yet to be given out")
	case r.Stage != studbook.Gone && !hasGenes:
		return errors.New("it has no genes")
	case r.Stage == studbook.Racing && racer.No != r.No:
		return fmt.Errorf("number %d has the ID# %d too", racer.No, r.ID)
	case r.Stage == studbook.Racing && r.Age(s.time.Year()) < RacingAge:
		return errors.New("it is too young to be in training")
	case r.InFoal.Due != 0 && !sireLives:
		return errors.New("it is in foal to no living sire")
	case r.Stage.OnFarm() && r.Owner != engine.Track:
		_, err := s.player(r.Owner)
		return err
	}
	return nil
}

func (s *State) auditSale(a *audit) {
	sale := s.time.Sale
	_, place := SeasonOf(s.meet.Number)
	if sale.Open && (place != SaleMeet || sale.Year != s.time.Year()) {
		a.add("the yearling sale of %d is open in meet %d", sale.Year, s.meet.Number)
	}
	listed := map[studbook.No]bool{}
	for i, lot := range sale.Lots {
		r, _ := s.time.Book.Find(lot.Horse)
		switch {
		case listed[lot.Horse]:
			a.add("lot %d is in the yearling sale twice", i+1)
		case min(lot.Guide, lot.Reserve, lot.Price) < 0 || max(lot.Guide, lot.Reserve) > money.Max:
			a.add("lot %d of the yearling sale has a price that is out of range", i+1)
		case sale.Open && (r.Stage != studbook.Young || r.Owner != lot.Seller):
			a.add("lot %d of the yearling sale is not a yearling of its seller's", i+1)
		}
		listed[lot.Horse] = true
	}
	for _, b := range s.yearlingBids {
		_, err := s.player(b.For)
		if err != nil || !listed[b.Horse] || b.Max > money.Max {
			a.add("%.5q has a bid that the yearling sale cannot take", b.For)
		}
	}
}

func (s *State) auditCareers(a *audit) {
	for i, c := range s.time.Careers {
		if !c.Over() || !c.isWhole() {
			a.add("career %d of the table is not whole", i+1)
		}
	}
	c := s.time.Career
	if c == nil {
		return
	}
	if !c.isWhole() || c.Began > s.meet.Number || s.league != nil {
		a.add("the career of %.5q is not whole", c.Tag)
	}
	if _, err := s.player(c.Tag); err != nil {
		a.add("the career has lost its player: %w", err)
	}
	for _, tag := range slices.Sorted(maps.Keys(c.Licences)) {
		l := c.Licences[tag]
		if s.players[tag] == nil || !isGrade(l.Grade) || l.Wins < 0 {
			a.add("the licence of %.5q is not one that could have been given", tag)
		}
	}
}

func (c Career) isWhole() bool {
	ends := slices.Contains([]Ending{"", WonClassic, WentBroke, GaveUp}, c.Ending)
	return ends && isGrade(c.Grade) && c.Began >= 1 && len(c.Story) > 0 && c.Over() == (c.Ended >= c.Began)
}

func isGrade(g licence.Grade) bool { return g >= licence.First && g <= licence.Top }
