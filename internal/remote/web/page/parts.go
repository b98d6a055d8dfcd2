package page

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// A link leads to another place.
type link struct {
	ID, Text, To string
	Chosen       bool
	Waiting      bool // something there is unread
}

// counting marks a link with how many things are unread where it leads, if any are.
func (l link) counting(unread int) link {
	if unread > 0 {
		l.Text, l.Waiting = l.Text+" ("+itoa(unread)+")", true
	}
	return l
}

// A button is a form with nothing to fill in.
type button struct {
	ID, Text, Help string
	Verb           string
	Fields         url.Values
	Main           bool // it is the next step
}

// Costly reports whether a tap would spend money with no further question.
func (b button) Costly() bool {
	return slices.Contains([]string{"bid", "accept", "enter", "enter-all"}, b.Verb)
}

// A confirmation is a form that a verb has answered with a caution, to be sent again if the user is sure.
type confirmation struct {
	Question, Verb string
	Fields         url.Values
}

// A clock is a countdown in seconds, since a phone may have another time of day.
type clock struct {
	What    string
	Seconds int    // that are left, or for which Span stays as it is
	Span    string // a league's wait of over a minute, in words
}

func (v *visit) clock(c verbs.Countdown) clock { return clockAt(c, v.now.View, v.time()) }

func clockAt(c verbs.Countdown, track *game.View, now time.Time) clock {
	left := max(c.At.Sub(now), 0)
	switch {
	case c.At.IsZero():
		return clock{}
	case track.League != nil && left == 0:
		return clock{strings.TrimSuffix(c.What, "in"), int(english.SpanLasts(left).Seconds()), game.AnyMoment}
	case track.League != nil && left > time.Minute:
		return clock{c.What, int(math.Ceil(english.SpanLasts(left).Seconds())), english.Span(left)}
	}
	return clock{What: c.What, Seconds: int(left.Round(time.Second).Seconds())}
}

// fields makes a form's, or an address's, from names and values in turn.
func fields(pairs ...string) url.Values {
	values := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		values.Set(pairs[i], pairs[i+1])
	}
	return values
}

func address(place url.Values) string { return "/?" + place.Encode() }

func itoa[T ~int](n T) string { return strconv.Itoa(int(n)) }

// stepName tells apart the things that a player can be ready for.
func stepName(s presence.Step) string {
	return itoa(s.Meet) + "." + itoa(s.Race) + "." + string(s.Phase) + "." + itoa(s.Frames)
}
