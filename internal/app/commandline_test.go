// These tests pin the command lines that have been released.
package app_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/app/races"
	"hhr/internal/app/track"
	"hhr/internal/cli"
)

// A flag is written "-s, --long VALUE = default", less the parts that it lacks.
var commonFlags = []string{
	"--dir FOLDER", "--track NAME", "--seed N", "-n, --mono", "-s, --silent", "--ascii", "-h, --help", "--version",
}

var commands = []struct {
	path, words string
	flags       []string
}{
	{"races", "[SAVE][/BOARD]", []string{
		"--night", "--career",
		"--pace SECONDS = 1", "--printer DEST", "--replay FILE.RCE", "--game NAME", "--listen ADDR",
		"--web ADDR", "--web-url URL", "--open",
		"--per-address N = 64", "--joins-per-address N = 30", "--unattended", "--post-time SECONDS = 120",
		"--post-at WHEN", "--time-zone ZONE", "--races-per-day N", "--entries-close HOURS = 48",
		"--breeding SWITCH",
	}},
	{"track", "[COMMAND]", nil},
	{"track init", "", nil},
	{"track check", "", []string{"--repair"}},
	{"track reset", "", []string{"-y, --yes"}},
	{"track backup", "FILE", []string{"--secrets"}},
	{"track restore", "FILE", nil},
	{"track export", "WHAT", []string{"--bom"}},
	{"track import", "FILE", []string{
		"--encoding NAME = auto", "--ignore COLUMNS", "--players", "--chips", "--dates ORDER",
		`--sex SEX = "C"`, "--class CLASS = 5000", "--by-id", "--no-backup", "--dry-run",
	}},
	{"track simulate", "", []string{"--meets N = 1", "--warm N"}},
	{"track print", "WHAT", []string{
		"--to DEST", "--format FORMAT", "--class LO-HI", "--owner TAG", "--changed", "--tonight", "--meet N",
		"--race N", "--horse NAME", "--place N", "--copies N", "--text WORDS", "--form LENGTH", "--pc437", "--wide",
		"--lf-only", "--pictures", "--baud SPEED", "--flow KIND", "--bits BITS", "--force", "--remember",
	}},
	{"track settle", "FILE", []string{
		"--runners N", "--finish POSTS", "--race RACE", "--meet MEET", "--encoding NAME = auto", "--ignore COLUMNS",
	}},
}

// expect runs a line where there is no track. It wants the exit code, and the text on one stream alone:
// standard output for a success, and otherwise standard error. It returns all that the stream got.
func expect(t *testing.T, line string, code int, text string) string {
	t.Helper()
	t.Setenv("HHR_DIR", filepath.Join(t.TempDir(), "none"))
	words := strings.Fields(line)
	program := track.Program()
	if words[0] == "races" {
		program = races.Program()
	}
	var stdout, stderr strings.Builder
	streams := cli.Streams{Stdin: strings.NewReader(""), Stdout: &stdout, Stderr: &stderr}
	got := program.Run(t.Context(), words[1:], streams)
	said, other := stdout.String(), stderr.String()
	if code != 0 {
		said, other = other, said
	}
	if got != code || !strings.Contains(said, text) || other != "" {
		t.Errorf("%s: exit %d, output %q, errors %q; want exit %d and %q", line, got, &stdout, &stderr, code, text)
	}
	return said
}

var (
	flagEntry    = regexp.MustCompile(`(?m)^ +((?:-\w, )?--\S+(?: \S+)?)  (.*(?:\n {8,}.*)*)`)
	defaultValue = regexp.MustCompile(`\(default\s+(\S+)\)`)
	commandEntry = regexp.MustCompile(`(?m)^  ([a-z]+) `)
)

func flagsIn(help string) []string {
	var flags []string
	for _, entry := range flagEntry.FindAllStringSubmatch(help, -1) {
		flag := entry[1]
		if usual := defaultValue.FindStringSubmatch(entry[2]); usual != nil {
			flag += " = " + usual[1]
		}
		flags = append(flags, flag)
	}
	return flags
}

