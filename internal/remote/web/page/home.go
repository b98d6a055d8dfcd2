package page

import (
	"cmp"
	"io"
	"net/url"
	"strings"
	"time"

	"hhr/internal/office/presence"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/recap"
	"hhr/internal/text/english"
)

// Home is all that a player or a watcher sees. Its forms post to /do/VERB.
type Home struct {
	User  verbs.User
	Place url.Values // the query of its address, which says what the user has opened
	Note  Note
	Past  Archive // optional
	Back  bool    // the phone has asked for no page for some time

	confirm *confirmation
}

// The tabs, as an address names them.
const (
	raceTab      = "race"
	ticketsTab   = "tickets"
	standingsTab = "standings"
	stableTab    = "stable"
	farmTab      = "farm"
	mailTab      = "mail"
	newsTab      = "news"
	chatTab      = "chat"
)

func tab(name string) url.Values { return fields("tab", name) }

// A visit gathers what one page shows, at one moment.
type visit struct {
	user    verbs.User
	now     *shown.Moment
	archive Archive
	place   url.Values // a view that has lapsed is taken out of it
	money   verbs.Money
	lapse   string // says what has lapsed
	err     error  // of the first look-up that failed

	back     bool // the user has been away, and is in the middle of nothing
	unread   struct{ news, letters int }
	missed   []recap.Race // in which the user had a part, and which they have not seen
	followed bool         // the last race, live
	unspoilt bool         // nothing on the page may tell how a race ended
}

// get keeps a look-up's error for the end, so that a view can be written as if none failed.
func get[T any](v *visit, lookUp func() (T, error)) T {
	answer, err := lookUp()
	v.check(err)
	return answer
}

func (v *visit) check(err error) { v.err = cmp.Or(v.err, err) }

func (v *visit) time() time.Time { return v.user.Track.Office.Now() }

func (v *visit) plays() bool { return v.user.Grant != nil }

// Write gathers the page again if the track has moved on meanwhile, so that it is all of one step.
func (p Home) Write(w io.Writer) error {
	const tries = 3
	for try := 1; ; try++ {
		v := &visit{user: p.User, now: p.User.Now(), place: p.Place, archive: p.Past}
		v.back = (p.Back || len(p.Place) == 0) && p.confirm == nil && !p.Note.Refused && !p.Place.Has("to")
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
		if v.lapse != "" {
			f.Note = Note{Text: strings.TrimSpace(p.Note.Text + "\n" + v.lapse), Refused: true}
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
		v.lookUpNews()
	}
	v.followed = v.followsLast()
	if v.followed {
		v.sawLast()
	}
	main := v.view()
	v.unspoilt = v.unspoilt || v.hidesStanding(main)
	f := frame{
		Who: cmp.Or(string(v.user.Tag()), stranger), Place: address(v.place), Me: v.me(), Tabs: v.tabs(),
		Step: stepName(presence.StepOf(v.now.View)), From: v.place.Get("from"),
		Calendar: nextPost(v.now.View, v.time()),
	}
	call := v.call()
	f.Buzz = call.key
	if len(v.place) > 1 && !v.place.Has(liveKey) || v.place.Get("tab") != raceTab {
		f.Call = call.text
	}
	switch main.(type) {
	case day, between, unseen, told, mailbox: // where a visit begins, or time is to spare
		f.Message = v.now.Message
	}
	return f, main
}

func (v *visit) view() view {
	if v.opensOnNews() {
		v.place = tab(newsTab)
	}
	name := v.place.Get("tab")
	switch {
	case name == standingsTab:
		return v.unlessFinishing(v.standings)
	case name == ticketsTab && v.plays():
		return v.unlessFinishing(v.tickets)
	case name == stableTab && v.plays():
		return v.unlessFinishing(v.stable)
	case name == farmTab && v.plays() && v.now.Time != nil:
		return v.unlessFinishing(v.farmView)
	case name == newsTab && v.plays():
		return v.unlessFinishing(v.news)
	case name == mailTab && v.plays():
		return v.mail()
	case name == chatTab && v.plays():
		return v.chat()
	}
	opened := v.openedFromRace()
	if opened != nil {
		return opened
	}
	v.lapse = v.lapsedSlip()
	v.place = tab(raceTab)
	v.follow()
	return v.raceDay()
}

func (v *visit) unlessFinishing(gather func() view) view {
	if v.now.Finishing {
		return notice{english.Sentence(verbs.ErrFinishing)}
	}
	return gather()
}
