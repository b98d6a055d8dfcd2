package signin

import (
	"errors"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/screen/widgets"
)

// ErrWatch ends the welcome of a caller who would rather watch.
var ErrWatch = errors.New("the caller wants to watch")

// AskWordToWatch asks for the gate word until it is right, or Esc. A room may be looking, so it is not shown.
func AskWordToWatch(c *crt.Console, service *auth.Service, caller auth.Caller) (string, error) {
	defer widgets.Open(c, "The turnstile", help("sign in"))()
	s := &screen{c: c, auth: service, caller: caller}
	defer s.followLeague()()
	f := s.form("WATCH")
	s.advise(s.whereIsWord() + " You need no account.")
	check := func(word string) error { return service.MayWatch(caller, word) }
	word := f.Ask(crt.Prompt{Label: "Gate word", Limit: maxWord, Upper: true, Secret: true, Check: check})
	return word, f.Err()
}

// EnterFromWatching is Enter that begins at the form for joining, with the gate word that the watcher gave.
// Esc from the welcome gives ErrWatch.
func EnterFromWatching(
	c *crt.Console, service *auth.Service, caller auth.Caller, display Display, word string,
) (game.Player, error) {
	s := &screen{c: c, auth: service, caller: caller, word: word, watching: true}
	c.Unread(crt.Event{Key: 'J'})
	return s.welcome(display)
}
