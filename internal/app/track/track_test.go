package track

import (
	"strings"
	"testing"

	"hhr/internal/cli"
)

// An outcome is what one command line came to.
type outcome struct {
	code           int
	stdout, stderr string
}

func track(t testing.TB, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	streams := cli.Streams{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr}
	code := Program().Run(t.Context(), args, streams)
	return outcome{code, stdout.String(), stderr.String()}
}

// want fails the test unless the command had that exit code, and said those things on either stream.
func (o outcome) want(t testing.TB, code int, phrases ...string) outcome {
	t.Helper()
	if o.code != code {
		t.Fatalf("exit %d, want %d\n%s%s", o.code, code, o.stdout, o.stderr)
	}
	for _, phrase := range phrases {
		if !strings.Contains(o.stdout+o.stderr, phrase) {
			t.Fatalf("no %q in:\n%s%s", phrase, o.stdout, o.stderr)
		}
	}
	return o
}
