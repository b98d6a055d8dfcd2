package game

import (
	"sort"

	"hhr/engine"
)

// Everyone stands for all owners, in the Marshall's lists of tickets.
const Everyone engine.Tag = "*"

// Tickets lists an owner's tickets that are not yet settled, any Daily Doubles first.
func (q Query) Tickets(owner engine.Tag, from, n int) Page[Ticket] {
	if !q.private(owner) {
		return Page[Ticket]{}
	}
	count := func(sh sheet) int {
		if owner == Everyone {
			return len(sh.tickets)
		}
		return len(sh.byOwner[owner])
	}
	sheets, total := q.s.sheets(), 0
	for _, sh := range sheets {
		total += count(sh)
	}
	return page(total, from, n, func(i int) Ticket {
		sh := sheets[0]
		if i >= count(sh) {
			i, sh = i-count(sh), sheets[1]
		}
		if owner != Everyone {
			i = int(sh.byOwner[owner][i])
		}
		return sh.ticket(i)
	})
}

// Ticket finds one that is not yet settled, or a winning bearer ticket.
func (q Query) Ticket(no int) (Ticket, bool) {
	t, ok := q.s.bearer[no]
	if sh, i, open := locate(q.s.sheets(), no); open {
		t, ok = sh.ticket(i), true
	}
	if !ok || !q.private(t.Owner) {
		return Ticket{}, false
	}
	return t, true
}

// Winners lists an owner's tickets that the last race paid or gave back.
// For Everyone they are in order of tag, the bearer tickets first.
func (q Query) Winners(owner engine.Tag, from, n int) Page[Ticket] {
	list := q.s.winners
	if !q.private(owner) {
		return Page[Ticket]{}
	}
	if owner != Everyone {
		list = list[sort.Search(len(list), func(i int) bool { return list[i].Owner >= owner }):]
		list = list[:sort.Search(len(list), func(i int) bool { return list[i].Owner > owner })]
	}
	return page(len(list), from, n, func(i int) Ticket {
		t := list[i]
		t.Cashed = q.s.bearer[t.No].Cashed
		return t
	})
}
