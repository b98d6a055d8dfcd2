package track

import (
	"bufio"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/internal/cli"
	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

func TestPrintRegister(t *testing.T) {
	dir, out := t.TempDir(), filepath.Join(t.TempDir(), "OUT.PRN")
	run := func(args ...string) outcome { return track(t, "", append(args, "--dir", dir)...) }
	run("print", "register").want(t, cli.ExitFailure)
	run("print", "slips").want(t, cli.ExitOK, "Initials")
	run("init").want(t, cli.ExitOK)

	asText := run("print", "register", "--class", "45000-", "--owner", "track", "--form", "a4").
		want(t, cli.ExitOK, "Secretariat")
	run("print", "register", "--to", out, "--form", "A4", "--remember").want(t, cli.ExitOK, "is saved in epson format")
	run("print", "register").want(t, cli.ExitFailure, "already exists", "--force")
	run("print", "register", "--class", "45000-", "--owner", "track", "--force").want(t, cli.ExitOK, "1 page")
	job := must.Get(os.ReadFile(out))
	p := fx80test.Printer{PaperLines: 70}
	if err := p.Print(job); err != nil || p.Text() != asText.stdout {
		t.Errorf("%v: the printer has\n%s\nand the text is\n%s", err, p.Text(), asText.stdout)
	}
	run("print", "test", "--to", "-", "--format", "pdf").want(t, cli.ExitOK, "%PDF")
	for _, name := range []string{"REGISTER", "STATE", "JOURNAL", "PRINTER"} {
		run("print", "test", "--force", "--to", filepath.Join(dir, name)).
			want(t, cli.ExitFailure, "the game's own files")
	}
	run("print", "results").want(t, cli.ExitFailure, "no race of meet 1")
}

func TestAPrinterIsRememberedBeforeThereIsATrack(t *testing.T) {
	dir, out := filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "OUT.TXT")
	track(t, "", "print", "test", "--to", out, "--remember", "--dir", dir).want(t, cli.ExitOK)
	track(t, "", "print", "test", "--dir", dir).want(t, cli.ExitFailure, "OUT.TXT", "already exists")
}

func TestPrintChecksItsCall(t *testing.T) {
	for args, want := range map[string]string{
		"odds":                  "there are register",
		"register --class high": "not a range of class",
		"register --to LPT9":    "LPT1 to LPT3",
		"test --to 127.0.0.1:9": "give tcp:127.0.0.1:9",
		"test --format troff":   "not a format",
		"test --form 30":        "not a form length",
		"manual --owner JH":     "does not apply",
	} {
		track(t, "", append(strings.Fields("print "+args), "--dir", t.TempDir())...).want(t, cli.ExitUsage, want)
	}
}

func TestPrintAsksAPersonAboutTrouble(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "TEST.TXT")
	must.Do(t, os.WriteFile(file, []byte("old"), 0o600))
	to := printer.Settings{Dest: port.Dest{Kind: port.File, Name: filepath.Join(dir, "no", "such")}}
	for _, tt := range []struct{ answers, want string }{
		{"c\n", "old"}, {"s\n" + file + "\n", "old"}, {"what?\nr\ns\n" + file + "\no\n", "PRINTER TEST"},
	} {
		runner := &jobRunner{attended: true, in: bufio.NewReader(strings.NewReader(tt.answers)), stderr: io.Discard}
		printErr := runner.print(t.Context(), printer.TestPage(to), to, false)
		got := string(must.Get(os.ReadFile(file)))
		if !strings.Contains(got, tt.want) || (printErr == nil) == (tt.want == "old") {
			t.Errorf("%q: got %v, and the file holds %.20q", tt.answers, printErr, got)
		}
	}
}

