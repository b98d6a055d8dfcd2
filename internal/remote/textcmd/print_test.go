package textcmd

import (
	"log/slog"
	"strings"
	"testing"

	"hhr/internal/remote/auth"
)

func TestPrintTakesThePaperFlags(t *testing.T) {
	tr := newTrack(t)
	for line, wants := range map[string][]string{
		"print test --form 8.5 --pc437 --wide --lf-only --pictures=no": {
			"Form length: 8.5 in", "PC437: yes", "Wide carriage: yes", "LF only: yes", "Pictures: no",
		},
		"print --form a4 test":              {"Form length: A4", "Pictures: yes"},
		"print test --form 5 1/2 in --wide": {"Form length: 5.5 in", "Wide carriage: yes"},
		`print test --form="305 mm"`:        {"Form length: 12 in"},
	} {
		for _, want := range wants {
			tr.expect(t, both, line, 0, want)
		}
	}
	for line, want := range map[string]string{
		"print test --form 30":                             "not a form length",
		"print test --form":                                "flag needs an argument: --form",
		"print test --baud 1200":                           "unknown flag: --baud",
		"print test --remember":                            "unknown flag: --remember",
		"print banner --text " + strings.Repeat("ab ", 21): "up to 60 characters, and that has 62",
	} {
		tr.expect(t, both, line, 2, want)
	}
}

func TestManySetsComeAsType(t *testing.T) {
	tr := newTrack(t)
	for line, drawn := range map[string]bool{
		"print money --format epson --copies 10": true,
		"print money --format epson --copies 11": false,
	} {
		var stdout, stderr strings.Builder
		service := auth.New(tr.office, tr.presence, tr.logins, 1, slog.New(slog.DiscardHandler))
		call := Call{Auth: service, Marshall: true}
		call.Stdout, call.Stderr = &stdout, &stderr
		code := call.Run(line)
		hasBands := strings.Contains(stdout.String(), "\x1bK") || strings.Contains(stdout.String(), "\x1bL")
		told := strings.Contains(stderr.String(), "up to 10 sets")
		if code != 0 || hasBands != drawn || told == drawn {
			t.Errorf("%s: exit %d, pictures %v, and %q", line, code, hasBands, &stderr)
		}
	}
}
