package textcmd

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestFormGivesTheWholeField(t *testing.T) {
	tr := newTrack(t)
	f := tr.office.View().Field
	got := tr.expect(t, both, "form", 0, "Likely pace: ")
	for _, s := range f.Starters {
		r := s.Horse.Ratings.Summary()
		row := fmt.Sprintf(`(?m)^ ?%d %s .* %d +%d +%d +%d +-`,
			s.Post, regexp.QuoteMeta(s.Horse.Name), s.Horse.Class, r.Start, r.Middle, r.Stretch)
		if !regexp.MustCompile(row).MatchString(got) {
			t.Errorf("no row matches %s in\n%s", row, got)
		}
	}
	tr.expect(t, both, "form 2", 0, f.Starters[1].Horse.Name+" has not raced")
	tr.expect(t, both, "form 0", 1, "the posts in this race are 1 to ")
	tr.expect(t, both, "form 17", 1, "the posts in this race are 1 to ")
	tr.expect(t, both, "form two", 2, "usage: form [POST]")
	tr.expect(t, both, "help form", 0, "speed figures")
}

func TestClaimPricesTakeTwoLines(t *testing.T) {
	tr := newTrack(t)
	var dearer []string
	for _, s := range tr.office.View().Field.Starters {
		if s.Horse.Class > 100 {
			dearer = append(dearer, strconv.Itoa(s.Post))
		}
	}
	want := "Claiming price $1,000.\r\nPosts that cost ten times their class: " + strings.Join(dearer, " ") + ".\r\n"
	for _, line := range []string{"odds", "form"} {
		if got := tr.expect(t, both, line, 0, want); !strings.HasSuffix(got, want) {
			t.Errorf("%s goes on after the prices:\n%s", line, got)
		}
	}
}
