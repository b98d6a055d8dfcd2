package sim

import (
	"context"
	"encoding/csv"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
)

// short is a simulation of meets of two small races, which are quick to price.
func short(meets int) Config {
	c := start()
	c.Register, c.Meets = c.Register[len(c.Register)-4:], meets
	c.Program.Races = []engine.Conditions{c.Program.Races[1], c.Program.Races[1]}
	c.Program.Races[0].Furlongs = 5
	return c
}

func output(t *testing.T, c Config) string {
	t.Helper()
	var out strings.Builder
	if err := WriteCSV(t.Context(), &out, c); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	c := short(10)
	c.Warm = 3
	register := slices.Clone(c.Register)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := output(t, c)
	runtime.GOMAXPROCS(5)
	if five := output(t, c); five != one {
		t.Errorf("one core:\n%s\nfive:\n%s", one, five)
	}
	if !slices.Equal(register, c.Register) {
		t.Error("the Register was changed")
	}
}

func TestCSV(t *testing.T) {
	c := start()
	c.Warm, c.Meets = 2, 1
	text := output(t, c)
	const promised = "meet,race,furlongs,runners,post,id,class,line,odds," +
		"quarter,finish,behind,seconds,win,place,show,exacta,trifecta,"
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !strings.HasPrefix(text, promised) {
		t.Fatalf("%v in\n%s", err, text)
	}
	ran, races := map[string]bool{}, map[string]bool{}
	for _, row := range rows[1:] {
		cell := func(name string) string { return row[slices.Index(header, name)] }
		number := func(name string) float64 {
			n, err := strconv.ParseFloat(cell(name), 64)
			must.Do(t, err)
			return n
		}
		if cell("meet") != "1" || ran[cell("id")] || cell("race") == "2" && cell("runners") != "16" {
			t.Errorf("wrong meet, second start or short field: %v", row)
		}
		ran[cell("id")], races[cell("race")] = true, true
		for pool, paid := range map[string]float64{"win": 1, "place": 2, "show": 3, "exacta": 1} {
			if (cell(pool) != "") != (number("finish") <= paid) {
				t.Errorf("%s price in %v", pool, row)
			}
		}
		if cell("finish") == "1" &&
			(cell("behind") != "0.00" || int(100*number("win")+0.5) != int(200*number("odds")+200.5)) {
			t.Errorf("the winner's row is %v", row)
		}
	}
	if len(races) != 10 {
		t.Errorf("%d races", len(races))
	}
}

func TestWithNoCrowdTheOddsAreTheLine(t *testing.T) {
	c := short(1)
	c.Crowd = tote.NoCrowd
	rows := strings.Fields(output(t, c))[1:]
	for _, row := range rows {
		if cells := strings.Split(row, ","); cells[1] != "1" || cells[7] != cells[8] || cells[13] != "" {
			t.Errorf("row %s", row)
		}
	}
	if len(rows) != 4 { // All four run in the first race, which leaves the second void.
		t.Errorf("%d rows", len(rows))
	}
}

func TestRunStops(t *testing.T) {
	c := short(0)
	c.Warm = MaxMeets
	ctx, cancel := context.WithCancel(t.Context())
	c.Progress = func(int) { cancel() }
	if _, err := Run(ctx, c, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	full := errors.New("the disk is full")
	if _, err := Run(t.Context(), short(1), func(*Race) error { return full }); !errors.Is(err, full) {
		t.Errorf("when the report fails: %v", err)
	}
	if _, err := Run(t.Context(), short(-1), nil); err == nil {
		t.Error("a negative number of meets was run")
	}
}

// BenchmarkWarm runs one meet of the sample program, without betting.
func BenchmarkWarm(b *testing.B) {
	c := start()
	c.Warm = b.N
	b.ResetTimer()
	if _, err := Run(b.Context(), c, nil); err != nil {
		b.Fatal(err)
	}
}
