package english_test

import (
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/text/english"
)

func TestSpan(t *testing.T) {
	for d, want := range map[string]string{
		"-1s": "0 seconds", "1ns": "1 second", "59s": "59 seconds", "70s": "1 minute", "59m59s": "59 minutes",
		"1h1s": "1 hour", "23h59m1s": "23 hours 59 minutes", "24h59m": "1 day", "50h30m": "2 days 2 hours",
	} {
		if got := english.Span(must.Get(time.ParseDuration(d))); got != want {
			t.Errorf("%s: got %q, want %q", d, got, want)
		}
	}
}

func TestDurationLeavesNothingOut(t *testing.T) {
	for d, want := range map[string]string{"90s": "1 minute 30 seconds", "36h30m": "1 day 12 hours 30 minutes"} {
		if got := english.Duration(must.Get(time.ParseDuration(d))); got != want {
			t.Errorf("%s: got %q, want %q", d, got, want)
		}
	}
}

func TestSpanLastsUntilTheWordsChange(t *testing.T) {
	for left := 50*time.Hour + 1234*time.Millisecond; left > 0; left -= english.SpanLasts(left) {
		words, next := english.Span(left), left-english.SpanLasts(left)
		if english.Span(next+1) != words || english.Span(next) == words {
			t.Fatalf("%q, with %v left, does not last until just %v", words, left, next)
		}
	}
	if got := english.SpanLasts(-time.Hour); got < time.Minute {
		t.Errorf("a countdown that is over wakes after %v", got)
	}
}
