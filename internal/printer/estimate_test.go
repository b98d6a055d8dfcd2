package printer

import (
	"strings"
	"testing"
	"time"

	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

func TestEstimateCountsTypeAndPictures(t *testing.T) {
	d := &paper.Doc{Bare: true}
	d.Illustrate(func(d *paper.Doc, _ int) {
		p := paper.NewPicture(paper.Fine, 2*paper.BandRows)
		p.Set(0, 0, true)
		p.Set(959, 0, true)
		d.Keep(p.Lines()...)
	}, func(d *paper.Doc) { d.Text(strings.Repeat("x", 61*80)) })

	// One band takes a second across and half a second back. The blank one is only fed.
	got, want := Estimate(d, Settings{}), 1800*time.Millisecond
	if got.Sheets != 1 || !got.Pictures || (got.Time-want).Abs() > want/100 {
		t.Errorf("with pictures: %+v", got.Time)
	}
	typed := Cost{Sheets: 2, Time: 61 * 650 * time.Millisecond}
	if got := Estimate(d, Settings{NoPictures: true}); got != typed {
		t.Errorf("as type: %v, want %v", got.Time, typed.Time)
	}
	slow := Settings{Dest: port.Dest{Kind: port.Device, Name: "COM1"}, Serial: port.Serial{Baud: 1200}}
	if got := Estimate(d, slow); got.Time != 8*time.Second+perFeed {
		t.Errorf("at 120 bytes a second: %v", got.Time)
	}
}

func TestCostInWords(t *testing.T) {
	for cost, want := range map[Cost]string{
		{Sheets: 1, Time: 20 * time.Second}:     "1 sheet, under a minute",
		{Sheets: 16, Time: 460 * time.Second}:   "16 sheets, about 8 minutes",
		{Sheets: 800, Time: 1300 * time.Minute}: "800 sheets, about 22 hours",
	} {
		if got := cost.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
