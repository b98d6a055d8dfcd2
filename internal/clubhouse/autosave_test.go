package clubhouse

import (
	"errors"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
)

func TestADamagedSaveIsLeftAlone(t *testing.T) {
	saves := MemoryStorage(Limits{Files: 2, Bytes: 8})
	must.Do(t, saves.Write("GAME.SAV", []byte("torn")))
	s := crttest.Start(t, func(c *crt.Console) error {
		e := MemoryEnv(c)
		e.Saves = saves
		refuse := func([]byte) (*darts, error) { return nil, errors.New("line 1: no good") }
		autosave, _, err := OpenAutosave(e, "GAME", refuse)
		if err != nil {
			return err
		}
		save := func(text string) error { return autosave.Save([]byte(text)) }
		return errors.Join(save("far too long"), save("still too long"), save("new"))
	})
	s.Want("cannot load GAME.SAV: line 1: no good", "GAME2.SAV")
	s.Press(crt.Enter)
	s.Want("NOT SAVED", "cannot save GAME2.SAV")
	s.Press(crt.Enter)
	must.Do(t, s.Result())
	for name, want := range map[string]string{"GAME.SAV": "torn", "GAME2.SAV": "new"} {
		if got, err := saves.Read(name); err != nil || string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func TestASecondWindowWipesOutNoMoves(t *testing.T) {
	e := MemoryEnv(nil)
	open := func() *Autosave {
		autosave, _, err := OpenAutosave(e, "GAME", func([]byte) (*darts, error) { return new(darts), nil })
		must.Do(t, err)
		return autosave
	}
	first, second := open(), open()
	must.Do(t, first.Save([]byte("one move")))
	must.Do(t, first.Save([]byte("two moves")))
	for _, err := range []error{second.Save([]byte("stale")), second.Clear()} {
		if !errors.Is(err, ErrConflict) {
			t.Errorf("the second window got %v", err)
		}
	}
	if got, err := e.Saves.Read("GAME.SAV"); err != nil || string(got) != "two moves" {
		t.Errorf("the save holds %q, %v", got, err)
	}
	must.Do(t, open().Clear())
}
