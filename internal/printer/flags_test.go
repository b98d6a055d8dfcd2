package printer

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
)

func apply(t *testing.T, line string, saved Settings) (Settings, error) {
	t.Helper()
	var f Flags
	fs := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.Declare(fs, Fields...)
	must.Do(t, fs.Parse(strings.Fields(line)))
	return f.Apply(saved)
}

func TestFlagsChangeOnlyWhatTheyName(t *testing.T) {
	lpt1 := dest(t, "LPT1")
	saved := Settings{Dest: lpt1, Format: Text, PC437: true, NoPictures: true}
	for line, want := range map[string]Settings{
		"":                         saved,
		"--to prn":                 saved,
		"--pictures --pc437=false": {Dest: lpt1, Format: Text},
		"--to - --pictures=yes":    {Dest: dest(t, "-"), PC437: true},
		"--format pdf --to - --pc437=F --pictures=no": {Dest: dest(t, "-"), Format: PDF, NoPictures: true},
		"--form 9 --form a4 --wide --lf-only": {
			Dest: lpt1, Format: Text, Form: FormA4, PC437: true, WideCarriage: true, BareLF: true, NoPictures: true,
		},
	} {
		if got, err := apply(t, line, saved); got != want || err != nil {
			t.Errorf("%q: got %+v, %v; want %+v", line, got, err, want)
		}
	}
}

func TestSerialFlagsNeedASerialPort(t *testing.T) {
	const line = "--baud 1200 --flow RTS --bits 7e1"
	want := port.Serial{Baud: 1200, Flow: port.FlowRTS, Bits: port.Bits7E1}
	got, err := apply(t, line, Settings{Dest: serialPort})
	if got.Serial != want || err != nil || !got.SevenBit() || got.Draws() {
		t.Errorf("got %+v, %v", got, err)
	}
	if elsewhere := got.To(dest(t, "LPT1")); elsewhere.SevenBit() || !elsewhere.Draws() {
		t.Error("a serial line's bits apply to a parallel port")
	}
	_, err = apply(t, line, Settings{Dest: dest(t, "LPT1")})
	if err == nil || !strings.Contains(err.Error(), "--baud does not apply to LPT1") {
		t.Errorf("got %v", err)
	}
}

func TestABadFlagIsNamed(t *testing.T) {
	for _, f := range Fields {
		_, err := apply(t, "--"+f.Name+"=", Settings{})
		if err == nil || !strings.HasPrefix(err.Error(), "--"+f.Name+": ") {
			t.Errorf("an empty %s gives %v", f.Name, err)
		}
	}
}
