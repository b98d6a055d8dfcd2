package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"hhr/internal/dev/must"
)

func run(t *testing.T, line string) (code int, stdout, stderr string) {
	t.Helper()
	c := new(Call)
	root := &cobra.Command{Use: "track", RunE: func(*cobra.Command, []string) error {
		dir, err := c.Folder()
		if err == nil {
			_, err = fmt.Fprint(c.Stdout, dir)
		}
		return err
	}}
	sub := &cobra.Command{Use: "print WHAT", Short: "Prints."}
	to := sub.Flags().String("to", "", "send it to `DEST`")
	sub.RunE = func(*cobra.Command, []string) error {
		if *to == "nowhere" {
			return errors.New("no printer")
		}
		first := c.Seed()
		_, err := fmt.Fprint(c.Stdout, c.Args, *to, c.Mono, first == c.Seed())
		return err
	}
	root.AddCommand(sub)
	p := NewProgram(root, c)
	var out, errs strings.Builder
	code = p.Run(t.Context(), strings.Fields(line), Streams{Stdout: &out, Stderr: &errs})
	return code, out.String(), errs.String()
}

func TestCalls(t *testing.T) {
	for _, tt := range []struct {
		line string
		code int
		want string
	}{
		{"print register --to -", 0, "[register]-false false"},
		{"--dir print -n print register --seed 0", 0, "[register]true true"},
		{"-?", 0, "print WHAT"},
		{"print -h", 0, "--to DEST"},
		{"help print", 0, "--to DEST"},
		{"print --version", 0, "(commit "},
		{"print x --to nowhere", 1, "track: no printer\n"},
		{"print", 2, "needs WHAT\nTry 'track print --help'."},
		{"print a b", 2, `"b" was not expected`},
		{"paint", 2, `no command "paint"`},
		{"--colour", 2, "unknown flag: --colour"},
		{"--seed -1", 2, "--seed"},
		{"--track ../x", 2, "a name is 1 to 32"},
		{"--track a --dir b", 2, "only one"},
		{"--dir=", 2, "needs the name"},
	} {
		code, got, other := run(t, tt.line)
		if tt.code != 0 {
			got, other = other, got
		}
		if code != tt.code || !strings.Contains(got, tt.want) || other != "" {
			t.Errorf("%s: exit %d, %q and %q; want exit %d, %q", tt.line, code, got, other, tt.code, tt.want)
		}
	}
}

func TestFolder(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	t.Setenv("HHR_DIR", "")
	data := must.Get(dataFolder())
	check := func(line, want string) {
		t.Helper()
		if _, got, _ := run(t, line); got != want {
			t.Errorf("%q chose %q, want %q", line, got, want)
		}
	}
	check("", filepath.Join(data, "hhr"))
	must.Do(t, os.Mkdir("register", 0o700))
	check("", filepath.Join(data, "hhr"))
	must.Do(t, os.Remove("register"))
	must.Do(t, os.WriteFile("Register", nil, 0o600))
	check("", here)
	t.Setenv("HHR_DIR", "env")
	check("", "env")
	check("--dir flag", "flag")
	check("--track Solo", filepath.Join(data, "hhr-solo"))
}

func TestHelpThatCannotBeWrittenIsAFailure(t *testing.T) {
	r, w := io.Pipe()
	must.Do(t, r.Close())
	p := NewProgram(&cobra.Command{Use: "races"}, new(Call))
	if code := p.Run(t.Context(), []string{"--help"}, Streams{Stdout: w, Stderr: io.Discard}); code != ExitFailure {
		t.Errorf("exit %d", code)
	}
}

func TestADoubleClickOnWindowsIsLetThrough(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Errorf("cobra would say %q, and exit", cobra.MousetrapHelpText)
	}
}
