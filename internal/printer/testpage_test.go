package printer

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

var serialPort = port.Dest{Kind: port.Device, Name: "/dev/ttyS0"}

func TestTheTestPageEndsOnTheLastLineOfAnyForm(t *testing.T) {
	for form := ShortestForm; form <= LongestForm; form++ {
		for _, s := range []Settings{{}, {NoPictures: true}, {Format: Text}, {Dest: serialPort}} {
			s.Form = form
			doc := TestPage(s)
			typed, printed := doc.Pages(form.PageLines()), layOut(doc, s)
			last := typed[len(typed)-1]
			if len(last) != form.PageLines() || !strings.Contains(last[len(last)-1].String(), "The last line") {
				t.Errorf("%+v: the last sheet has %d lines, and ends %q", s, len(last), last[len(last)-1])
			}
			explains := func(l paper.Line) bool { return strings.Contains(l.String(), "FORM LENGTH") }
			if !slices.ContainsFunc(last, explains) {
				t.Errorf("%+v: the last line is not on the sheet that explains it", s)
			}
			if len(printed) != len(typed) || form >= Form11 && len(printed) != 1 {
				t.Errorf("%+v: %d sheets as type, and %d as printed", s, len(typed), len(printed))
			}
		}
	}
}

func TestTheTestPictureHasTheBytesThatALinkMayChange(t *testing.T) {
	columns := testPicture().Lines()[1].Band.Columns
	job := must.Get(Render(TestPage(Settings{}), Settings{})).Bytes
	specks := columns[boxMargin+4*boxWidth:][:boxWidth]
	if !bytes.Contains(job, specks) {
		t.Fatalf("% X is not sent as it is", specks)
	}
	for _, b := range []byte("\x00\n\r\x11\x13\x1a\x1b\xff") {
		if !slices.Contains(specks, b) {
			t.Errorf("there is no column %02X", b)
		}
	}
}

func TestTheTestPageSaysWhyItHasNoPicture(t *testing.T) {
	for why, s := range map[string]Settings{
		"set Pictures to yes":      {NoPictures: true},
		"the text format has none": {Format: Text},
		"only seven bits":          {Dest: serialPort, Serial: port.Serial{Bits: port.Bits7E1}},
	} {
		doc := TestPage(s)
		if job := must.Get(Render(doc, s)).Bytes; doc.HasPictures() || !bytes.Contains(job, []byte(why)) {
			t.Errorf("%+v does not say %q:\n%s", s, why, job)
		}
	}
}

func TestTheTestPageBlamesTheSwitchesOnlyIfTheJobCannotOverruleThem(t *testing.T) {
	for _, s := range []Settings{
		{}, {Format: Text}, {Dest: port.Dest{Kind: port.Terminal}},
		{Dest: serialPort, Serial: port.Serial{Bits: port.Bits7E1}},
	} {
		job := must.Get(Render(TestPage(s), s)).Bytes
		chosen, blamed := bytes.Contains(job, []byte("\x1bR\x00")), bytes.Contains(job, []byte("USA"))
		if chosen == blamed {
			t.Errorf("%+v: the USA set is chosen: %v; the switches are blamed: %v", s, chosen, blamed)
		}
	}
}
