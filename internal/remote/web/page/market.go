package page

import (
	"fmt"
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// ring is an auction, or a lot of a race night's sale.
type ring struct {
	Lot      verbs.Lot
	Business business
	About    string
	Clock    clock
	Barred   string
	Bid      *button
	Waive    *button
	LastLot  string
}

func (ring) name() string { return "ring" }

func (v *visit) ring() view {
	lot := get(v, v.user.Lot)
	r := ring{Lot: lot, Business: v.business(), Clock: v.clock(lot.Next), LastLot: v.lastLot()}
	r.About = fmt.Sprintf("It is worth %v.", lot.Up.Value())
	if v.now.Night != nil {
		r.About = fmt.Sprintf("Runs in the last race, at %s. Each stable may buy one.", lot.Line)
	}
	horse := itoa(lot.Horse)
	switch {
	case !v.plays() || lot.Leading:
	case lot.Barred != "":
		r.Barred = english.Capital(addressed(v.user, lot.Barred)) + "."
	default:
		bid := fields("horse", horse, "amount", lot.Usual.Plain())
		r.Bid = &button{ID: "bid", Text: "BID " + lot.Usual.String(), Verb: "bid", Fields: bid, Main: true}
		if v.now.Automatic {
			r.Waive = &button{ID: "waive", Text: "Not for me", Verb: "waive", Fields: fields("horse", horse)}
		}
	}
	return r
}

// lastLot says how the last auction ended, while that is news: for a short time, and until a race is run.
func (v *visit) lastLot() string {
	const news = 2 * time.Minute
	gone := v.now.Gone
	if gone == nil || gone.Since.Before(v.now.Ran) || v.time().Sub(gone.Since) > news {
		return ""
	}
	return v.user.LastLot()
}

// Form describes the horse.
func (r ring) Form() string { return form(r.Lot.Up) }

// draft is one stable's turn to pick.
type draft struct {
	verbs.Draft
	Runners []runner
}

func (draft) name() string { return "draft" }

func (v *visit) draft() view {
	d := draft{Draft: get(v, v.user.Draft)}
	if v.err != nil {
		return d
	}
	field := v.drawn(d.Race)
	for _, option := range d.Options {
		d.Runners = append(d.Runners, rowOf(field, option.Horse.ID)...)
	}
	return d
}

// rowOf returns the row of a horse, if it has one.
func rowOf(field []runner, horse engine.ID) []runner {
	return slices.DeleteFunc(slices.Clone(field), func(r runner) bool { return r.Horse != horse })
}
