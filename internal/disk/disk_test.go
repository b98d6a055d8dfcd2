package disk

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"hhr/internal/text/textfile"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// Tests on a Memory say something of real folders only so long as the two behave alike.
func TestBothFoldersKeepTheContract(t *testing.T) {
	for _, f := range []Folder{At(t.TempDir()), new(Memory)} {
		release, err := f.Lock("one")
		check(t, err)
		if _, err := f.Lock("two"); !errors.As(err, new(*HeldError)) {
			t.Errorf("%T: a second lock gives %v", f, err)
		}
		check(t, f.Write("A", 0, []byte("hay and oats")), f.Write("A", 3, []byte("ride")), f.Write("D/C", 0, nil),
			f.Rename("A", "D/E/B"), f.Remove("NONE"), f.Flush(), release())

		if data, err := f.Read("D/E/B", 7); string(data) != "hayride" || f.Has("A") {
			t.Errorf("%T: read %q, %v", f, data, err)
		}
		if names, err := f.List("D"); !slices.Equal(names, []string{"C", "E/"}) {
			t.Errorf("%T: listed %v, %v", f, names, err)
		}
		if _, err := f.Read("D/E/B", 6); !errors.Is(err, textfile.ErrOverLimit) {
			t.Errorf("%T: a long file gives %v", f, err)
		}
		if _, err := f.Read("A", 1); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%T: a missing file gives %v", f, err)
		}
		if f.Write("D/C", 1, []byte("x")) == nil || f.Write("A", 1, []byte("x")) == nil {
			t.Errorf("%T: it writes beyond the end of a file", f)
		}
	}
}

func TestPowerCutLosesOnlyWhatIsNotSafe(t *testing.T) {
	m := new(Memory)
	check(t, m.Write("A", 0, []byte("safe")), m.Flush(), m.Write("B", 0, nil))
	m.SetFault(func(step, _ string) error { return map[string]error{"sync": fs.ErrInvalid}[step] })
	if m.Write("A", 4, []byte("ty")) == nil {
		t.Fatal("the sync did not fail")
	}
	seen, lost := map[string]bool{}, map[bool]bool{}
	for seed := range uint64(50) {
		cut := m.PowerCut(rand.New(rand.NewPCG(seed, 0)))
		data, err := cut.Read("A", 9)
		check(t, err)
		seen[string(data)], lost[cut.Has("B")] = true, true
	}
	if len(seen) != 3 || !seen["safe"] || !seen["safet"] || !seen["safety"] || len(lost) != 2 {
		t.Errorf("A was %v, and B there %v", seen, lost)
	}
}
