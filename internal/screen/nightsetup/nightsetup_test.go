package nightsetup_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/office"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/session"
)

type host struct {
	*crttest.Session
	t      *testing.T
	office office.Client
}

func begin(t *testing.T, players ...game.Player) host {
	t.Helper()
	track := meettest.New(t)
	for _, p := range players {
		track.Must(game.Join{Player: p})
	}
	client := officetest.Open(t, track.State, office.Options{Seed: 1}).Client(game.Marshall)
	screen := crttest.Start(t, func(c *crt.Console) error {
		return nightsetup.Show(&session.Session{C: c, Office: client}, nightsetup.Network{})
	})
	return host{screen, t, client}
}

func (h host) paste(text string) { h.Send(crt.Event{Key: crt.Paste, Lines: text}) }

// wantNight wants the screen to have started a night with just these guests, in any order.
func (h host) wantNight(races int, names ...string) {
	h.t.Helper()
	must.Do(h.t, h.Result())
	var got []string
	for _, guest := range office.Ask(h.office, game.Query.Leaderboard) {
		got = append(got, guest.Name)
	}
	slices.Sort(got)
	slices.Sort(names)
	if card := h.office.View().Card; len(card) != races || !slices.Equal(got, names) {
		h.t.Errorf("the night has %d races and %q, want %d and %q", len(card), got, races, names)
	}
}

func numbered(from, to int) (names []string) {
	for i := from; i <= to; i++ {
		names = append(names, fmt.Sprint("Guest ", i))
	}
	return names
}

func TestEnterTakesTheUsualNight(t *testing.T) {
	h := begin(t)
	h.Type("\r")
	h.Want("A race night needs a guest")
	h.Type("Amy Lane\rBob, Cy\r")
	h.paste("Di\nEd , Twenty Letters Longg,")
	h.Golden("six-guests")
	h.Type("\r\r\r")
	h.wantNight(night.UsualRaces, "Amy Lane", "Bob", "Cy", "Di", "Ed", "Twenty Letters Longg")
	if h.office.View().Night.Chips {
		t.Error("the usual night is played with chips")
	}
}

func TestLengthAndChips(t *testing.T) {
	h := begin(t)
	h.Type("Amy\r\r4\r\x1b")
	h.Want("► 4 races")
	h.ClickOn("10 races")
	h.Press(crt.Right, crt.Left, crt.Enter, crt.Down, crt.Enter)
	h.Want("Hand each guest at the table $10,000.", "x $1,000")
	h.Type("\r")
	h.wantNight(8, "Amy")
	if !h.office.View().Night.Chips {
		t.Error("the night is not played with chips")
	}
}

func TestANameThatWillNotDoIsKeptToBeMended(t *testing.T) {
	h := begin(t)
	h.Type("Bartholomew Fotheringay\rAmy\r")
	h.Want("at most 20 characters, and this has 23", "AMY")
	h.paste("??")
	h.Type("\r")
	h.Want("Name: Bartholomew Fotheringay")
	h.Type("\b\b\b\b\b\b\b\b\b\b.\r\r")
	h.Want("A name needs a letter")
	h.Type("\b\bLi\r\r\r\r")
	h.wantNight(night.UsualRaces, "Bartholomew F.", "Amy", "Li")
}

func TestASlipIsTakenBack(t *testing.T) {
	h := begin(t)
	h.Type("Amy\rBbo\rCy\rCy\r")
	h.Want("Two are called Cy")
	h.Press(crt.Up, crt.Delete, crt.Up, crt.Enter)
	h.Type("\b\bob\r")
	h.Press(crt.Up)
	h.Type("Di\r\r\r\r")
	h.wantNight(night.UsualRaces, "Amy", "Bob", "Cy", "Di")
}

func TestThoseAtTheTrackAreFilledIn(t *testing.T) {
	h := begin(t, game.Player{Tag: "JH", Name: "Jo Hill", Chips: true}, game.Player{Tag: "BO", Name: "Bo", Chips: true},
		game.Player{Tag: "FAR", Name: "Far Away", Remote: true})
	h.Want("JH    Jo Hill", "Far Away", "3 guests (1 by phone or SSH)", "► Chips")
	h.Type("jo hill\r")
	h.Want("jo hill is on the list already")
	h.Press(crt.Up, crt.Up, crt.Delete, crt.Esc)
	h.Type("\r\ra\r")
	h.wantNight(night.UsualRaces, "Jo Hill", "Far Away")
}

func TestManyGuests(t *testing.T) {
	h := begin(t)
	h.paste(strings.Join(numbered(1, 40), ","))
	h.Want("Guest 1 ", "Guest 40", "40 guests, in 10 teams")
	h.paste(strings.Join(numbered(41, 130), ","))
	h.Want("A paste stops at 1024 bytes", "Here are 121 to 130")
	h.paste(strings.Join(numbered(131, night.MaxGuests+2), ","))
	h.Want("A night holds 200 guests. Left out: 2, from Guest 201 on.")
	h.Press(crt.Up, crt.PgUp)
	h.Want("►", "Guest 160", "Here are 121 to 160")
	h.Type("\x1b\r\r\r")
	h.wantNight(night.UsualRaces, numbered(1, night.MaxGuests)...)
}

func TestEscAsksBeforeItLosesNames(t *testing.T) {
	h := begin(t)
	h.Type("Amy\rBo\x1b\x1b")
	h.Want("its list of 1 name?")
	h.Type("n")
	h.Want("AMY")
	h.Type("\x1by")
	if err := h.Result(); !errors.Is(err, crt.ErrEsc) || h.office.View().Players != 0 {
		t.Errorf("it returned %v, with %d players signed up", err, h.office.View().Players)
	}
}

func TestTheOfferOfAnotherTrack(t *testing.T) {
	for _, tt := range []struct {
		other      nightsetup.OtherTrack
		says, keys string
		want       bool
	}{
		{nightsetup.OtherTrack{Command: "races"}, "Back to the night:   races --night", "\r", true},
		{nightsetup.OtherTrack{Folder: "hhr-night"}, "hhr-night", "\x1b", false},
		{nightsetup.OtherTrack{UnderWay: true}, "", "", true},
		{nightsetup.OtherTrack{CutsOff: true}, "WILL BE CUT OFF", "\ry", true},
		{nightsetup.OtherTrack{CutsOff: true, UnderWay: true}, "WILL BE CUT OFF", "\rn", false},
		{nightsetup.OtherTrack{Trouble: errors.New("STATE:3: damaged")}, "STATE:3: damaged", "\r", false},
	} {
		var going bool
		s := crttest.Start(t, func(c *crt.Console) (err error) {
			going, err = tt.other.Offer(c)
			return err
		})
		s.Want(tt.says)
		s.Type(tt.keys)
		if err := s.Result(); err != nil || going != tt.want {
			t.Errorf("%+v gave %v, %v", tt.other, going, err)
		}
	}
}
