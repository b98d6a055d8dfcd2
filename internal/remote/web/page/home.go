package page

import (
	"cmp"
	"errors"
	"io"
	"net/url"
	"strings"

	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// Home is all that a player or a watcher sees. Its forms post to /do/VERB.
type Home struct {
	User  verbs.User
	Place url.Values // the query of its address, which says what the user has opened
	Note  Note

	confirm *confirmation
}

// The tabs, as an address names them.
const (
	raceTab      = "race"
	ticketsTab   = "tickets"
	standingsTab = "standings"
	stableTab    = "stable"
)

func tab(name string) url.Values { return fields("tab", name) }

// A visit gathers what one page shows, at one moment.
type visit struct {
	user  verbs.User
	now   *shown.Moment
	place url.Values // a view that has lapsed is taken out of it
	money verbs.Money
	news  string // of what has lapsed
	err   error  // of the first look-up that failed
}

// get keeps a look-up's error for the end, so that a view can be written as if none failed.
func get[T any](v *visit, lookUp func() (T, error)) T {
	answer, err := lookUp()
	v.check(err)
	return answer
}

func (v *visit) check(err error) { v.err = cmp.Or(v.err, err) }

func (v *visit) plays() bool { return v.user.Grant != nil }

// Write gathers the page again if the track has moved on meanwhile, so that it is all of one step.
func (p Home) Write(w io.Writer) error {
	const tries = 3
	for try := 1; ; try++ {
		v := &visit{user: p.User, now: p.User.Now(), place: p.Place}
		f, main := v.gather()
		after := p.User.Now()
		moved := after.Finishing != v.now.Finishing || after.Phase != v.now.Phase || after.Race != v.now.Race
		if (moved || v.err != nil) && try < tries {
			continue
		}
		if v.err != nil {
			main = notice{english.Sentence(v.err)}
		}
		f.Note, f.Confirm = p.Note, p.confirm
		if v.news != "" {
			f.Note = Note{Text: strings.TrimSpace(p.Note.Text + "\n" + v.news), Refused: true}
		}
		return f.write(w, main)
	}
}

// A notice stands in for a view that cannot be shown just now.
type notice struct{ Text string }

func (notice) name() string { return "notice" }

func (v *visit) gather() (frame, view) {
	if v.plays() && !v.now.Finishing {
		v.money = get(v, v.user.Money)
	}
	main := v.view()
	f := frame{
		Who: cmp.Or(string(v.user.Tag()), stranger), Place: address(v.place), Me: v.me(), Tabs: v.tabs(),
		Step: stepName(presence.StepOf(v.now.View)), From: v.place.Get("from"),
	}
	call := v.call()
	f.Buzz = call.key
	if len(v.place) > 1 || v.place.Get("tab") != raceTab {
		f.Call = call.text
	}
	return f, main
}

func (v *visit) view() view {
	name := v.place.Get("tab")
	switch {
	case name == standingsTab:
		return v.unlessFinishing(v.standings)
	case name == ticketsTab && v.plays():
		return v.unlessFinishing(v.tickets)
	case name == stableTab && v.plays():
		return v.unlessFinishing(v.stable)
	}
	opened := v.openedFromRace()
	if opened != nil {
		return opened
	}
	v.news = v.lapsedSlip()
	v.place = tab(raceTab)
	return v.raceDay()
}

func (v *visit) unlessFinishing(gather func() view) view {
	if v.now.Finishing {
		return notice{english.Sentence(verbs.ErrFinishing)}
	}
	return gather()
}

// me is the line at the top of every page.
type me struct {
	Name, Place, Cash string
	Silks             *game.Silks
}

func (v *visit) me() *me {
	switch {
	case !v.plays():
		return &me{Name: "Watching at " + v.now.Course.Name}
	case v.now.Finishing:
		return &me{Name: v.user.Grant.Visit.Name, Cash: "$ ? ? ?"}
	}
	line := &me{Name: v.money.Player.Name, Cash: v.money.Free.String(), Silks: &v.money.Player.Silks}
	if v.money.Place > 0 {
		line.Place = english.Ordinal(v.money.Place) + " of " + itoa(v.money.Of)
	}
	return line
}

func (v *visit) tabs() []link {
	to := func(name, text string) link {
		return link{"tab-" + name, text, address(tab(name)), name == v.place.Get("tab")}
	}
	if !v.plays() {
		return []link{to(raceTab, "Race"), to(standingsTab, "Leaders"), {ID: "tab-join", Text: "Join in", To: "/"}}
	}
	return []link{to(raceTab, "Race"), to(ticketsTab, "Tickets"), to(standingsTab, "Leaders"), to(stableTab, "Horses")}
}

// A call is something that waits for the user on the first tab.
type call struct{ text, key string }

func (v *visit) call() call {
	if !v.plays() || v.now.Finishing {
		return call{}
	}
	for _, m := range v.user.Mounts() {
		if m.Choices != nil {
			return call{"Your ride! Choose now", "ride " + itoa(m.Race) + "." + itoa(m.Move) + "." + itoa(m.Post)}
		}
	}
	if _, owing := v.user.Debt(); owing {
		return call{"You must sell a horse", "debt"}
	}
	draft, err := v.user.Draft()
	if !errors.Is(err, verbs.ErrNoDraft) && draft.Mine {
		return call{"It is your pick", "pick " + itoa(draft.Race)}
	}
	if v.now.Auction != nil {
		return call{"A horse is up for auction", "lot " + itoa(v.now.Auction.Horse)}
	}
	for _, o := range get(v, v.user.Offers) {
		if o.ToAnswer {
			return call{"You have an offer", "offer " + itoa(o.No)}
		}
	}
	return call{}
}
