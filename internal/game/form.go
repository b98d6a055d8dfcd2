package game

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

// maxClasses is how many of a horse's past classes are kept.
const maxClasses = 30

// Form is a horse's record at this track. Its slices are replaced and never changed.
type Form struct {
	Runs    []handicap.Run // the latest first
	Classes []engine.Class // its class race by race, the latest last
	Wins    int
	Season  HorseTally
}

// A HorseTally is a horse's season so far.
type HorseTally struct {
	Starts   int
	Wins     int
	Earnings money.Cents
}

// after returns the form with one more race, in which the horse was Finishers[i].
func (form Form) after(r Result, i int) Form {
	f := r.Finishers[i]
	run := handicap.Run{
		Meet: r.Meet, Race: r.Race, Furlongs: r.Conditions.Furlongs, Runners: len(r.Finishers), Post: f.Post,
		Finish: i + 1, Behind: f.Behind, Time: f.Time, Odds: f.Odds, Class: f.Horse.Class,
		Trouble: handicap.TroubleIn(r.Frames, f.Post),
	}
	if len(r.Frames) > handicap.QuarterMile {
		at, _ := r.Frames[handicap.QuarterMile].Horse(f.Post)
		run.Quarter = at.Place
	}
	if i == 0 && len(r.Finishers) > 1 {
		run.Behind = r.Finishers[1].Margin
		form.Wins++
		form.Season.Wins++
	}
	form.Season.Starts++
	form.Season.Earnings += f.Purse
	form.Runs = run.After(form.Runs)
	if len(form.Classes) == 0 {
		form.Classes = []engine.Class{f.Horse.Class}
	}
	form.Classes = append(slices.Clone(latest(form.Classes, maxClasses-1)), f.NewClass)
	return form
}

// formKept is one horse's form. It is written as groups of plain numbers, parted
// by semicolons: the horse with its tallies, its classes, and then each run.
// An old track has one for every horse, and as JSON they would take longer to read
// than all the rest of it.
type formKept struct {
	Horse engine.ID
	Form
}

func (e formKept) apply(s *State) error {
	s.form[e.Horse] = e.Form
	return nil
}

func (e formKept) appendText(line []byte) []byte {
	line = appendNumbers(line, int(e.Horse), e.Wins, e.Season.Starts, e.Season.Wins)
	line = appendNumbers(line, e.Season.Earnings)
	line = appendNumbers(append(line, ';'), e.Classes...)
	for _, r := range e.Runs {
		line = appendNumbers(append(line, ';'), r.Meet, r.Race, r.Furlongs, r.Runners, r.Post,
			r.Quarter, r.Finish, int(r.Behind), int(r.Time), int(r.Odds), int(r.Class), int(r.Trouble))
	}
	return line
}

func appendNumbers[T ~int | ~int64](line []byte, numbers ...T) []byte {
	for _, n := range numbers {
		line = strconv.AppendInt(append(line, ' '), int64(n), 10)
	}
	return line
}

var errForm = errors.New("it should be 5 numbers, the classes, and 11 or 12 numbers for each run")

func parseForm(text []byte) (Event, error) {
	var e formKept
	var room [maxClasses]int64
	groups := bytes.Split(text, []byte(";"))
	for i, group := range groups {
		switch n, ok := parseNumbers(room[:0], group); {
		case !ok || len(groups) < 2:
			return nil, errForm
		case i == 0 && len(n) == 5:
			e.Horse, e.Wins, e.Season = engine.ID(n[0]), int(n[1]), HorseTally{int(n[2]), int(n[3]), money.Cents(n[4])}
			e.Runs = make([]handicap.Run, 0, len(groups)-2)
		case i == 1:
			e.Classes = make([]engine.Class, len(n))
			for j, class := range n {
				e.Classes[j] = engine.Class(class)
			}
		case i > 1 && (len(n) == 11 || len(n) == 12):
			e.Runs = append(e.Runs, newRun(n))
		default:
			return nil, errForm
		}
	}
	return e, nil
}

// newRun makes a run of its numbers. Format 1 has none for the trouble.
func newRun(n []int64) handicap.Run {
	run := handicap.Run{
		Meet: int(n[0]), Race: int(n[1]), Furlongs: int(n[2]), Runners: int(n[3]), Post: int(n[4]),
		Quarter: int(n[5]), Finish: int(n[6]), Behind: race.Distance(n[7]), Time: race.Time(n[8]),
		Odds: tote.Odds(n[9]), Class: engine.Class(n[10]),
	}
	if len(n) > 11 {
		run.Trouble = handicap.Trouble(n[11])
	}
	return run
}

// parseNumbers adds to a list the numbers in some text, none of which is negative.
func parseNumbers(list []int64, text []byte) (_ []int64, ok bool) {
	const mostDigits = 18
	digits := 0
	for _, c := range text {
		switch {
		case c == ' ' || c == '\n':
			digits = 0
		case c < '0' || c > '9' || digits == mostDigits:
			return nil, false
		default:
			digits++
			if digits == 1 {
				list = append(list, 0)
			}
			list[len(list)-1] = list[len(list)-1]*10 + int64(c-'0')
		}
	}
	return list, true
}
