package web

import (
	"errors"
	"net/http"

	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/web/page"
	"hhr/internal/text/english"
)

var errNoCookie = errors.New("this browser has not kept the track's cookie: allow cookies, and try again")

func noteOf(refusal error) page.Note {
	if refusal == nil {
		return page.Note{}
	}
	return page.Note{Text: english.Sentence(refusal), Refused: true}
}

// scan takes the gate word from the QR code's address.
func (r *request) scan() { r.takeWord(r.PathValue("word")) }

func (r *request) giveWord() { r.takeWord(r.PostForm.Get("word")) }

func (r *request) takeWord(word string) {
	if r.known {
		r.goHome()
		return
	}
	if err := r.auth.MayWatch(r.caller, word); err != nil {
		r.send(http.StatusForbidden, r.gate(noteOf(err)))
		return
	}
	if r.auth.NeedsWord() { // otherwise it may be any text, of which net/http would complain on the Marshall's screen
		r.setCookie(gateCookie, logins.BareWord(word))
	}
	r.goHome()
}

func (r *request) gate(note page.Note) page.Gate {
	return page.Gate{Note: note, Automatic: r.auth.Office.View().Automatic}
}

// checkGate says why a stranger may not look in. A word that has been changed
// is taken from them, or each of their requests would count as a guess.
func (r *request) checkGate() error {
	err := r.auth.MayWatch(r.caller, r.cookie(gateCookie))
	if errors.Is(err, auth.ErrWrongWord) {
		r.setCookie(gateCookie, "")
		return auth.ErrNoWordToWatch
	}
	return err
}

// passesGate reports whether a stranger may look in, and otherwise asks for the word.
func (r *request) passesGate() bool {
	err := r.checkGate()
	switch {
	case errors.Is(err, auth.ErrNoWordToWatch):
		r.send(http.StatusOK, r.gate(page.Note{}))
	case err != nil:
		r.send(http.StatusForbidden, r.gate(noteOf(err)))
	}
	return err == nil
}

// welcome offers a stranger the ways in, and says why the one that they tried failed, if it did.
func (r *request) welcome(refusal error) {
	r.offerKey()
	p := page.Welcome{Now: r.auth.Shown.Now(), Seats: r.auth.Seats(), Typed: r.PostForm, Note: noteOf(refusal)}
	p.Time = r.auth.Office.Now()
	if request, ok := r.auth.SeatRequest(r.caller); ok {
		p.Request = &request
	}
	r.send(http.StatusOK, p)
}

// tryWayIn answers one of the welcome's forms.
func (r *request) tryWayIn(try func(word string) error) {
	if r.known { // as when a form is sent twice
		r.goHome()
		return
	}
	if !r.passesGate() {
		return
	}
	err := errNoCookie
	if r.caller.Key != "" {
		err = try(r.cookie(gateCookie))
	}
	if _, in := r.auth.ByKey(r.caller); in || err == nil { // a login that could not be saved holds all the same
		r.goHome()
		return
	}
	r.welcome(err)
}

func (r *request) join() {
	r.tryWayIn(func(word string) error {
		_, err := r.auth.JoinByName(r.caller, word, r.PostForm.Get("name"))
		return err
	})
}

func (r *request) askForSeat() {
	r.tryWayIn(func(word string) error { return r.auth.AskForSeat(r.caller, word, r.PostForm.Get("tag")) })
}

func (r *request) withdraw() {
	r.tryWayIn(func(string) error {
		r.auth.WithdrawSeatRequest(r.caller)
		return nil
	})
}

func (r *request) link() {
	r.tryWayIn(func(string) error {
		_, err := r.auth.Link(r.caller, r.PostForm.Get("code"), "")
		return err
	})
}
