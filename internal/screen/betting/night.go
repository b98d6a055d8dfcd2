package betting

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// exampleStake is the amount in a race night's example of a slip.
const exampleStake = 500 * money.Dollar

// nightExample returns a slip that the session could type as it stands: a guest's bet on their own horse.
func nightExample(s *session.Session, f *game.Field) (slip string, post int) {
	posts := slices.Collect(f.Posts.Posts())
	ours := slices.IndexFunc(posts, func(post int) bool {
		rider := f.Starters[post-1].Rider
		return rider.Tag != "" && (rider.Tag == s.Me() || s.IsMarshall() && rider.AtTable())
	})
	post = 1
	if len(posts) > 0 {
		post = posts[max(ours, 0)]
	}
	slip = fmt.Sprintf("%d W %d", exampleStake/money.Dollar, post)
	if ours >= 0 && s.IsMarshall() {
		slip = fmt.Sprint(f.Starters[post-1].Rider.Tag, " ", slip)
	}
	return slip, post
}

// exampleFor returns a slip for a guest, by their tag if that begins with a letter, or else by name.
func exampleFor(s *session.Session, guest game.Player, letter string) string {
	who := string(guest.Tag)
	for word := range strings.FieldsSeq(strings.ToUpper(guest.Name)) {
		if !strings.HasPrefix(who, letter) && strings.HasPrefix(word, letter) {
			who = word
		}
	}
	post := 1
	if f := s.View().Field; f != nil {
		_, post = nightExample(s, f)
	}
	return fmt.Sprintf("%s %d W %d", who, exampleStake/money.Dollar, post)
}

// forNobody is what is wrong with a bearer ticket at a race night.
const forNobody = "counts for nobody on the leader board"

// lacksGuest reports whether a race night's bet has yet to be put down to anyone.
func lacksGuest(s *session.Session, bet game.Bet) bool { return s.View().Night != nil && bet.For == "" }

// drawHowToBet fills the line under the board's title, as far as the status at its right end leaves room.
func drawHowToBet(s *session.Session, f *game.Field, status string) {
	const y = 1
	slip, post := nightExample(s, f)
	x := s.C.Printf(1, y, widgets.Note, "For %v on No. %d to Win, type ", exampleStake, post)
	x = s.C.Print(x, y, widgets.Head, slip)
	s.C.Print(x, y, widgets.Note, " and Enter.")
	if f.Double && status == "" {
		s.C.Right(crt.Width-1, y, widgets.Plain, "D: the Daily Double")
	}
}

// describeNightSale says what was sold to a guest, and what they have left.
func describeNightSale(s *session.Session, t game.Ticket) string {
	if t.Owner == "" {
		return fmt.Sprintf("Ticket %d: %v for the bearer. COLLECT %v. It %s.", t.No, t.Bet, t.Cost, forNobody)
	}
	cash := s.Owner(t.Owner).Cash
	left := fmt.Sprintf("has %v left", cash)
	if cash < 0 { // nothing stops a guest with chips
		left = fmt.Sprintf("is %v SHORT", -cash)
	}
	text := fmt.Sprintf("Ticket %d: %v for %s.", t.No, t.Bet, t.Owner)
	switch {
	case s.Player(t.Owner).Chips:
		text += fmt.Sprintf(" COLLECT %v.", t.Cost)
	case t.Bets() > 1:
		text += fmt.Sprintf(" It costs %v.", t.Cost)
	}
	return fmt.Sprintf("%s %s %s.%s", text, t.Owner, left, aboutNamesakes(s, s.Player(t.Owner)))
}

// aboutNamesakes warns that a tag is also the name of other guests, who may have been meant.
func aboutNamesakes(s *session.Session, guest game.Player) string {
	others := office.Ask(s.Office, func(q game.Query) []game.Player { return q.Namesakes(guest) })
	if len(others) == 0 || !s.IsMarshall() {
		return ""
	}
	return fmt.Sprintf(" Not for %s.", ask.SomeTags(others))
}
