package page

import (
	"fmt"
	"html"
	"io"
	"net/url"
	"slices"
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/shown"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// Gate asks for the gate word. Its form posts "word" to /gate.
type Gate struct {
	Note      Note
	Automatic bool // the computer is the Marshall, so there may be no screen
}

func (Gate) name() string { return "gate" }

func (p Gate) Write(w io.Writer) error { return frame{Note: p.Note}.write(w, p) }

// Refusal says why there is nothing else to show, as to a player who is banned.
type Refusal struct{ Why string }

func (Refusal) name() string { return "refusal" }

func (p Refusal) Write(w io.Writer) error { return frame{}.write(w, p) }

// Welcome is for somebody who may watch, and is not yet a player. Its forms post "name" to /join,
// "tag" to /seat, nothing to /withdraw, and "code" to /link. Any /?tab= leads to Home, as a watcher.
type Welcome struct {
	Now     *shown.Moment
	Time    time.Time
	Seats   []game.Player     // that may be asked for
	Request *auth.SeatRequest // if one has been made
	Typed   url.Values        // the form that was refused, if one was
	Note    Note
}

// fitsList reports whether a list of seats leaves the page small, as a race night's does. If not, a tag is typed.
func fitsList(seats []game.Player) bool {
	const room, markup = 9_000, 20 // bytes
	size := 0
	for _, p := range seats {
		size += markup + len(html.EscapeString(p.Name))
	}
	return size <= room
}

type welcome struct {
	Welcome
	ListsSeats bool
	MaxName    int
	Denied     string
	Namesake   *game.Player // whose name was typed as a newcomer's
}

func (welcome) name() string { return "welcome" }

// asking shows the number of a request for a seat.
type asking struct{ *auth.SeatRequest }

func (asking) name() string { return "asking" }

func (p Welcome) Write(w io.Writer) error {
	f := frame{Who: stranger, Note: p.Note, Calendar: nextPost(p.Now.View, p.Time)}
	if p.Request != nil && !p.Request.Refused {
		return f.write(w, asking{p.Request})
	}
	p.Seats = slices.SortedFunc(slices.Values(p.Seats), func(a, b game.Player) int {
		return strings.Compare(english.Key(a.Name), english.Key(b.Name))
	})
	v := welcome{Welcome: p, ListsSeats: fitsList(p.Seats), MaxName: game.MaxPlayerName}
	typed := cp437.Tidy(p.Typed.Get("name"))
	at := slices.IndexFunc(p.Seats, func(seat game.Player) bool { return strings.EqualFold(seat.Name, typed) })
	if at >= 0 {
		v.Namesake = &p.Seats[at]
	}
	if p.Request != nil {
		v.Denied = fmt.Sprintf("The Marshall did not give you the seat of %s.", p.Request.Player.Name)
	}
	return f.write(w, v)
}
