// Package page makes the phone's pages, and reads their forms. It knows nothing of HTTP or of cookies.
package page

import (
	"embed"
	"fmt"
	"io"
	"net/url"

	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
)

// Files holds the folder static, which is served as /static/.
//
//go:embed static
var Files embed.FS

// A Note answers what was last asked for.
type Note struct {
	Text    string
	Refused bool
}

// A Page can write itself as a whole HTML document.
type Page interface {
	Write(w io.Writer) error
}

// Gate asks for the gate word. Its form posts "word" to /gate.
type Gate struct{ Note Note }

// Welcome is for somebody who may watch, and is not yet a player. Its forms post "name" to /join,
// "tag" to /seat, nothing to /withdraw, and "code" to /link. Any /?tab= leads to Home, as a watcher.
type Welcome struct {
	Now     *shown.Moment
	Seats   []game.Player     // that may be asked for
	Request *auth.SeatRequest // if one has been made
	Typed   url.Values        // the form that was refused, if one was
	Note    Note
}

// Refusal says why there is nothing else to show, as to a player who is banned.
type Refusal struct{ Why string }

// Home is all that a player or a watcher sees. Its forms post to /do/VERB.
type Home struct {
	User  verbs.User
	Place url.Values // the query of its address, which says what the user has opened
	Note  Note
}

// Do carries out a form, and returns the page that follows.
func Do(u verbs.User, verb string, form url.Values) Home { return Home{User: u} }

func (p Gate) Write(w io.Writer) error    { _, err := fmt.Fprint(w, "gate"); return err }
func (p Welcome) Write(w io.Writer) error { _, err := fmt.Fprint(w, "welcome"); return err }
func (p Refusal) Write(w io.Writer) error { _, err := fmt.Fprint(w, "refusal"); return err }
func (p Home) Write(w io.Writer) error    { _, err := fmt.Fprint(w, "home"); return err }
