package races

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/spf13/pflag"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/screen/printing"
	"hhr/internal/store"
)

// A party is a track in a folder, whose phones are served on loopback if they are asked for.
type party struct {
	*track
	*crttest.Session
	t     *testing.T
	close func()
}

func openParty(t *testing.T, dir string) *party {
	l := &launch{phonesAt: "127.0.0.1:0", serving: serving{perAddress: 64, joins: 30}}
	l.dir, l.night = dir, true
	l.Stderr, l.Flags = io.Discard, new(pflag.FlagSet)
	k := &track{launch: l, store: must.Get(store.OpenOrCreate(disk.At(dir))), printing: printing.New(dir, l.dest)}
	k.diary = newDiary(k.store)
	k.office = must.Get(office.Open(k.store, office.Options{Seed: 1}))
	k.people = presence.NewTracker(k.office, 0)
	p := &party{track: k, t: t}
	p.close = sync.OnceFunc(func() {
		if p.Session != nil && !p.Ended() {
			p.Hangup()
		}
		must.Do(t, errors.Join(k.closeServer(), k.office.Close(), k.closeLog(), k.store.Close()))
	})
	t.Cleanup(p.close)
	return p
}

func startParty(t *testing.T, dir string) *party {
	p := openParty(t, dir)
	p.Session = crttest.Start(t, p.console)
	return p
}

// join signs a guest up, as the phone page does, and leaves their phone awake.
func (p *party) join(name string) *auth.Grant {
	gate, caller := p.server.Gatehouse, auth.Caller{Key: "phone:" + name}
	guest := must.Get(gate.Join(caller, auth.Form{Word: gate.Gate().Word, Tag: name, Name: name}))
	return must.Get(gate.Admit(caller, guest, presence.Visitor{Phone: true, Screen: true}))
}

func (p *party) await(done func(*game.View) bool) *game.View {
	return must.Get(p.office.Client(game.Marshall).Await(p.t.Context(), done))
}

func (p *party) wantPage() {
	p.t.Helper()
	reply := must.Get(http.Get("http://" + p.server.Gatehouse.PhoneAddress()))
	must.Do(p.t, reply.Body.Close())
	if reply.Header.Get("Content-Security-Policy") == "" {
		p.t.Errorf("this is not the phone page: %v", reply)
	}
}

func TestNothingListensUnlessAsked(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("\r")
	p.Want("QUESTION 2 of 4", "► No")
	p.Type("\r")
	p.Want("QUESTION 1 of 4", "A race night needs a guest")
	p.Type("Amy\r\r\r\r\r")
	p.Want("TONIGHT'S STABLES")
	p.Press(crt.Esc)
	p.Want("LEADER BOARD", "F6 Phones")
	p.Press(crt.F6)
	p.Want("Start that now?")
	p.Type("n")
	if p.server != nil {
		t.Fatal("the track is served")
	}
	p.Press(crt.F6, 'y')
	p.Want("Scan the code", "JOINED: 0 of 1 guest")
	p.wantPage()
	if saved := p.office.View().Night.Phones; saved != p.server.Gatehouse.PhoneAddress() {
		t.Errorf("the night has its phones at %q", saved)
	}
}

func TestANightServesItsPhonesAgain(t *testing.T) {
	dir := t.TempDir()
	p := startParty(t, dir)
	p.Type("\ry\r\r\r")
	p.Want("NOBODY HAS JOINED YET", "No phone can reach that address")
	p.Type("\r")
	p.Want("NOBODY HAS JOINED YET")
	p.join("Amy")
	p.Until("JOINED: 1 of 1 guest")
	address := p.server.Gatehouse.PhoneAddress()
	p.close()
	if _, err := os.Stat(filepath.Join(dir, "HOST.KEY")); err == nil {
		t.Error("a host key was made")
	}

	p = startParty(t, dir)
	p.Want("WELCOME BACK", "Phones are served again, as before")
	p.Type("m")
	p.Want("Phones    "+address, "F6 Phones")
	p.WantNot("ssh", "Host key")
	p.wantPage()
	p.close()

	taken := must.Get(net.Listen("tcp", address))
	defer func() { must.Do(t, taken.Close()) }()
	p = startParty(t, dir)
	p.Want("their port was taken")
	p.wantPage()
}

