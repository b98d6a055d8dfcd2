package clubhouse

import (
	"errors"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func TestADamagedSaveIsLeftAlone(t *testing.T) {
	saves := MemoryStorage(Limits{Files: 2, Bytes: 8})
	if err := saves.Write("GAME.SAV", []byte("torn")); err != nil {
		t.Fatal(err)
	}
	s := crttest.Start(t, func(c *crt.Console) error {
		e := MemoryEnv(c)
		e.Saves = saves
		autosave, err := e.OpenAutosave("GAME", func([]byte) error { return errors.New("line 1: no good") })
		if err != nil {
			return err
		}
		return errors.Join(autosave.Save([]byte("far too long")), autosave.Save([]byte("still too long")), autosave.Save([]byte("new")))
	})
	s.Want("cannot load GAME.SAV: line 1: no good", "GAME2.SAV")
	s.Press(crt.Enter)
	s.Want("NOT SAVED", "cannot save GAME2.SAV")
	s.Press(crt.Enter)
	if err := s.Result(); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"GAME.SAV": "torn", "GAME2.SAV": "new"} {
		if got, err := saves.Read(name); err != nil || string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func TestASecondWindowWipesOutNoMoves(t *testing.T) {
	e := MemoryEnv(nil)
	open := func() *Autosave {
		autosave, err := e.OpenAutosave("GAME", func([]byte) error { return nil })
		must(t, err)
		return autosave
	}
	first, second := open(), open()
	must(t, first.Save([]byte("one move")))
	must(t, first.Save([]byte("two moves")))
	for _, err := range []error{second.Save([]byte("stale")), second.Clear()} {
		if !errors.Is(err, ErrConflict) {
			t.Errorf("the second window got %v", err)
		}
	}
	if got, err := e.Saves.Read("GAME.SAV"); err != nil || string(got) != "two moves" {
		t.Errorf("the save holds %q, %v", got, err)
	}
	must(t, open().Clear())
}
