package marshall_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
)

// stopped is an office clock that never moves, so that a race goes only as fast as Space.
type stopped struct{}

func (stopped) Now() time.Time                       { return crttest.Epoch }
func (stopped) After(time.Duration) <-chan time.Time { return nil }

// A night is the Marshall's screen on a track in memory, with no printer.
type night struct {
	*crttest.Session
	t      *testing.T
	office office.Client
	folder *disk.Memory
}

func begin(t *testing.T, commands ...game.Command) night {
	t.Helper()
	options := office.Options{Seed: 1, Clock: stopped{}, Mode: game.Mode{Pace: time.Second}}
	n := night{t: t, folder: new(disk.Memory)}
	n.office = officetest.OpenIn(t, n.folder, meettest.New(t).State, options).Client(game.Marshall)
	n.do(commands...)
	n.line()
	n.Session = crttest.Start(t, n.screen)
	return n
}

func (n night) do(commands ...game.Command) {
	n.t.Helper()
	for _, c := range commands {
		if _, err := n.office.Do(c); err != nil {
			n.t.Fatalf("%T: %v", c, err)
		}
	}
}

func (n night) screen(c *crt.Console) error {
	s := &session.Session{C: c, Office: n.office, Reports: report.Live(n.office, nil)}
	return marshall.Run(s, marshall.Options{})
}

func (n night) line() {
	must.Get(n.office.Await(n.t.Context(), func(v *game.View) bool { return v.Field == nil || v.Field.LineUp }))
}

// Horse 740 is a cheap one, fit for race 1.
var owners = slices.Concat([]game.Command{
	game.Join{Player: game.Player{Tag: "JH", Name: "Jo Hill"}},
	game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Chips: true}},
}, bought(740, "AMY", 20_000))

var closeEntries = game.CloseEntries{Horses: []engine.ID{740}, RoundOut: true}

var betting = slices.Concat(owners, []game.Command{closeEntries, game.OpenBetting{}})

func TestTheToteBoardSaysWhyTheTrackIsStopped(t *testing.T) {
	n := begin(t, betting...)
	n.Press(crt.Enter)
	n.Want("The windows are open")
	officetest.FillDisk(t, n.folder, n.office)
	n.Press(crt.Up) // this rig does not listen for news, so a key redraws the board
	n.Want("The track is stopped: its disk is full.")
	n.WantNot("The windows are open")
}

func TestANewTrack(t *testing.T) {
	n := begin(t)
	n.Golden("track-menu")
	n.Type("b/man owar")
	n.Want("1 horse, by class", "Man o' War")
	n.Type("\r\r")
	n.Golden("horse-card")
	n.Type("\x1b\x1bc2000-2100\r")
	n.Until("14 horses of class 2000-2100")
}

func TestOwnersScreens(t *testing.T) {
	n := begin(t, owners...)
	n.Want("Nobody has entered race 1")
	n.Type("u/AMY\r\r")
	n.Golden("stable")
	n.Type("\r\ry")
	n.Want("CHIPS: collect $200 from AMY.")
	n.Type("\r\x1b\x1be")
	n.Golden("program")
	n.Type("\x1bs1\r")
	n.Want("above the limit of 1000")
	n.Type("\r\ry")
	n.Golden("close-entries")
	n.Type("n")
	if v := n.office.View(); v.Phase != game.Entering {
		t.Errorf("the entries are %s, though the Marshall said not yet", v.Phase)
	}
	n.Type("r740\rJH\r$30,000\r")
	n.Want("JH pays AMY $30,000.", "AMY pays the Track $1,500.")
	n.Type("y")
	n.Want("JH paid AMY $30,000.", "CHIPS: hand AMY $28,500.")
}

func TestAuctionBids(t *testing.T) {
	n := begin(t, owners[:2]...)
	n.Type("asecretariat\r$1,000\r")
	n.Want("under its value")
	n.Type("y")
	for bid, want := range map[string]string{
		"5000": "bidder's tag", "ZZ 5000": "player has the tag ZZ",
		"JH 999": "at least $1,000", "JH 2000000": "to spare",
	} {
		n.Type(bid + "\r")
		n.Want(want)
		n.Press(crt.Ctrl('U'))
	}
	n.Type("jh\ramy +500\r\r\r")
	n.Golden("auction")
	n.Type("jh\r\r\r\r")
	n.Want("JH paid the Track $1,501.")
	n.wantTunes(sound.Gavel)
}

