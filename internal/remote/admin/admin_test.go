package admin_test

import (
	"log/slog"
	"net/netip"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/admin"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/screen/wiring"
)

// start shows the screen of a track to which AMY is connected.
func start(t *testing.T) (*crttest.Session, *admin.Panel) { return startIn(t, new(disk.Memory)) }

func startIn(t *testing.T, folder *disk.Memory) (*crttest.Session, *admin.Panel) {
	return startOn(t, officetest.OpenIn(t, folder, meettest.New(t).State, office.Options{Mode: game.Mode{Open: true}}))
}

func startOn(t *testing.T, o *office.Office) (*crttest.Session, *admin.Panel) {
	known := must.Get(logins.Open(disk.At(t.TempDir()), nil, slog.New(slog.DiscardHandler)))
	service := auth.New(o, presence.NewTracker(o, 0), known, auth.DefaultJoins, slog.New(slog.DiscardHandler))
	caller := auth.Caller{From: netip.MustParsePrefix("192.0.2.7/32"), Key: "SHA256:amy"}
	amy := must.Get(service.Join(caller, auth.Form{Tag: "AMY", Name: "Amy Lane"}))
	must.Get(service.Admit(caller, amy, presence.Visitor{Screen: true}))

	panel := &admin.Panel{Admin: auth.Admin{Service: service}, Command: "ssh track"}
	track := &wiring.Track{Office: o, Admin: panel}
	return crttest.Start(t, track.RemoteAdmin), panel
}

func TestMutingThePlayerUnderTheBar(t *testing.T) {
	s, panel := start(t)
	s.Want("1 connected, 0 ready", "►AMY   Amy Lane                                   192.0.2.7")
	s.Type("m\r")
	s.Want("►AMY   Amy Lane                   muted           192.0.2.7")
	if !panel.Muted("AMY") {
		t.Error("AMY is not muted")
	}
}

func TestABanAndItsLifting(t *testing.T) {
	s, _ := start(t)
	s.Type("b\r")
	s.Want("BAN AMY", "AMY is connected from 192.0.2.7")
	s.Type("n")
	s.Want("AMY is banned.")
	s.Type("u")
	s.Want("Banned: AMY")
	s.Press(crt.Enter)
	s.Want("AMY may come back.")
	s.Type("u")
	s.Want("Nobody is banned.")
}

func TestARefusedTagCanBeCorrected(t *testing.T) {
	s, _ := start(t)
	s.Type("ozed\r")
	s.Want("no player has the tag ZED")
	s.Press(crt.Ctrl('U'))
	s.Type("amy\r")
	s.Want("A CODE FOR AMY", "AMY types ssh track")
}

func TestTheMarshallTalksAndLeaves(t *testing.T) {
	s, _ := start(t)
	s.Type("kPost time soon\r")
	s.Want(": Post time soon", "M Mute")
	s.Press(crt.Esc)
	must.Do(t, s.Result())
}

func TestAStoppedTrackIsShown(t *testing.T) {
	folder := new(disk.Memory)
	s, panel := startIn(t, folder)
	officetest.FillDisk(t, folder, panel.Office.Client(game.Marshall))
	s.Until("The track is stopped: its disk is full.")
}

func TestTheTrackMenuShowsTheChat(t *testing.T) {
	_, panel := start(t)
	s := trackMenu(t, panel)
	s.Type("kQuiet, please\r")
	s.Want("TRACK MENU", ": Quiet, please ═", "K Talk")
}

func TestTheMarshallIsToldOfTheWaitForScratches(t *testing.T) {
	_, panel := start(t)
	s := trackMenu(t, panel)
	marshall := panel.Office.Client(game.Marshall)
	horse := office.Ask(marshall, func(q game.Query) engine.Register { return q.ForSale(1) })[0]
	horse.Owner = "AMY"
	must.Get(marshall.Do(game.SetHorses{Horses: []engine.Horse{horse}}))
	must.Get(marshall.Do(game.CloseEntries{Horses: []engine.ID{horse.ID}, RoundOut: true}))
	must.Get(marshall.Do(game.OpenBetting{}))
	s.Type("s")
	s.Want("Owners may still scratch. The windows open in")
	s.Type("w 2 1\r\t\x1b")
	s.Want("The windows are open.")
}

func TestKIsChatOrATagAtTheTote(t *testing.T) {
	_, panel := start(t)
	marshall := panel.Office.Client(game.Marshall)
	must.Get(marshall.Do(game.Join{Player: game.Player{Tag: "KIM", Name: "Kim"}}))
	s := trackMenu(t, panel)
	s.Type("n\rnkim w 10 4\rkis that all?\r")
	s.Want("Ticket 1: $10 Win 4 for KIM.", ": is that all?")
}

func trackMenu(t *testing.T, panel *admin.Panel) *crttest.Session {
	track := &wiring.Track{Office: panel.Office, Admin: panel}
	return crttest.Start(t, func(c *crt.Console) error { return track.RemoteMarshall(c, nil) })
}
