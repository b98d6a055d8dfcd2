package port

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"hhr/internal/dev/must"
)

var underWine = flag.Bool("wine", false, "build for Windows, and print under Wine")

// windowsPorts is the registry of a PC with a queue on USB001, and with LPT3 and COM77.
const windowsPorts = `REGEDIT4

[HKEY_LOCAL_MACHINE\System\CurrentControlSet\Control\Print\Printers\%[1]s]
"Name"="%[1]s"
"Port"="USB001"
"Printer Driver"="fx80"
"Print Processor"="WinPrint"
"Datatype"="RAW"

[HKEY_CURRENT_USER\Software\Wine\Printing\Spooler]
"USB001"="|lp -s -d fx80 -o raw"

[HKEY_LOCAL_MACHINE\Software\Wine\Ports]
"COM77"="%[2]s"
"LPT3"="%[3]s"
`

// run runs a program that must succeed, and returns what it said.
func run(t *testing.T, command ...string) string {
	t.Helper()
	said, err := try(t, command...)
	if err != nil {
		t.Fatalf("%q: %v\n%s", command, err, said)
	}
	return said
}

func try(t *testing.T, command ...string) (string, error) {
	t.Helper()
	// Wine's servers would hold a pipe open.
	log := must.Get(os.CreateTemp(t.TempDir(), "log"))
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = log, log
	err := cmp.Or(cmd.Run(), log.Close())
	return string(must.Get(os.ReadFile(log.Name()))), err
}

// startWine makes a private Windows in the current folder, with the given registry.
func startWine(t *testing.T, registry string) {
	t.Helper()
	prefix := must.Get(filepath.Abs("windows"))
	t.Setenv("WINEPREFIX", prefix)
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
	stop := func() {
		_ = exec.Command("wineserver", "-k").Run() // it fails if this prefix's has ended already
		must.Do(t, exec.Command("wineserver", "-w").Run())
	}
	t.Cleanup(stop)
	must.Do(t, os.WriteFile("ports.reg", []byte(registry), 0o600))
	run(t, "wine", "regedit", "/S", "ports.reg")
	stop() // ports are made at start-up

	// Go needs ProcessPrng, which Wine 8 lacks. RtlGenRandom takes the same arguments.
	dll := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(dll); err != nil {
		must.Do(t, os.WriteFile("prng.def", []byte("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"), 0o600))
		run(t, "x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", dll, "prng.def")
	}
}

func TestUnderWine(t *testing.T) {
	if !*underWine {
		t.Skip("it needs Wine: run .ci/run wine")
	}
	dir := t.TempDir()
	run(t, "go", "build", "-o", dir, "hhr/cmd/track")
	run(t, "env", "GOOS=windows", "go", "build", "-o", dir, "hhr/cmd/track")
	run(t, "env", "GOOS=windows", "go", "test", "-vet=off", "-c", "-o", dir, ".", "..")
	t.Chdir(dir)
	tray := startCUPS(t)
	serial, serialLine, _ := serialPrinter(t)
	parallel, parallelLine, _ := serialPrinter(t)
	_, err := term.MakeRaw(int(parallelLine.Fd()))
	must.Do(t, err)
	startWine(t, fmt.Sprintf(windowsPorts, lx350, serialLine.Name(), parallelLine.Name()))

	banner := []string{"print", "banner", "--text", "WIN", "--dir", ".", "--to"}
	run(t, slices.Concat([]string{"./track"}, banner, []string{"want.prn"})...)
	want := must.Get(os.ReadFile("want.prn"))
	printTo := func(to ...string) []string { return slices.Concat([]string{"wine", "track.exe"}, banner, to) }
	same := func(t *testing.T, to string, got []byte) {
		if !bytes.Equal(got, want) {
			t.Errorf("%s got %d bytes that differ from the %d that Linux prints", to, len(got), len(want))
		}
	}

	t.Run("queues", func(t *testing.T) {
		for _, to := range []string{"queue:fx80", "FX80", "USB001", lx350} {
			t.Log(run(t, printTo(to)...))
			eventually(t, to, func() bool { return os.Rename(tray, "got.prn") == nil })
			same(t, to, must.Get(os.ReadFile("got.prn")))
		}
	})
	t.Run("ports", func(t *testing.T) {
		for printer, to := range map[*os.File][]string{serial: {"COM77", "--baud", "4800"}, parallel: {"LPT3"}} {
			paper := make(chan []byte, 1)
			go func() {
				got, _ := io.ReadAll(io.LimitReader(printer, int64(len(want)))) // a short job fails the test
				paper <- got
			}()
			t.Log(run(t, printTo(to...)...))
			same(t, to[0], <-paper)
		}
		if got := termiosOf(serialLine); got.Cflag&unix.CBAUD != unix.B4800 || got.Iflag&unix.IXON == 0 {
			t.Errorf("COM77 is set to %+v", got)
		}
	})
	t.Run("refusals", func(t *testing.T) {
		for want, to := range map[string][]string{
			"no printer is installed on USB002": {"USB002"},
			"there is no printer of that name":  {"queue:lq500"},
			"a PDF cannot go straight":          {"queue:fx80", "--format", "pdf"},
		} {
			if said, err := try(t, printTo(to...)...); err == nil || !strings.Contains(said, want) {
				t.Errorf("%q: %v, %s", to, err, said)
			}
		}
	})
	t.Run("tests", func(t *testing.T) {
		// Wine 8 lacks a call that os.RemoveAll makes, so the tests that have a temporary folder are left out.
		run(t, "wine", "port.test.exe", "-test.timeout=3m", "-test.skip=^TestParse$|File(InMissing|Alone)")
		run(t, "wine", "printer.test.exe", "-test.timeout=3m", "-test.run=^TestAbort|^TestTickets")
	})
}
