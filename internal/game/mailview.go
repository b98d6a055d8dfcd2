package game

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/text/english"
)

// Addressees lists the players whom the viewer can write to, in order of joining.
func (q Query) Addressees() []Player {
	var people []Player
	for _, p := range q.s.active {
		if p.Remote && !p.Computer() && As(p.Tag) != q.by {
			people = append(people, p.Player)
		}
	}
	return people
}

// Delivery returns the sentence that confirms a letter. Ask before it is sent, since it may fill a box.
func (q Query) Delivery(to Actor) string {
	if to != AllPlayers || q.by != Marshall {
		return fmt.Sprintf("Sent to %s.", to)
	}
	people := q.Addressees()
	all := len(people)
	full := slices.DeleteFunc(people, func(p Player) bool { return !q.s.boxFull(As(p.Tag)) })
	sent := fmt.Sprintf("Sent to %s.", english.Count(all-len(full), "player"))
	switch len(full) {
	case 0:
		return sent
	case 1:
		return fmt.Sprintf("%s The box of %s is full.", sent, full[0].Tag)
	}
	return fmt.Sprintf("%s The boxes of %s and %d more are full.", sent, full[0].Tag, len(full)-1)
}

// Follows reports whether a letter came to its box after another. The number of one that was recalled is used again.
func (l Letter) Follows(other Letter) bool { return l.No > other.No || l.At.After(other.At) }

// DescribeUnread says which of some letters wait: "2 new letters, from AMY and BOB". With none it returns nothing.
func DescribeUnread(letters []Letter) string {
	var senders []string
	for _, l := range letters {
		if !l.Read {
			senders = append(senders, string(l.From))
		}
	}
	if len(senders) == 0 {
		return ""
	}
	count := english.Count(len(senders), "new letter")
	slices.Sort(senders)
	return count + ", from " + english.Some(slices.Compact(senders), 2)
}

// Local returns an instant in the time zone that a league is shown in, or else in that of the clock which gave now.
func (v *View) Local(at, now time.Time) time.Time {
	if v.League != nil {
		return v.League.Zone.In(at)
	}
	return at.In(now.Location())
}

// Stamp writes when something was said or sent: "15:04", or "Sat 2 Jan 15:04" if that was not today.
func (v *View) Stamp(at, now time.Time) string {
	at, today := v.Local(at, now), v.Local(now, now)
	if at.Year() == today.Year() && at.YearDay() == today.YearDay() {
		return at.Format("15:04")
	}
	return at.Format("Mon 2 Jan 15:04")
}

// ZonedStamp is Stamp with the zone, for where nothing else names it: "15:04 GMT".
func (v *View) ZonedStamp(at, now time.Time) string {
	return v.Stamp(at, now) + v.Local(at, now).Format(" MST")
}