func TestBadSlipsAreRefusedWithTheReason(t *testing.T) {
	n := begin(t, betting...)
	n.Want("WELCOME BACK")
	n.Press(crt.Enter)
	for keys, want := range map[string]string{
		"-5\r": "cannot be negative", "2.50\r": "Whole dollars", "99999999999999\r": "cannot be over",
		"1\r": "from $2", "$\r": "No amount", "\rq": "types of bet",
		"\rx3+3\r": "named twice", "\rt3+4\r": "takes 3 posts", "\rw9\r": "post 9",
		"\rxw+w\r": "Only one position", "ZZ W 2 1\r": "No player", "JH W 1000001 1\r": "to spare",
	} {
		n.Type("\r" + keys)
		n.Advance(2 * time.Second)
		n.Want("NO BET", want)
		n.Press(crt.Esc)
	}
	n.Type("\r\rw")
	n.Want("Post:")
	n.Advance(2 * time.Second)
	n.Type("\r")
	n.Want("cancelled")
	n.Type("\r$1,000\ra3\ramy\r")
	n.Golden("pari-mutual")
	if sold := n.office.View().Field.Tickets; sold != 1 {
		t.Errorf("%d tickets were sold, want 1", sold)
	}
	n.Type("s")
	n.Advance(time.Second)
	n.Want("too late to scratch")
	n.Type("\re\ry")
	n.Want("CHIPS: hand AMY $3,000.")
}

func TestASlipNeedsNoEnterFirst(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\ramy x 2 4+w\r")
	n.Want("Ticket 1: $2 Exacta 4+W for AMY.")
}

func TestAClaimNeverShows(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\rcjh 7")
	n.WantNot("jh", "JH 7")
	n.Type("\r")
	n.Want("The claim is lodged")
	n.WantNot("JH")
}

func TestARaceToThePayOff(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\r")
	for _, post := range "12345678" {
		n.Type("\rW 10 " + string(post) + "\r")
	}
	n.Type("r")
	for !n.Has("claiming slips") {
		n.Advance(time.Second)
		n.Press(crt.Space)
	}
	n.Press(crt.Enter)
	n.Golden("official")
	n.Type("w\r")
	n.Want("Hand the bearer")
	n.Type("\r\r")
	n.Want("cashed already")
	n.Type("\rc6.70\r100\r")
	n.Want("PAYS $335")
}

// No key at all may crash the game or spoil its state.
func TestRandomKeys(t *testing.T) {
	keys := []rune("\r\r\r\r\r\r\x1b\x1b  yyyyynnsseewvuaar$tmbcolfdx1122345+-*/é?")
	words := []string{"JH\r", "AMY\r", "740\r", "JH X 2 1+W\r", "99999999999\r"}
	for seed, start := range [][]game.Command{owners, owners, owners, {startNight(false)}, {startNight(true)}} {
		n, chance := begin(t, start...), rand.New(rand.NewPCG(uint64(seed), 0))
		for i := 0; i < 1500 && !n.Ended(); i++ {
			switch roll := chance.IntN(20); roll {
			case 0, 1:
				n.Type(words[chance.IntN(len(words))])
			case 2:
				n.Click(chance.IntN(crt.Width), chance.IntN(crt.Height-2))
			case 3:
				n.Press(crt.Up + crt.Key(chance.IntN(8)))
			case 4:
				n.Send(crt.Event{Key: crt.Paste, Text: "$1,000 =1+1"})
			default:
				n.Type(string(keys[chance.IntN(len(keys))]))
			}
		}
		n.Hangup()
		if err := n.Result(); err != nil && !errors.Is(err, crt.ErrHangup) {
			t.Errorf("seed %d: %v", seed, err)
		}
		if err := n.office.Trouble(); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
