package races

import (
	"net"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func (p *party) lineUp() {
	p.await(func(v *game.View) bool { return v.Field.LineUp })
}

// visitPhones goes from a screen to the phones', and back.
func (p *party) visitPhones(from string) {
	p.t.Helper()
	p.Until(from)
	p.Press(crt.F6)
	p.Want("Scan the code")
	p.Press(crt.Esc)
	p.Want(from)
}

func TestF6WorksOnEveryScreenOfANight(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("Amy\rBo\r\ry\r")
	p.Until("QUESTION 3")
	p.visitPhones("QUESTION 3")
	p.Type("\r\r\r")
	marshall := p.office.Client(game.Marshall)
	p.visitPhones("TONIGHT'S STABLES")
	for way, title := range map[game.Sharing]string{game.Drafting: "THE DRAFT", game.Selling: "THE SALE"} {
		p.Press(crt.Esc)
		must.Get(marshall.Do(game.Reshare{By: way}))
		p.Type("s")
		p.visitPhones(title)
		must.Get(marshall.Do(game.DealTheRest{}))
		p.Until("TONIGHT'S STABLES")
		p.Advance(time.Minute) // keys are dropped for a moment after a prompt has gone
	}
	p.Type("\r")
	p.visitPhones("Jockey?")
	p.Type("\r")
	p.lineUp()
	p.Type("amy 10")
	p.visitPhones("10")
	p.Type("0 w 1\r")
	p.Want("Ticket 1:", "$100")
	must.Get(marshall.Do(game.SetPace{Pace: p.office.View().Tempo.Next()})) // or it would be over at once
	must.Get(marshall.Do(game.Off{}))
	p.Press(crt.News, crt.F6)
	if !p.office.View().Paused {
		t.Errorf("the race goes on unseen, in phase %v:\n%s", p.office.View().Phase, p.Text())
	}
	p.Press(crt.Esc)
	for p.office.View().Phase == game.Running {
		must.Get(marshall.Do(game.Hurry{}))
	}
	p.visitPhones("W Winning tickets")
	p.Type("\r")
	p.visitPhones("WINNER'S CIRCLE")
}

func TestOnlyTheGuestsWhoAskAreStoppedFor(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("Cy\r\ry\r\r\r")
	amy, bo := p.join("Amy"), p.join("Bo")
	p.Type("\r\r")
	p.Want("Jockey? (y/N)")
	for _, s := range p.office.View().Field.Starters {
		if s.Rider.Tag == "BO" {
			s.Rider.Rides = true
			must.Get(bo.Client.Do(game.Amend{Player: s.Rider}))
		}
	}
	p.Until("Bo asks to ride. Let the owners ride? (Y/n)")
	p.Type("\r")
	p.lineUp()
	marshall := p.office.Client(game.Marshall)
	must.Get(marshall.Do(game.Off{}))
	f := p.office.View().Field
	for _, s := range f.Starters {
		rides := s.Rider.Tag == "BO" || s.Rider.Tag == "CY"
		if f.Reins.Has(s.Post) != rides {
			t.Errorf("%q has the reins: %v", s.Rider.Tag, !rides)
		}
		if s.Rider.Tag == "AMY" {
			must.Get(amy.Client.Do(game.Reins{Post: s.Post, Take: true}))
		}
	}
}

func TestPhonesThatAreTurnedOffStayOff(t *testing.T) {
	dir := t.TempDir()
	p := startParty(t, dir)
	p.Type("\ry\r\r\r")
	p.join("Amy")
	address := p.server.Gatehouse.PhoneAddress()
	p.Type("on")
	p.wantPage()
	p.Type("\r\r\r")
	p.lineUp()
	p.Type("x")
	p.Until("Phones    " + address)
	p.Press(crt.F6, 'o', 'y')
	p.Want("PARI-MUTUAL MENU")
	p.WantNot("F6")
	must.Do(t, must.Get(net.Listen("tcp", address)).Close())
	p.Type("amy 100 w 1\r")
	p.Want("Ticket 1:")
	p.close()

	p = startParty(t, dir)
	p.Want("WELCOME BACK")
	if p.server != nil {
		t.Error("the track is served")
	}
}

func TestPhonesTurnedOffInTheSetUpCanComeBack(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("Amy\r\ry\r")
	p.Press(crt.F6, 'o', 'y')
	p.Type("\r\r")
	p.Want("TONIGHT'S STABLES")
	if saved := p.office.View().Night.Phones; saved != "" {
		t.Errorf("the night has its phones at %q", saved)
	}
	p.Press(crt.Esc, crt.F6, 'y')
	p.wantPage()
}

func TestQQuitsAtTheLeaderBoard(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("Amy\r\r\r\r\r\x1b")
	p.Want("LEADER BOARD")
	p.Type("q")
	must.Do(t, p.Result())
}
