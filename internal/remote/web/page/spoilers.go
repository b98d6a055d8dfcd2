package page

import (
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/report/recap"
)

const (
	fresh  = 10 * time.Minute // for which a result stays on the first tab
	prompt = time.Minute      // within which a page that is awake asks for one
)

// liveKey names, in the address of a league's first tab, the race that the page is following.
// The page's own requests keep it, and no link has it.
const liveKey = "live"

// followsLast reports whether this page has stayed with the last race to its end, which was not long ago.
func (v *visit) followsLast() bool {
	m, within := v.now, fresh
	if v.missedLast() != nil { // the phone may have been put away before the finish
		within = prompt
	}
	return v.place.Get(liveKey) == writeRace(m.LastRun()) && !m.Finishing && v.time().Sub(m.Ran) < within
}

// follow keeps the race that a league's first tab is following in its address.
func (v *visit) follow() {
	m := v.now
	switch {
	case m.League == nil:
	case m.Field != nil:
		v.place.Set(liveKey, v.raceName())
	case v.followed:
		v.place.Set(liveKey, writeRace(m.LastRun()))
	}
}

// lookUpNews finds what the user has not been told.
func (v *visit) lookUpNews() {
	v.unread.news, v.unread.letters = v.user.Unread()
	v.missed = nil
	if v.unread.news > 0 && v.now.Night == nil {
		v.missed = recap.RacesOf(get(v, v.user.UnreadItems))
	}
}

// sawLast takes the last race out of the user's news, since they have followed it or asked for its result.
func (v *visit) sawLast() {
	if v.missedLast() != nil {
		_ = v.user.SawRaces(v.now.LastRun()) // at worst they are told of it again
		v.lookUpNews()
	}
}

// missedLast returns the last race if the user had a part in it and has not seen it, or else nil.
func (v *visit) missedLast() *recap.Race {
	i := slices.IndexFunc(v.missed, func(r recap.Race) bool { return r.RaceID == v.now.LastRun() })
	if i < 0 {
		return nil
	}
	return &v.missed[i]
}

// cameAfterLast reports whether the user of a plain track was not there for the last race, and had a part in it.
// Such a track's phones are mostly in the room, so one that comes soon after is shown the result.
func (v *visit) cameAfterLast() bool {
	race := v.missedLast()
	return race != nil && !v.now.LastWasAtNight() && v.time().Sub(race.At) >= fresh
}

// hidesStanding reports whether the user's cash and place would tell how a race that they have not seen ended.
// They are shown where the user has asked how things stand, or is about to spend.
func (v *visit) hidesStanding(main view) bool {
	switch main.(type) {
	case between:
		return v.cameAfterLast()
	case day, field, board, running, formGuide, *result, lodged, mailbox, addressBook, compose, chat:
		return v.now.League != nil && len(v.missed) > 0
	}
	return false
}

// askedResult returns the last race's result if the address asks for that, or else nil.
func (v *visit) askedResult() view {
	m, asked := v.now, v.place.Get("result")
	if !v.place.Has("result") || m.Last == nil || m.Phase == game.Running {
		return nil
	}
	if m.League == nil {
		return v.result()
	}
	last := writeRace(m.LastRun())
	if asked != "last" && asked != last { // a page that was left open is not to go on to a later race's
		return nil
	}
	v.place = fields("tab", raceTab, "result", last)
	v.sawLast()
	return v.result()
}
