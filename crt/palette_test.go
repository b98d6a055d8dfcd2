package crt

import "testing"

func TestATerminalsNameGivesItsColours(t *testing.T) {
	for term, want := range map[string]depth{
		"xterm": depth256, "PuTTY": depth256, "putty-256color": depth256, "xterm-direct": depthRGB,
		"xterm-16color": depth16, "rxvt": depth16, "linux": depth8, "ansi": depth8, "putty-m": depthMono,
	} {
		if got := depthOf(term); got != want {
			t.Errorf("%s has depth %d, want %d", term, got, want)
		}
	}
}

func TestBlackIsNeverWrittenOnADarkenedBackground(t *testing.T) {
	for _, bg := range []Attr{LightBlue, LightRed, LightMagenta} {
		if got, want := depth8.pen(Black.On(bg)), depth8.pen(White.On(bg&7)); got != want {
			t.Errorf("black on %d is %+v, want %+v", bg, got, want)
		}
	}
}

func TestCP437IsSentOneByteACellAndNoControl(t *testing.T) {
	for code, sent := range glyphs[CP437] {
		if len(sent) != 1 || sent[0] < ' ' || sent[0] == 0x7f || sent == "?" && code != '?' {
			t.Errorf("%02X is sent as %q", code, sent)
		}
	}
	if face := glyphs[CP437][1]; face != "\x94" {
		t.Errorf("a face is sent as %q, want ö", face)
	}
}
