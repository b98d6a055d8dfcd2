package builder

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
	"hhr/internal/store"
	"hhr/internal/text/phrase"
)

func TestScreens(t *testing.T) {
	for name, keys := range map[string]string{
		"menu": "", "course": "c", "ready-made": "cm", "programs": "p",
		"card": "t", "race": "t\r", "horse": "h\r", "rules": "r",
	} {
		p := inBuilder(t)
		p.Type(keys)
		p.Golden(name)
	}
	p := openBuilder(t, new(disk.Memory), crt.Look{Mono: true, ASCII: true})
	p.Type("c")
	p.Golden("course-mono")
}

func TestEverySettingHasANoteAndEveryNoteASetting(t *testing.T) {
	course, terms, rules := game.Course{Shape: race.MileOval()}, newRace(), houseRules{Rules: game.DefaultRules()}
	want := []string{
		"announced race: Purse", "announced race: Added", "menu: Course", "menu: Printer", "menu: Reset", "menu: Quit",
	}
	for topic, settings := range map[string][]setting{
		"course": courseSettings(&course), "race": raceSettings(&terms), "rules": ruleSettings(&rules),
		"horse": new(builder).horseSettings(engine.Horse{}, &traits{sex: engine.Colt}),
	} {
		for _, s := range settings {
			want = append(want, topic+": "+s.label)
		}
	}
	for _, s := range announcedSettings(&terms, terms) {
		if s.fixed == "" && !strings.Contains(s.note, "may only go up") {
			t.Errorf("%s, in an announced race, has the note %q", s.label, s.note)
		}
	}
	for _, e := range liveEntries {
		want = append(want, "menu: "+e.label)
	}
	notes := phrase.Load[string]("help/builder")()
	for _, heading := range want {
		if help(heading) == "" {
			t.Errorf("%s has no note", heading)
		}
	}
	for heading := range notes {
		if strings.Contains(heading, ": ") && !slices.Contains(want, heading) {
			t.Errorf("nothing shows the note %s", heading)
		}
	}
}

func TestEverySettingOfTheCourse(t *testing.T) {
	p := inBuilder(t)
	p.Type("cn  Back   Yard \rl99\r")
	p.Want("Give a whole number from 2,640 to 7,920.")
	p.Type("2,640 feet\r")
	p.Want("2,640 feet (4 furlongs)", "Straights    660 feet", "8     4.7", "Back Yard", "(changed)")
	p.Type("t500\r")
	p.Want("Straights    820 feet")
	p.Type("s700\rf600\r")
	p.Press(crt.Left)
	p.Type("wgiir")
	p.Press(crt.F2)
	p.Want("The course is saved.")
	equal(t, "course", p.saved().Course, game.Course{
		Name: "Back Yard", Shape: race.Course{Lap: 2640, Straight: 700, Finish: 545, Clockwise: true},
		Dirt: 7, Infield: 4, Rail: 0,
	})
}

func TestNoStepMakesADraftInvalid(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	course, terms := game.Course{Name: "A", Shape: race.MileOval()}, newRace()
	rules := houseRules{Rules: game.DefaultRules()}
	answers := []string{
		"", "0", "1", "50", "330", "495", "2641", "3000", "7919", "10001", "999999", "1,000,000,000",
		"-1", "mf", "x",
	}
	for range 5000 {
		for _, settings := range [][]setting{courseSettings(&course), raceSettings(&terms), ruleSettings(&rules)} {
			switch s := settings[chance.IntN(len(settings))]; {
			case s.fixed != "":
			case s.step != nil && (s.take == nil || chance.IntN(2) == 0):
				s.step(2*chance.IntN(2) - 1)
			default:
				_ = s.take(answers[chance.IntN(len(answers))]) // a refusal must leave it valid too
			}
		}
		if err := errors.Join(course.Validate(), terms.Validate(), rules.Validate()); err != nil {
			t.Fatal(err)
		}
	}
}

