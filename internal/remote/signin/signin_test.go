package signin_test

import (
	"cmp"
	"errors"
	"log/slog"
	"net/netip"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/line"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/picture"
	"hhr/internal/remote/signin"
	"hhr/internal/screen/raceview"
)

var (
	keyless = auth.Caller{From: netip.MustParsePrefix("192.0.2.1/32")}
	keyed   = auth.Caller{From: keyless.From, Key: "SHA256:amy"}
)

// A track is a service to sign in to, and what the last caller did there.
type track struct {
	baud line.Baud
	*auth.Service
	t       *testing.T
	word    string
	player  game.Player
	charset crt.Charset
	mono    bool
	console *crt.Console
	mode    picture.Mode
	quality raceview.Quality
	sound   crt.Sound
}

func (tr *track) SetCharset(cs crt.Charset)       { tr.charset = cs }
func (tr *track) SetMono(mono bool)               { tr.mono = mono }
func (tr *track) SetSilent(silent bool)           { tr.console.Silent = silent }
func (tr *track) Baud() (stated, inUse line.Baud) { return tr.baud, tr.baud }
func (tr *track) SetBaud(b line.Baud)             { tr.baud = b }
func (tr *track) SetPicture(m picture.Mode)       { tr.mode = m }
func (tr *track) SetSound(s crt.Sound)            { tr.sound = s }

func (tr *track) Picture() (picture.Mode, raceview.Quality) { return tr.mode, tr.quality }
func (tr *track) Sound() (chosen, inUse crt.Sound)          { return tr.sound, cmp.Or(tr.sound, crt.SoundBell) }

// open opens a track whose players, if it has any, have no logins.
func open(t *testing.T, players ...game.Player) *track {
	o := officetest.Open(t, must.Get(starter.Track()), office.Options{Seed: 1})
	marshall := o.Client(game.Marshall)
	for _, p := range players {
		must.Get(marshall.Do(game.Join{Player: p}))
	}
	remote := office.Ask(marshall, logins.RemotePlayers)
	known := must.Get(logins.Open(disk.At(t.TempDir()), remote, slog.New(slog.DiscardHandler)))
	service := auth.New(o, presence.NewTracker(o, 0), known, 10, slog.New(slog.DiscardHandler))
	return &track{Service: service, t: t, word: known.Gate().Word, mode: picture.Automatic}
}

func (tr *track) enter(caller auth.Caller) *crttest.Session {
	return crttest.Start(tr.t, func(c *crt.Console) (err error) {
		tr.player, err = signin.Enter(c, tr.Service, caller, tr)
		return err
	})
}

func (tr *track) settings(grant *auth.Grant) *crttest.Session {
	return crttest.Start(tr.t, func(c *crt.Console) error {
		tr.console = c
		return signin.Settings(c, grant, tr)
	})
}

func (tr *track) wantIn(s *crttest.Session, name string) {
	tr.t.Helper()
	must.Do(tr.t, s.Result())
	if tr.player.Tag != "AMY" || tr.player.Name != name {
		tr.t.Fatalf("%s, %q, got in; want AMY, %q", tr.player.Tag, tr.player.Name, name)
	}
}

func TestJoinWithAPasswordAndSignIn(t *testing.T) {
	tr := open(t)
	s := tr.enter(keyless)
	s.Type("jwrong\r")
	s.Want("that is not the gate word")
	s.Type(tr.word + "\ramy\rAmy March\rlong enough\rnot the same\r")
	s.Want("Your name       Amy March", "those two are not the same", "You have no SSH key")
	s.Type("long enough\r")
	s.Want("put AMY@ before the address")
	s.Press(crt.Enter)
	tr.wantIn(s, "Amy March")

	s = tr.enter(keyless)
	s.Type("samy\rlong enough\r")
	tr.wantIn(s, "Amy March")
}

func TestEscLeavesAFormAndThenTheTrack(t *testing.T) {
	tr := open(t)
	for _, leave := range []crt.Key{crt.Esc, 'q'} {
		s := tr.enter(keyed)
		for _, begun := range []string{"j" + tr.word + "\ramy\r", "samy\r", "c"} {
			s.Type(begun + "\x1b")
			s.Want("Join: I am new here")
		}
		s.Press(leave)
		if err := s.Result(); !errors.Is(err, crt.ErrEsc) || tr.Has("AMY") {
			t.Errorf("%v: got the error %v, and AMY joined: %t", leave, err, tr.Has("AMY"))
		}
	}
}

func TestSettingsAndACode(t *testing.T) {
	tr := open(t)
	s := tr.enter(keyed)
	s.Type("j" + tr.word + "\ramy\r\r")
	tr.wantIn(s, "AMY")
	grant := must.Get(tr.Admit(keyed, tr.player, presence.Visitor{}))
	s = tr.settings(grant)
	s.Want("1  SHA256:amy  this one", "You have no password.")
	s.Type("plong enough\rlong enough\r\r")
	s.Want("You have a password.")
	s.Type("k2\r")
	s.Want("give a number from 1 to 1")
	s.Type("1\r")
	s.WantNot("SHA256:amy")
	s.Type("dpcb")
	s.Want("Turn the bell on")
	s.Press(crt.Esc, crt.Esc)
	must.Do(t, s.Result())
	if tr.charset != crt.CP437 || !tr.mono {
		t.Errorf("the display has %v, and mono is %t", tr.charset, tr.mono)
	}

	s = tr.enter(keyed)
	s.Type("cWRONG\r")
	s.Want("SORRY")
	s.Type("\rc" + must.Get(grant.NewCode()) + "\r")
	tr.wantIn(s, "AMY")
}

func TestChoosingThePictureAndTheSound(t *testing.T) {
	amy := game.Player{Tag: "AMY", Name: "Amy March", Remote: true}
	tr := open(t, amy)
	tr.quality.Interval = time.Second / 6
	s := tr.settings(must.Get(tr.Admit(keyed, amy, presence.Visitor{})))
	s.Want("Race picture: automatic (just now, 6 pictures a second)", "Sound: automatic (the bell)")
	s.Type("rs")
	s.Want("Race picture: simple")
	s.Type("sd")
	s.Want("Sound: DECPS")
	s.Press(crt.F9)
	s.Type("t")
	s.Want("SOUND IS OFF")
	s.Press(crt.Enter, crt.Esc)
	s.Want("Sound: DECPS, turned off", "Line speed: automatic")
	s.Type("l110\r")
	s.Want("give a speed from 300 to 115200")
	s.Type("2400\r")
	s.Want("Line speed: 2400 baud")
	s.Type("l\r")
	s.Want("Line speed: automatic")
}

func TestAPlayerWhoseLoginIsLostIsToldSoAndComesBackWithACode(t *testing.T) {
	tr := open(t, game.Player{Tag: "AMY", Name: "Amy March", Remote: true})
	s := tr.enter(keyed)
	s.Want("Some logins were lost")
	s.Type("j" + tr.word + "\ramy\r")
	s.Want("the track has lost AMY's login", "one-time code")
	s.Type("\x1bsamy\rher password\r")
	s.Want("the track has lost AMY's login", "one-time code")
	s.Type("\x1bc" + must.Get(auth.Admin{Service: tr.Service}.NewCode("AMY")) + "\r")
	tr.wantIn(s, "Amy March")

	s = tr.enter(keyless)
	s.WantNot("Some logins were lost")
	s.Type("j" + tr.word + "\ramy\r")
	s.Want("the tag AMY is taken; if it is yours")
}
