package port

import (
	"errors"
	"strings"
	"testing"

	"hhr/internal/disk"
)

func TestAFolderThatRefusesIsNamedWithTheCause(t *testing.T) {
	refusal := &disk.Refusal{Path: "PRINTS", Reason: errors.New("the folder is read-only")}
	got := fileFault(Dest{File, "PRINTS/A.TXT"}, refusal).Error()
	if want := "Cannot print to PRINTS: the folder is read-only."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAdviceSuitsTheSystem(t *testing.T) {
	for _, c := range []struct{ goos, port, want string }{
		{"linux", "LPT1", "plugged in"},
		{"darwin", "LPT1", "with a driver"},
		{"darwin", "COM1", "/dev/cu."},
		{"windows", "LPT1", "the name that Windows has for it"},
		{"windows", "COM1", "plugged in"},
	} {
		if got := (&Fault{Unplugged, Dest{Device, c.port}, nil}).message(c.goos); !strings.Contains(got, c.want) {
			t.Errorf("%s on %s: got %q, want %q", c.port, c.goos, got, c.want)
		}
	}
	if got := cupsRefusal("no such queue", "darwin").Error(); !strings.Contains(got, "with a driver") {
		t.Errorf("a missing queue on macOS: %s", got)
	}
}