func TestALongJobIsAnnouncedAndNeverAsked(t *testing.T) {
	for _, tt := range []struct {
		lines int
		to    port.Kind
		told  bool
	}{{2000, port.Terminal, true}, {10, port.Terminal, false}, {2000, port.Stdout, false}} {
		doc := &paper.Doc{Title: "LIST"}
		doc.Text(strings.Repeat("a line\n", tt.lines))
		var stderr strings.Builder
		runner := newJobRunner(cli.Streams{Stdin: strings.NewReader(""), Stdout: io.Discard, Stderr: &stderr})
		runner.spool.Port.Terminal = func([]byte) error { return nil }
		must.Do(t, runner.print(t.Context(), doc, printer.Settings{Dest: port.Dest{Kind: tt.to}}, false))
		if told := strings.HasPrefix(stderr.String(), "LIST will take 35 sheets, about "); told != tt.told {
			t.Errorf("%+v: standard error has %q", tt, &stderr)
		}
	}
}

func TestTheFirstQuestionListsTheQueues(t *testing.T) {
	advice := destAdvice("windows", []port.Dest{{Kind: port.Queue, Name: "EPSON LX-350"}})
	if !strings.Contains(advice, "queue:EPSON LX-350") || strings.Contains(advice, "/dev/") {
		t.Error(advice)
	}
}

func TestOnlyAJobThatIsTriedIsRemembered(t *testing.T) {
	dir, taken := t.TempDir(), filepath.Join(t.TempDir(), "taken.pdf")
	must.Do(t, os.WriteFile(taken, []byte("old"), 0o600))
	t.Setenv("TMUX", "yes")
	run := func(args ...string) outcome { return track(t, "", append(args, "--remember", "--dir", dir)...) }
	track(t, "", "init", "--dir", dir).want(t, cli.ExitOK)
	run("print", "test", "--to", "-").want(t, cli.ExitOK, "Remembered for this track: -, with the usual settings.")
	before := must.Get(printer.Load(dir))

	run("print", "test", "--to", taken).want(t, cli.ExitFailure, "already exists", "Nothing is remembered")
	run("print", "test", "--to", "terminal").want(t, cli.ExitFailure, "tmux", "Nothing is remembered")
	run("print", "results", "--to", t.TempDir()).want(t, cli.ExitFailure, "no race")
	if got := must.Get(printer.Load(dir)); got != before {
		t.Errorf("a refusal left %+v", got)
	}

	l := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	off := "tcp:" + l.Addr().String()
	must.Do(t, l.Close())
	run("print", "test", "--to", off, "--form", "305", "mm", "--pictures", "no").
		want(t, cli.ExitFailure, "print server", off+", with form = 12 in and pictures = no.")
	if got := must.Get(printer.Load(dir)); got.Dest.String() != off {
		t.Errorf("a printer that is off left %+v", got)
	}
}

func TestRetryIsNotOfferedInVain(t *testing.T) {
	t.Setenv("TMUX", "yes")
	for _, to := range []printer.Settings{
		{Dest: port.Dest{Kind: port.Terminal}},
		{Dest: port.Dest{Kind: port.Device, Name: filepath.Join(t.TempDir(), "lp0")}, Format: printer.PDF},
	} {
		var said strings.Builder
		runner := &jobRunner{attended: true, in: bufio.NewReader(strings.NewReader("r\nc\n")), stderr: &said}
		err := runner.print(t.Context(), printer.TestPage(to), to, false)
		if err == nil || strings.Contains(said.String(), "Retry,") || strings.Count(said.String(), "Cannot") != 1 {
			t.Errorf("%v, after:\n%s", err, &said)
		}
	}
}

func TestABannersWordsNeedNoQuotes(t *testing.T) {
	run := func(args ...string) outcome { return track(t, "", append(args, "--dir", t.TempDir())...) }
	quoted := run("print", "banner", "--text", "Happy birthday").want(t, cli.ExitOK)
	if got := run("print", "banner", "--text", "Happy", "birthday"); got != quoted {
		t.Errorf("got %+v", got)
	}
	run("print", "--text", "Happy", "birthday", "banner").want(t, cli.ExitUsage, "put quotes round them")
}
