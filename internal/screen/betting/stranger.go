package betting

import (
	"errors"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/signup"
	"hhr/internal/screen/widgets"
)

// fromStranger reports whether a bet's tag is nobody's, and there is still time to sign them up.
func fromStranger(s *session.Session, bet game.Bet) bool {
	v := s.View()
	return v.Phase == game.Betting && v.Race == bet.Race && ask.Stranger(s, bet.For)
}

// drawOffer shows the key that signs a stranger up, on the row for notes.
func drawOffer(c *crt.Console, tag engine.Tag) {
	c.Line(NoteRow, widgets.Note, "")
	c.Keys(1, NoteRow, ask.SignUpHint(tag)+", and take the bet")
}

// offerSignUp shows NO BET for a stranger's slip until the next key, and makes it a new player's
// slip if that key signs them up. Any other is kept for the next wait.
func (s *slip) offerSignUp(noBet News) (signed bool, err error) {
	s.OfferChatWithoutK() // the next slip may begin with one
	defer s.OfferChat()
	draw := func() {
		DrawBoard(s.Session)
		ClearBelow(s.C)
		noBet.Draw(s.C)
		s.C.Print(1, PromptRow, widgets.Head, crt.Fit(s.line, crt.Width-2))
		drawOffer(s.C, s.bet.For)
		s.Keys(RefusedKeys...)
	}
	defer s.C.Live(draw)()
	if err := noBet.flash(s.C); err != nil {
		return false, err
	}
	for {
		ev, err := s.C.Wait()
		switch {
		case err != nil:
			return false, err
		case ev.Key == crt.News:
			continue
		case ev.Key != ask.SignUpKey:
			s.C.Unread(ev)
			return false, nil
		}
		p, err := signup.Tagged(s.Session, s.bet.For)
		if errors.Is(err, crt.ErrEsc) {
			continue
		}
		s.bet.For = p.Tag
		s.line = lineOf(s.bet)
		return err == nil, err
	}
}

// strangerOf returns the tag of a kept slip, if all that it is known to lack is a player.
func (w *stackScreen) strangerOf(kept keptSlip) (engine.Tag, bool) {
	bet, err := readSlip(w.Session, kept.line, w.race)
	return bet.For, err == nil && fromStranger(w.Session, bet)
}

// stranger returns the tag that is on offer: that of the slip being mended, or else the latest.
func (w *stackScreen) stranger() (engine.Tag, bool) {
	if w.mending() {
		return w.strangerOf(w.kept[w.at])
	}
	for _, kept := range slices.Backward(w.kept) {
		if tag, ok := w.strangerOf(kept); ok {
			return tag, true
		}
	}
	return "", false
}

// signUp signs up the stranger who is on offer, if any, and takes all of their slips again.
func (w *stackScreen) signUp() error {
	tag, ok := w.stranger()
	if !ok {
		return nil
	}
	p, err := signup.Tagged(w.Session, tag)
	if err != nil {
		return crt.SkipEsc(err)
	}
	var theirs []string
	var others []keptSlip
	for _, kept := range w.kept {
		bet, err := readSlip(w.Session, kept.line, w.race)
		if err != nil || bet.For != tag {
			others = append(others, kept)
			continue
		}
		bet.For = p.Tag
		theirs = append(theirs, lineOf(bet))
	}
	w.kept = others
	for _, line := range theirs {
		err = errors.Join(err, w.takeNew(line))
	}
	return err
}
