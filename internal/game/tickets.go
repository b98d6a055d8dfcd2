package game

import (
	"sort"

	"hhr/engine"
)

// Everyone stands for all owners, in the Marshall's lists of tickets.
const Everyone engine.Tag = "*"

// Tickets lists an owner's tickets that are not yet settled, any Daily Doubles first.
func (v Sight) Tickets(owner engine.Tag, from, n int) Page[Ticket] {
	if !v.private(owner) {
		return Page[Ticket]{}
	}
	count := func(sh sheet) int {
		if owner == Everyone {
			return len(sh.tickets)
		}
		return len(sh.byOwner[owner])
	}
	sheets, total := v.s.sheets(), 0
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
func (v Sight) Ticket(no int) (Ticket, bool) {
	t, ok := v.s.bearer[no]
	if sh, i, open := locate(v.s.sheets(), no); open {
		t, ok = sh.ticket(i), true
	}
	if !ok || !v.private(t.Owner) {
		return Ticket{}, false
	}
	return t, true
}

// Winners lists an owner's tickets that the last race paid or gave back.
// For Everyone they are in order of tag, the bearer tickets first.
func (v Sight) Winners(owner engine.Tag, from, n int) Page[Ticket] {
	list := v.s.winners
	if !v.private(owner) {
		return Page[Ticket]{}
	}
	if owner != Everyone {
		list = list[sort.Search(len(list), func(i int) bool { return list[i].Owner >= owner }):]
		list = list[:sort.Search(len(list), func(i int) bool { return list[i].Owner > owner })]
	}
	return page(len(list), from, n, func(i int) Ticket {
		t := list[i]
		t.Cashed = v.s.bearer[t.No].Cashed
		return t
	})
}
