package port

import (
	"errors"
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
