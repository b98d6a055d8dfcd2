package report

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/printer"
)

func TestBannerReadsDownThePaperWithItsFeetToTheLeft(t *testing.T) {
	typed := string(render(t, build(t, "banner", Source{}, Options{Text: "L"}), printer.Text))
	// First comes the upright, right across the paper; then the foot, along its left side.
	if !regexp.MustCompile(`^\n*( {5,15}#{55,}\n){4,}( {5,15}#{5,12}\n){8,}\n*$`).MatchString(typed) {
		t.Errorf("that is no L:\n%s", typed)
	}
}

func TestBannerHasNoPageBreaks(t *testing.T) {
	d := build(t, "banner", Source{}, Options{Text: strings.Repeat("W", MaxBanner)})
	if typed := render(t, d, printer.Text); bytes.Contains(typed, []byte("\f")) {
		t.Error("the text has a form feed in it")
	}
	pages := bytes.Count(render(t, d, printer.PDF), []byte("/Type /Page\n"))
	if want := printer.Estimate(d, printer.Settings{}).Sheets; pages != want || pages < 20 {
		t.Errorf("the PDF has %d pages, and the estimate %d", pages, want)
	}
}

func TestBannerIsUprightOnTheScreen(t *testing.T) {
	got := text(build(t, "banner", Source{}, Options{Text: "Go, Zoë!", Screen: true}))
	if !strings.Contains(got, "Go, Zoë!") {
		t.Errorf("got:\n%s", got)
	}
}

func TestBannerOfBlanksIsRefused(t *testing.T) {
	for _, words := range []string{"", "   ", "\t\u00a0\n", "\u200b"} {
		opt := Options{Text: "Hi"}
		if err := opt.SetText(words); err == nil || opt.Text != "Hi" {
			t.Errorf("%q gives %q, and the error %v", words, opt.Text, err)
		}
	}
}

func TestBannerOfOddCharactersPrints(t *testing.T) {
	s := printer.Settings{Format: printer.Epson}
	for _, words := range []string{".", "_'", "█╬▒", "\x1b@\f", "日本😀"} {
		var opt Options
		must.Do(t, opt.SetText(words))
		d := build(t, "banner", Source{}, opt)
		onPaper(t, d, must.Get(printer.Render(d, s)), s, 9)
	}
}
