package paper_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/text/paper"
)

// outline gives each page as a letter a line: the first of its text, _ for none, or # for a band.
func outline(pages []paper.Page) []string {
	out := make([]string, len(pages))
	for i, page := range pages {
		for _, l := range page {
			if l.Band != nil {
				out[i] += "#"
			} else {
				out[i] += (l.String() + "_")[:1]
			}
		}
	}
	return out
}

func TestPicturesReplaceTheirStandIns(t *testing.T) {
	d := &paper.Doc{Bare: true}
	d.Text("a")
	draws := 0
	d.Illustrate(func(d *paper.Doc, _ int) {
		draws++
		d.Keep(paper.NewPicture(paper.Fine, 9).Lines()...)
	}, func(d *paper.Doc) { d.Text("x\ny\nz") })
	d.Text("b")
	if got := outline(d.Pages(0))[0]; got != "axyzb" || len(d.Rows()) != 5 || draws != 0 || !d.HasPictures() {
		t.Errorf("as type it is %q, after %d drawings", got, draws)
	}
	if got := outline(d.Drawn(60).Pages(0))[0]; got != "a##b" {
		t.Errorf("drawn, it is %q", got)
	}
}

func TestAPageLeavesRoomFor24Pins(t *testing.T) {
	d := &paper.Doc{Bare: true}
	d.Illustrate(func(d *paper.Doc, pageRows int) {
		d.Keep(paper.NewPicture(paper.Fine, pageRows+1).Lines()...)
	}, nil)
	// Four lines are two thirds of an inch: six bands on 9 pins, but five on 24.
	if diff := cmp.Diff([]string{"#####", "#"}, outline(d.Drawn(4).Pages(4))); diff != "" {
		t.Error(diff)
	}
}

func TestMastheadReplacesTheFirstTitle(t *testing.T) {
	d := &paper.Doc{Title: "T"}
	d.Illustrate(func(d *paper.Doc, _ int) { d.Masthead(paper.NewPicture(paper.Fine, 8)) }, nil)
	d.Text("a")
	d.Break()
	d.Text("b")
	if diff := cmp.Diff([]string{"#a", "T_b"}, outline(d.Drawn(60).Pages(60))); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"T_a", "T_b"}, outline(d.Pages(60))); diff != "" {
		t.Error(diff)
	}
}

func TestDotsOutsideAPictureAreDropped(t *testing.T) {
	p := paper.NewPicture(paper.Coarse, 8)
	for _, dot := range [][2]int{{-1, 0}, {0, -1}, {480, 0}, {0, 8}} {
		p.Set(dot[0], dot[1], true)
		if p.At(dot[0], dot[1]) {
			t.Errorf("the dot at %v was kept", dot)
		}
	}
}