func TestHelpListsEveryCommand(t *testing.T) {
	var got, want []string
	for _, entry := range commandEntry.FindAllStringSubmatch(expect(t, "track --help", 0, "Commands:"), -1) {
		got = append(got, "track "+entry[1])
	}
	for _, c := range commands[2:] {
		want = append(want, c.path)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryWayToAskForHelpListsEveryFlag(t *testing.T) {
	for _, c := range commands {
		usage := strings.TrimSpace("Usage: "+c.path+" [FLAGS] "+c.words) + "\n"
		help := expect(t, c.path+" --help", 0, usage)
		if diff := cmp.Diff(slices.Concat(c.flags, commonFlags), flagsIn(help)); diff != "" {
			t.Errorf("%s: %s", c.path, diff)
		}
		program, command, _ := strings.Cut(c.path, " ")
		for _, flag := range []string{"--help", "-h", "-?", "--usage", "-ns?"} {
			expect(t, c.path+" "+flag, 0, help)
			expect(t, program+" "+flag+" "+command, 0, help)
		}
		if program == "track" {
			expect(t, "track help "+command, 0, help)
		}
	}
}

func TestAFlagTakesAValueOrIsASwitch(t *testing.T) {
	flagParts := regexp.MustCompile(`^(?:(-\w), )?(\S+)( \S+)?`)
	for _, c := range commands {
		for _, flag := range slices.Concat(c.flags, commonFlags) {
			parts := flagParts.FindStringSubmatch(flag)
			short, long, value := parts[1], parts[2], parts[3]
			if value != "" {
				expect(t, c.path+" "+long, 2, "flag needs an argument: "+long)
			} else {
				expect(t, c.path+" "+short+" "+long+" --help", 0, "Usage: "+c.path)
			}
		}
	}
}

func TestEveryCommandGivesTheVersion(t *testing.T) {
	for _, c := range commands {
		program, command, _ := strings.Cut(c.path, " ")
		want := program + " (Handicap Horse Racing) " + cli.Release + " (commit "
		expect(t, c.path+" --version", 0, want)
		expect(t, program+" --version "+command, 0, want)
	}
}

func TestEveryCommandCountsItsWords(t *testing.T) {
	for _, c := range commands[2:] {
		hint := "\nTry '" + c.path + " --help'.\n"
		if c.words == "" {
			expect(t, c.path+" a", 2, `track: "a" was not expected here`+hint)
		} else {
			expect(t, c.path, 2, "track: '"+c.path+"' needs "+c.words+hint)
			expect(t, c.path+" a b", 2, `track: "b" was not expected here`+hint)
		}
	}
}

func TestExitCodesAndMessages(t *testing.T) {
	for _, tt := range []struct {
		line string
		code int
		want string
	}{
		{"track print slips --to -", 0, "Initials"},
		{"track -n --seed 1 print -s --to=- slips --ascii", 0, "Initials"},
		{"track --dir print print slips", 0, "Initials"},
		{"track -- print slips", 0, "Initials"},
		{"track --mono=false print -- slips", 0, "Initials"},
		{"track help help", 0, "Usage: track [FLAGS]"},
		{"track help --version", 0, "Usage: track [FLAGS]"},
		{"track --mono help print register --to x", 0, "Usage: track print"},
		{"track check --dir= --help", 0, "Usage: track check"},

		{"track check", 1, "track: there is no track in "},
		{"track export HORSES", 1, "track: there is no track in "},
		{"races --replay NOSUCH.RCE", 1, "NOSUCH.RCE"},

		{"track paint", 2, "track: there is no command \"paint\"\nTry 'track --help'.\n"},
		{"track paint --help", 2, `no command "paint"`},
		{"track help paint", 2, `no command "paint"`},
		{"track completion bash", 2, `no command "completion"`},
		{"track CHECK", 2, `no command "CHECK"`},
		{"track che", 2, `no command "che"`},
		{"track /?", 2, `no command "/?"`},
		{"track -", 2, `no command "-"`},
		{"track -v", 2, "track: unknown flag: -v\n"},
		{"track simulate -5", 2, "track: unknown flag: -5\n"},
		{"track import -5.csv", 2, "unknown flag: -5.csv (put -- before a name that begins with a dash)"},
		{"track import -- -5.csv", 1, "-5.csv"},
		{"track check --rep", 2, "track: unknown flag: --rep\nTry 'track check --help'.\n"},
		{"track --repair check", 2, "track: unknown flag: --repair\nTry 'track --help'.\n"},
		{"track check --seed x", 2, `invalid argument "x" for "--seed"`},
		{"track --dir a check --track b", 2, "give only one"},
		{"races help", 2, "races: \"help\" was not expected here\nTry 'races --help'.\n"},
		{"races completion", 2, `"completion" was not expected`},
		{"races /?", 2, `"/?" was not expected`},
		{"races --game baron a b", 2, `"b" was not expected`},
		{"races --game cribbage a", 2, `"a" was not expected`},
		{"races --una", 2, "unknown flag: --una"},
		{"races --pace 61", 2, "--pace is from 0 to 60"},
		{"races --pace NaN", 2, "--pace is from 0 to 60"},
		{"races --printer LPT9", 2, "--printer: "},
		{"races --unattended", 2, "for a track that listens"},
		{"races --night --game baron", 2, "--night does not go with"},
		{"races --night --replay A.RCE", 2, "--night does not go with"},
		{"races --night --unattended --listen 127.0.0.1:0", 2, "--night does not go with"},
		{"races --web 1989 --game baron", 2, "--web does not go with"},
		{"races --web-url https://example.org", 2, "--web-url needs a page"},
		{"races --open", 2, "--open needs an address"},
	} {
		expect(t, tt.line, tt.code, tt.want)
	}
}
