package game

import (
	"maps"
	"slices"

	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// changeTime alters a new copy of the Time.
func (s *State) changeTime(alter func(*Time)) error {
	if s.time == nil {
		return ErrAgeless
	}
	next := *s.time
	alter(&next)
	s.time, s.ranking = &next, nil
	return nil
}

// timeSet begins time or brings its Breed up to date. With no Breed, it ends it.
type timeSet struct {
	Breed *Breed `json:"breed,omitempty"`
}

func (e timeSet) apply(s *State) error {
	if e.Breed == nil {
		s.time, s.genes, s.yearlingBids, s.ranking = nil, nil, nil, nil
		return nil
	}
	if s.time == nil {
		s.time, s.genes = &Time{Meet: s.meet.Number}, map[studbook.No]breeding.Genes{}
	}
	return firstError(s.changeTime(func(t *Time) { t.Breed = *e.Breed }), e.Breed.Scale.Validate())
}

// booked writes in the stud book. The genes are secret, and are kept only for the living.
type booked struct {
	Records []studbook.Record              `json:"records,omitempty"`
	Genes   map[studbook.No]breeding.Genes `json:"genes,omitempty"`
	Dropped []studbook.No                  `json:"dropped,omitempty"`
}

func (e booked) apply(s *State) error {
	if err := s.changeTime(func(t *Time) { t.Book = t.Book.With(e.Records, e.Dropped...) }); err != nil {
		return err
	}
	maps.Copy(s.genes, e.Genes)
	for _, r := range e.Records {
		if r.Stage == studbook.Gone {
			delete(s.genes, r.No)
		}
	}
	return nil
}

func book(records ...studbook.Record) Event { return booked{Records: records} }

func (s *State) timeRecords(put func(...Event)) {
	t := s.time
	if t == nil {
		return
	}
	put(timeSet{&t.Breed}, booked{Records: slices.Collect(t.Book.All()), Genes: s.genes}, t.Sale, t.Review)
	for _, bid := range s.yearlingBids {
		put(bid)
	}
	if t.Career != nil {
		put(careerSet{t.Career}, careersSet{t.Careers})
	}
}
