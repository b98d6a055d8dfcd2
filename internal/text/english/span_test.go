package english_test

import (
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/text/english"
)

func TestSpan(t *testing.T) {
	for d, want := range map[string]string{
		"-1s": "0 seconds", "1ns": "1 second", "60s": "60 seconds", "61s": "2 minutes", "59m1s": "1 hour",
		"1h1s": "1 hour 1 minute", "23h59m1s": "1 day", "24h1s": "1 day 1 hour", "50h30m": "2 days 3 hours",
	} {
		if got := english.Span(must.Get(time.ParseDuration(d))); got != want {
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
