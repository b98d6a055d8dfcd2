package printing

import (
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/printer/port"
	"hhr/internal/report"
)

func TestTheShopNamesTheStakeThatItPrints(t *testing.T) {
	for _, tt := range []struct {
		track *meettest.Track
		want  string
	}{
		{meettest.New(t), "($1,000,000 A SET)"},
		{meettest.Night(t, []string{"Amy"}, 4), "($10,000 A SET)"},
	} {
		s := crttest.Start(t, func(c *crt.Console) error {
			return New(t.TempDir(), port.Dest{}).Menu(c, report.Of(tt.track.State, game.Marshall))
		})
		s.Type("$")
		s.Want("How many sets?")
		s.Press(crt.Enter)
		s.Want(tt.want)
	}
}
