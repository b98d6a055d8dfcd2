package printer

import (
	"path/filepath"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/printer/port"
)

func TestCopiedSettingsPrintNothingIntoTheFirstTrack(t *testing.T) {
	root := t.TempDir()
	from := filepath.Join(root, "season")
	for name, tt := range map[string]struct {
		kind       port.Kind
		dest, want string
	}{
		"inside":  {port.Folder, filepath.Join(from, "PRINTS"), filepath.Join(root, "inside", "PRINTS")},
		"outside": {port.File, from + ".txt", from + ".txt"},
		"queue":   {port.CUPS, "epson", "epson"},
	} {
		to := filepath.Join(root, name)
		must.Do(t, Settings{Dest: port.Dest{Kind: tt.kind, Name: tt.dest}, PC437: true}.Save(from))
		must.Do(t, CopySettings(from, to))
		want := Settings{Dest: port.Dest{Kind: tt.kind, Name: tt.want}, PC437: true}
		if got := must.Get(Load(to)); got != want {
			t.Errorf("%s: the copy is %+v, want %+v", name, got, want)
		}
	}
}

func TestCopyingKeepsATracksOwnSettings(t *testing.T) {
	from, to := t.TempDir(), t.TempDir()
	must.Do(t, CopySettings(from, to))
	if disk.At(to).Has(settingsFile) {
		t.Error("settings were made out of none")
	}
	own := Settings{WideCarriage: true}
	must.Do(t, own.Save(to))
	must.Do(t, Settings{PC437: true}.Save(from))
	must.Do(t, CopySettings(from, to))
	if got := must.Get(Load(to)); got != own {
		t.Errorf("the track's own settings became %+v", got)
	}
}