func TestLastTimesPhoneGuestsAreOnTheList(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("\ry\r\r\r")
	p.join("Amy")
	p.join("Bob")
	p.Press(crt.Enter, crt.Esc, 'x', 'y')
	for range 9 {
		if !p.Has("TRACK MENU") {
			p.Press(crt.Esc)
		}
	}
	p.Type("*amy\r")
	p.Want("QUESTION 1 of 3", "amy is on the list already", "2 guests (2 by phone or SSH)")
	p.Press(crt.Up, crt.Delete, crt.Esc)
	p.Type("\r\r\r")
	p.Want("JOINED: 1 of 1 guest", "Amy")
}

func TestSixPhonesLeaveTheMarshallFiveKeysARace(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("\ry\r\r\r")
	phones := map[engine.Tag]*auth.Grant{}
	for _, name := range []string{"Amy", "Bob", "Cy", "Di", "Ed", "Flo"} {
		grant := p.join(name)
		phones[grant.Visit.Tag] = grant
	}
	p.Press(crt.Enter, crt.Esc)
	for i, jockeys := range []crt.Key{crt.Enter, 'y'} {
		keys := 0
		press := func(at string, key crt.Key) {
			t.Helper()
			p.Until(at)
			p.Press(key)
			keys++
		}
		press(fmt.Sprint("Enter Race ", i+1), crt.Enter)
		press("Jockey?", jockeys)
		p.await(func(v *game.View) bool { return v.Field.LineUp })
		p.Until("0/6 bet or ready")
		for tag, phone := range phones {
			if tag != "FLO" { // with no wait for scratches
				bet := must.Get(tote.ParseBet("W", "100", "1"))
				must.Get(phone.Client.Do(game.Bet{For: tag, Bet: bet}))
			}
		}
		p.Until("Yet to bet: FLO.")
		phones["FLO"].Visit.Ready()
		p.Until("6/6 bet or ready")
		phones["FLO"].Visit.SetScreen(false) // her phone sleeps, and must hold nobody up
		press("EVERYONE HAS BET OR IS READY", 'r')
		rides := make(chan int, 1)
		go func() { rides <- p.ride(i+1, "FLO") }()
		press("W Winning tickets", crt.Enter)
		press("WINNER'S CIRCLE", crt.Enter)
		p.Until(fmt.Sprint("Enter Race ", i+2))
		if rode := <-rides > 0; keys > 5 || rode != (jockeys == 'y') {
			t.Errorf("race %d took %d keys; ridden: %v", i+1, keys, rode)
		}
	}
}

// ride answers for every rider but one until a race is over, and counts the answers.
func (p *party) ride(number int, asleep engine.Tag) (rides int) {
	news, cancel := p.office.Subscribe()
	defer cancel()
	for v := p.office.View(); v.Race == number; v = p.office.View() {
		for _, ask := range v.Field.Asks {
			rider := v.Field.Starters[ask.Post-1].Rider.Tag
			if rider == asleep {
				continue
			}
			ride := game.Ride{Post: ask.Post, Move: len(v.Field.Frames) - 1, Tactic: race.Leave}
			if _, err := p.office.Client(game.As(rider)).Do(ride); err == nil {
				rides++
			}
		}
		select {
		case <-news:
		case <-p.t.Context().Done():
			return rides
		}
	}
	return rides
}

func TestTheMarshallTypesForAFlatPhone(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("\ry\r\r\r")
	p.join("Amy")
	p.Type("\r\r\r")
	p.await(func(v *game.View) bool { return v.Field.LineUp })
	p.Press(crt.F6)
	p.Want("Scan the code")
	p.Press(crt.Esc)
	p.Type("amy 100 w 1\r")
	p.Want("Ticket 1:", "1/1 bet or ready")
}

func TestAnUnattendedTrackSaysWhereThePageIs(t *testing.T) {
	t.Setenv("LC_ALL", "en_GB.UTF-8")
	p := openParty(t, t.TempDir())
	p.web, p.unattended = "127.0.0.1:0", true
	must.Do(t, p.openServer())
	for _, terminal := range []bool{false, true} {
		var out strings.Builder
		must.Do(t, p.announce(&out, terminal))
		has := func(text string) bool { return strings.Contains(out.String(), text) }
		gate := p.server.Gatehouse
		if !has("http://"+gate.PhoneAddress()) || has("ssh") || has(gate.Word()) != terminal || has("▀") != terminal {
			t.Errorf("on a terminal: %v; it said:\n%s", terminal, &out)
		}
	}
}

func TestANightThatNobodyJoinedCanBeEnded(t *testing.T) {
	p := startParty(t, t.TempDir())
	p.Type("\ry\r\r\r\x1bmxy")
	if p.office.View().Night != nil {
		t.Errorf("the night goes on:\n%s", p.Text())
	}
	p.Want("THE NIGHT IS OVER", "Nobody was placed.")
}