func FuzzTypedSettings(f *testing.F) {
	for _, seed := range []string{"", "2,640 feet", "$1,000.50", "none", "m/f", "all", "99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		course, terms := game.Course{Name: "A", Shape: race.MileOval()}, newRace()
		for i := range len(courseSettings(&course)) + len(raceSettings(&terms)) {
			// A name is folded and cut to length by its prompt.
			if s := append(courseSettings(&course), raceSettings(&terms)...)[i]; s.take != nil && s.label != "Name" {
				_ = s.take(answer)
			}
			if err := errors.Join(course.Validate(), terms.Validate()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestReadyMadeByMouse(t *testing.T) {
	p := inBuilder(t)
	p.ClickOn("Course")
	p.ClickOn("M Ready-made")
	p.ClickOn("Bullring")
	p.Want("213% of a mile oval's")
	p.ClickOn("Enter Take")
	p.ClickOn("Length")
	x, y := p.Find("◄►")
	p.Click(x+1, y)
	p.ClickOn("F2 Save")
	p.Want("Bullring Fairgrounds, 4.5 furlongs")
}

func TestEditsAreNeverLostUnasked(t *testing.T) {
	for name, test := range map[string]struct {
		keys  string
		saved func(*play) bool
	}{
		"course":  {"cw", func(p *play) bool { return p.saved().Course.Shape.Clockwise }},
		"rules":   {"rt", func(p *play) bool { return p.saved().Rules.Tough }},
		"horse":   {"h\rnBob\r", func(p *play) bool { return p.horse(1).Name == "Bob" }},
		"today":   {"t+", func(p *play) bool { return p.saved().Card[0].Furlongs == 6 }},
		"program": {"p\r+", func(p *play) bool { kept, _ := p.programs(); return kept[0].Races[0].Furlongs == 6 }},
	} {
		t.Run(name, func(t *testing.T) {
			for ending, want := range map[string]bool{
				"\x1bn": false, "\x1by": true, "\x1b\x1b\x1by": true, "\x03": true, "\x1b\x03": true,
			} {
				p := inBuilder(t)
				p.Type(test.keys + ending)
				if test.saved(p) != want {
					t.Errorf("after %q, saved is %v", ending, !want)
				}
			}
		})
	}
}

func TestHangUpSavesARaceAndItsCard(t *testing.T) {
	p := inBuilder(t)
	p.Type("taLate Cup\r")
	p.Hangup()
	equal(t, "ending", p.Result(), nil)
	equal(t, "race 11", p.saved().Card[10].Name, "Late Cup")
}

func TestEveryHouseRule(t *testing.T) {
	p := inBuilder(t)
	p.Type("rs$5,000\rcj4\r")
	p.Want("from 5 to 600")
	p.Type("30\rw\r-tpmlbb")
	p.Press(crt.F2)
	equal(t, "rules", p.saved().Rules, game.Rules{
		Stake: 5000 * money.Dollar, Crowd: tote.SmallCrowd, RideSeconds: 30, ScratchSeconds: 10,
		Tough: true, PrintTickets: true, ComputerMarshall: true, TwoStarters: game.GuardOn, CapShortfall: game.GuardOff,
	})
	equal(t, "settings", len(ruleSettings(new(houseRules))), reflect.TypeFor[game.Rules]().NumField()+1) // and time
	p.Type("ru")
	p.Press(crt.F2)
	equal(t, "usual rules", p.saved().Rules, game.DefaultRules())
}

func TestAddRenameAndRerate(t *testing.T) {
	p := inBuilder(t)
	horses := len(p.saved().Register)
	p.Type("h/nobody\rakelso\r")
	p.Want("#4 has that name already.")
	p.Type("Aunt Zoë\rxxc20000\r")
	p.Want("Start (st)   105", "The Garden State Mile")
	p.Type("r130\r")
	p.Press(crt.F2)
	p.Want("Aunt Zoë, a mare. Value $200,000. A closer.")
	added := traits{"Aunt Zoë", engine.Mare, 20000, engine.Summary{Start: 105, Middle: 105, Stretch: 130}}
	equal(t, "new horse", traitsOf(p.horse(engine.ID(horses+1))), added)

	want := p.horse(4)
	want.Name = "Uncle Kelso"
	p.Type("/kelso\r\rnUncle Kelso\r")
	p.Press(crt.F2)
	equal(t, "renamed horse", p.horse(4), want)
}

func TestAHorseKeepsWhatHappensWhileItIsEdited(t *testing.T) {
	p := inRaces(t)
	p.Type("mh\rnBig Red\r")
	want := p.horse(1)
	want.Class, want.Earnings = 60000, money.Dollar
	p.do(game.SetHorses{Horses: []engine.Horse{want}})
	p.Press(crt.F2)
	want.Name = "Big Red"
	equal(t, "horse", p.horse(1), want)
}

func TestPrinterSetUp(t *testing.T) {
	p := inBuilder(t)
	p.Type("i")
	p.Want("PRINTER SET-UP", "Print the test page")
	p.Type("\x1bq")
	equal(t, "ending", p.Result(), nil)
}

func TestResetAsksAndKeepsABackup(t *testing.T) {
	dir := t.TempDir()
	p := openBuilder(t, disk.At(dir), crt.Look{})
	p.Type("cnMine\r\x1byx\rn")
	p.Want("Mine, 8 furlongs")
	p.Type("xy")
	p.Want("The old track is kept")
	p.Type("\r")
	p.Want("Handicap Downs, 8 furlongs", "back to its original conditions")

	backups := must.Get(filepath.Glob(filepath.Join(dir, "BACKUPS", "*")))
	if len(backups) != 1 {
		t.Fatalf("backups: %v", backups)
	}
	p.folder = disk.At(t.TempDir())
	must.Get(store.Restore(p.folder, "backup", disk.FileOf(must.Get(os.ReadFile(backups[0]))), nil))
	equal(t, "the backup's course", p.saved().Course.Name, "Mine")
}

func TestLockedTrack(t *testing.T) {
	f := disk.At(t.TempDir())
	holder := must.Get(store.OpenOrCreate(f))
	p := openBuilder(t, f, crt.Look{})
	p.Want("THE TRACK IS IN USE")
	p.Type("q")
	if _, ok := errors.AsType[*disk.HeldError](p.Result()); !ok {
		t.Errorf("ended with %v", p.Result())
	}
	p = openBuilder(t, f, crt.Look{})
	equal(t, "closing", holder.Close(), nil)
	p.Type("t")
	p.Want("BUILDER MENU")
}

func TestDamagedTrack(t *testing.T) {
	for keys, course := range map[string]string{"r\r": "Mine", "xy\r": "Handicap Downs"} {
		f := disk.At(t.TempDir())
		p := openBuilder(t, f, crt.Look{})
		p.Type("cnMine\r\x1byq")
		equal(t, "damaging", os.WriteFile(f.Path("STATE"), []byte("scribble"), 0o600), nil)

		p = openBuilder(t, f, crt.Look{})
		p.Type("txn")
		p.Want("THE TRACK IS DAMAGED", "Nothing has been changed")
		equal(t, "the file", string(must.Get(os.ReadFile(f.Path("STATE")))), "scribble")
		p.Type(keys)
		p.Want(course + ", 8 furlongs")
	}
}

func TestAnUpgradeIsToldOnTheMenuAndTakesNoKey(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.CopyFS(dir, os.DirFS("../../store/testdata/v1")))
	p := openBuilder(t, disk.At(dir), crt.Look{})
	p.Want("BUILDER MENU", upgrade.Brief)
	p.Type("q")
	must.Do(t, p.Result())
}
