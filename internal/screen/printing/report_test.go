package printing

import (
	"io"
	"net"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/report"
)

// serverService returns a service whose printer is a print server that takes one job, and hangs up after release.
func serverService(t *testing.T) (service *Service, release func()) {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { _ = listener.Close() })
	released := make(chan struct{})
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = conn.Close() }()
		_, _ = io.Copy(io.Discard, conn) // the job's status shows any fault
		select {
		case <-released:
		case <-t.Context().Done():
		}
	}()
	return New(t.TempDir(), port.Dest{Kind: port.TCP, Name: listener.Addr().String()}), func() { close(released) }
}

func inShop(t *testing.T, service *Service, src report.Source) *crttest.Session {
	return crttest.Start(t, func(c *crt.Console) error { return service.Menu(c, src) })
}

func TestALongJobSaysFirstWhatItTakes(t *testing.T) {
	service, release := serverService(t)
	s := inShop(t, service, report.Source{})
	s.Type("xMany happy returns\r")
	s.Want("Many happy returns", "On paper this has pictures, and takes", " sheets, about ")
	release()
	s.Type("p")
	s.Until("PRINTED")
}

func TestTheRegisterSaysWhatItTakesWithoutAsking(t *testing.T) {
	service, release := serverService(t)
	src := report.Of(meettest.Night(t, []string{"Amy"}, 4).State, game.Marshall)
	s := crttest.Start(t, func(c *crt.Console) error {
		return service.PrintReport(c, "register", src, report.Options{})
	})
	s.Until("PRINTING")
	s.Want(" sheets, about ")
	release()
	s.Until("PRINTED")
}

func TestALongJobSaysSoBeforeAPrinterIsChosen(t *testing.T) {
	s := inShop(t, New(t.TempDir(), port.Dest{}), report.Source{})
	s.Type("m")
	s.Want("On paper this takes", " sheets, about ")
}

func TestAFileTakesNoMinutes(t *testing.T) {
	s := inShop(t, New(t.TempDir(), port.Dest{Kind: port.Folder, Name: t.TempDir()}), report.Source{})
	s.Type("xHi\r")
	s.Want(picturesNote)
	s.Type("p")
	s.Until(" SAVED ")
	s.WantNot("minutes")
}

func TestLookingAtTheProgramDoesNotAnnounceIt(t *testing.T) {
	src := report.Of(meettest.Night(t, []string{"Amy"}, 4).State, game.Marshall)
	src.Announce = func() error {
		t.Error("it was announced")
		return nil
	}
	s := inShop(t, New(t.TempDir(), port.Dest{Kind: port.Device, Name: "LPT1"}), src)
	s.Type("p\r")
	s.Want("P Print")
}

func TestAReportOfOneRaceNamesItsUsualAnswer(t *testing.T) {
	for key, want := range map[string]string{"r": "all", "o": "latest", "i": "overall"} {
		s := inShop(t, New(t.TempDir(), port.Dest{}), report.Source{})
		s.Type(key)
		s.Want(crt.Fit("Race number:", 33) + want)
	}
}

func TestNoPicturesArePromisedOnAFormTooShortForThem(t *testing.T) {
	k := meettest.Night(t, []string{"Amy"}, 4)
	k.Draw(0)
	k.Run()
	src := report.Of(k.State, game.Marshall)
	service := New(t.TempDir(), port.Dest{Kind: port.Folder, Name: t.TempDir()})
	for form, want := range map[printer.Form]string{printer.Form11: picturesNote, printer.ShortestForm: ""} {
		service.saved.Form = form
		for _, name := range []string{"photo", "certificate"} {
			if got := service.paperNote(name, src, report.Options{Race: 1}); got != want {
				t.Errorf("%s on %v: got %q, want %q", name, form, got, want)
			}
		}
	}
}
