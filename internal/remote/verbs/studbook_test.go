package verbs_test

import (
	"testing"

	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
)

func TestABookNumberGoesBeforeANameLikeIt(t *testing.T) {
	among := []studbook.Record{{No: 7, Name: "B-520"}, {No: 520, Name: "Dobbin"}}
	for text, want := range map[string]studbook.No{"B520": 520, "b520": 520, "B-520": 7} {
		if r, err := verbs.FindRecord(among, text); r.No != want {
			t.Errorf("%s is number %d, %v", text, r.No, err)
		}
	}
}
