package builder

import (
	"errors"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/printer/port"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/session"
	"hhr/internal/store"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// A play is a session on a track.
type play struct {
	*crttest.Session
	t      *testing.T
	folder disk.Folder

	// For a session in RACES:
	office office.Client
	close  func()
}

func inBuilder(t *testing.T) *play { return openBuilder(t, new(disk.Memory), crt.Look{}) }

func openBuilder(t *testing.T, f disk.Folder, look crt.Look) *play {
	opts := Options{Folder: f, Printing: printing.New(t.TempDir(), port.Dest{})}
	run := func(c *crt.Console) error { return Run(c, opts) }
	return &play{t: t, folder: f, Session: crttest.StartWith(t, look, run)}
}

// inRaces starts at the TRACK MENU.
func inRaces(t *testing.T) *play {
	f := new(disk.Memory)
	files := must.Get(store.OpenOrCreate(f))
	o := must.Get(office.Open(files, office.Options{Seed: 1}))
	p := &play{t: t, folder: f, office: o.Client(game.Marshall)}
	p.close = func() { equal(t, "closing", errors.Join(o.Close(), files.Close()), nil) }
	t.Cleanup(p.close)
	p.Session = crttest.Start(t, func(c *crt.Console) error {
		opts := marshall.Options{OfficeItems: OfficeItems(files.KeepLiveCopy)}
		return marshall.Run(&session.Session{C: c, Office: p.office}, opts)
	})
	return p
}

// do gives commands behind the screen's back.
func (p *play) do(commands ...game.Command) {
	p.t.Helper()
	for _, command := range commands {
		if _, err := p.office.Do(command); err != nil {
			p.t.Fatalf("%T: %v", command, err)
		}
	}
}

// saved returns what is on disk.
func (p *play) saved() *game.View { return must.Get(store.Read(p.folder).Load()).View() }

func (p *play) programs() ([]engine.Program, string) {
	return must.Get(store.Read(p.folder).Load()).Query(game.Marshall).Programs()
}

func (p *play) horse(id engine.ID) engine.Horse {
	h, _ := p.saved().Register.Horse(id)
	return h
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
