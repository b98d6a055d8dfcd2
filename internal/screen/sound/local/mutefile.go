package local

import (
	"os"

	"golang.org/x/text/encoding/unicode"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
	"hhr/internal/text/textfile"
)

const (
	muteFileName = "SOUND"
	maxMuteFile  = 4096 // bytes
)

var muteFormat = keyed.Format{Format: savefile.Format{Name: "HHR SOUND", Version: 1}}

// A muteFile remembers whether the sound is off. It is never worth stopping a game for:
// one that cannot be read says nothing, and one that cannot be written stays as it is.
type muteFile struct {
	dir   string
	found bool
	muted bool
}

func muteLayout(muted *bool) func(*keyed.Codec) {
	return func(c *keyed.Codec) { c.Word("sound", "on or off", savefile.Either(muted, "on", "off")) }
}

func openMuteFile(dir string) *muteFile {
	muted, err := readMute(dir)
	return &muteFile{dir: dir, found: err == nil, muted: muted && err == nil}
}

func readMute(dir string) (muted bool, err error) {
	data, err := disk.At(dir).Read(muteFileName, maxMuteFile)
	if err != nil {
		return false, err
	}
	text, err := textfile.Decode(muteFileName, data, unicode.UTF8)
	if err != nil {
		return false, err
	}
	_, err = muteFormat.Decode(muteFileName, text, muteLayout(&muted))
	return muted, err
}

// keep writes the file if it says otherwise. It makes no folder.
func (f *muteFile) keep(muted bool) {
	if muted == f.muted {
		return
	}
	if _, err := os.Stat(f.dir); err != nil {
		return
	}
	if err := disk.At(f.dir).Replace(muteFileName, muteFormat.Encode(muteLayout(&muted))); err == nil {
		f.muted = muted
	}
}
