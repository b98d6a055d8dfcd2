package printing

import (
	"context"
	"errors"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
)

func wantSaved(t *testing.T, service *Service, want printer.Settings) {
	t.Helper()
	if got, err := printer.Load(service.dir); got != want || err != nil {
		t.Errorf("saved %+v, %v; want %+v", got, err, want)
	}
}

func TestEverySettingHasAKeyOfItsOwn(t *testing.T) {
	taken := map[rune]bool{typeFormKey: true, testKey: true}
	for _, f := range printer.Fields {
		if taken[f.Key] {
			t.Errorf("%s has the key %c, which is taken", f.Name, f.Key)
		}
		taken[f.Key] = true
	}
}

func TestAFormIsTypedOrSteppedThrough(t *testing.T) {
	service := New(t.TempDir(), port.Dest{})
	s := crttest.Start(t, service.Setup)
	s.Type("a40\r")
	s.Want("a form is from 3.5 in")
	s.Type("\x1ba5½\rp")
	s.Want("5.5 in")
	wantSaved(t, service, printer.Settings{Form: must.Get(printer.ParseForm("5.5")), NoPictures: true})
	s.Type("plll")
	wantSaved(t, service, printer.Settings{Form: printer.FormA4})
}

func TestASerialPortIsAskedForWithItsLine(t *testing.T) {
	service := newOn(t, "linux")
	s := crttest.Start(t, service.Setup)
	s.WantNot("Baud")
	s.Type("dsLPT1\r")
	s.Want("not a serial port")
	s.Type("\x1bs/dev/ttyS0\r1234\r")
	s.Want("not a serial printer's speed")
	s.Type("\x1bs/dev/ttyS0\r1200\r\r7e1\r")
	s.Want("Flow control", "but not over a link of 7 bits")
	s.Type("bo")
	wantSaved(t, service, printer.Settings{
		Dest:   port.Dest{Kind: port.Device, Name: "/dev/ttyS0"},
		Serial: port.Serial{Baud: 2400, Flow: port.FlowRTS, Bits: port.Bits7E1},
	})
}

// newOn returns a service that takes itself to be on a system with some CUPS queues.
func newOn(t *testing.T, system string, queues ...string) *Service {
	service := New(t.TempDir(), port.Dest{})
	service.system = system
	service.queues = func(context.Context) (dests []port.Dest, err error) {
		for _, name := range queues {
			dests = append(dests, port.Dest{Kind: port.CUPS, Name: name})
		}
		return dests, nil
	}
	return service
}

func TestAQueueIsPickedOrTyped(t *testing.T) {
	for want, keys := range map[string][]crt.Key{
		"fx": {crt.Enter},
		"lq": {crt.Down, crt.Enter},
		"ab": {'a', 'b', crt.Enter},
		"c":  {crt.End, crt.Enter, crt.Esc, crt.Enter, 'c', crt.Enter},
	} {
		service := newOn(t, "darwin", "fx", "lq")
		s := crttest.Start(t, service.chooseDest)
		s.Press(crt.Enter)
		s.Want("WHICH PRINT QUEUE?", "lq")
		s.Press(keys...)
		ends(t, s)
		wantSaved(t, service, printer.Settings{Dest: port.Dest{Kind: port.CUPS, Name: want}})
	}
}

func TestWithNoListOfQueuesTheNameIsAskedFor(t *testing.T) {
	service := newOn(t, "linux")
	s := crttest.Start(t, service.chooseDest)
	s.Type("c")
	s.Want("lists no print queues")
	service.queues = func(context.Context) ([]port.Dest, error) { return nil, errors.New("the spooler is down") }
	s.Type("\x1bc")
	s.Want("The spooler is down.")
	s.Type("fx\r")
	wantSaved(t, service, printer.Settings{Dest: port.Dest{Kind: port.CUPS, Name: "fx"}})
}

func TestTheDestinationsSuitTheSystem(t *testing.T) {
	for system, want := range map[string]struct{ first, serial, absent string }{
		"linux":   {"► 1  LPT1", "/dev/ttyS0", "Windows"},
		"windows": {"► C  A printer that Windows", "COM1", "CUPS"},
		"darwin":  {"► C  A printer that this Mac", "/dev/cu.", "LPT"},
	} {
		s := crttest.Start(t, newOn(t, system).chooseDest)
		s.Want(want.first)
		s.WantNot(want.absent)
		s.Type("s")
		s.Want(want.serial)
	}
}
