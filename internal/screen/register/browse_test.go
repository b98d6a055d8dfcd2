package register

import (
	"testing"

	"hhr/engine"
)

func TestFind(t *testing.T) {
	r := engine.Register{{ID: 1, Name: "Bold"}, {ID: 2, Name: "Bold Ruler"}, {ID: 3, Name: "Catch 22"}}
	for text, want := range map[string]int{"bold": 1, "bol": 2, "#2": 1, "22": 1, "4": 0} {
		if got := Find(r, text); len(got) != want {
			t.Errorf("%q finds %v, want %d", text, got, want)
		}
	}
}
