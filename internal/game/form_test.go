package game

import (
	"reflect"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/game/handicap"
)

const sampleForm = "form 2 30 4 1 5000000000; 500 650; 992 8 9 12 3 2 1 333 110127 300 500 3"

func TestFormAsText(t *testing.T) {
	want := formKept{2, Form{
		Wins: 30, Season: HorseTally{Starts: 4, Wins: 1, Earnings: 5_000_000_000}, Classes: []engine.Class{500, 650},
		Runs: []handicap.Run{{
			Meet: 992, Race: 8, Furlongs: 9, Runners: 12, Post: 3, Quarter: 2, Finish: 1,
			Behind: 333, Time: 110127, Odds: 300, Class: 500, Trouble: handicap.RanWide,
		}},
	}}
	if line, err := AppendEvent(nil, want); string(line) != sampleForm {
		t.Errorf("wrote %q, %v", line, err)
	}
	if got, err := ParseEvent([]byte(sampleForm), Format); !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, %v", got, err)
	}
	want.Runs[0].Trouble = handicap.NoTrouble
	if got, err := ParseEvent([]byte(strings.TrimSuffix(sampleForm, " 3")), 1); !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, %v from format 1", got, err)
	}
	for _, line := range []string{
		"form", "form 1 2 3 4 5", "form 1 2;", sampleForm + " 1", sampleForm + ";", "form 1 2 3 4 -5;",
	} {
		if _, err := ParseEvent([]byte(line), Format); err == nil {
			t.Errorf("%q is taken", line)
		}
	}
}

func FuzzForm(f *testing.F) {
	f.Add([]byte(sampleForm[len("form"):]))
	f.Fuzz(func(t *testing.T, text []byte) {
		if e, err := parseForm(text); err == nil {
			if again, err := parseForm(e.(formKept).appendText(nil)); !reflect.DeepEqual(again, e) {
				t.Errorf("wrote %+v, and read %+v, %v", e, again, err)
			}
		}
	})
}
