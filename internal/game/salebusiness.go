package game

import (
	"slices"

	"hhr/engine"
)

// HasSaleBusiness reports whether this year's yearling sale is worth stopping for. In a
// career it is not, for a player who has nothing to sell and could pay for nothing.
func (q Query) HasSaleBusiness(tag engine.Tag) bool { return q.s.hasSaleBusiness(tag, q.s.time.Sale) }

func (s *State) hasSaleBusiness(tag engine.Tag, sale YearlingSale) bool {
	if !s.inCareer() || slices.ContainsFunc(s.time.Farm(tag), s.time.IsYearling) {
		return true
	}
	training, keep := s.upkeep(tag)
	spare, hasRoom := s.available(tag)-training-keep, s.time.farmHasRoom(tag, 0) == nil
	return slices.ContainsFunc(sale.Lots, func(l Lot) bool {
		return l.Seller == tag || slices.Contains(l.Bidders, tag) || hasRoom && l.Guide <= spare
	})
}

// saleNews tells everyone of a sale, but as an occasion only those who have business there.
func (s *State) saleNews(sale YearlingSale, item Item) (news bulletin) {
	idle := func(tag engine.Tag) bool { return !s.hasSaleBusiness(tag, sale) }
	news.addAll(slices.DeleteFunc(slices.Clone(s.joined), idle), item)
	item.Occasion = ""
	for _, tag := range s.joined {
		if idle(tag) {
			news.add(tag, item)
		}
	}
	return news
}
