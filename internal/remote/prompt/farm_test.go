package prompt

import (
	"testing"

	"hhr/internal/dev/authtest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func TestTheFarmTakesNoBeginningFromAnOlderCommand(t *testing.T) {
	names := []string{"code", "consign", "farm", "form", "mail", "mate", "name", "news", "sires"}
	for line, want := range map[string]string{
		"n": "news", "na": "name", "ma": "mail", "mat": "mate", "co": "code", "f": "form", "fa": "farm", "si": "sires",
	} {
		if got := must.Get(expand(line, names)).name; got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func TestThePromptTellsOfTheYearlingSale(t *testing.T) {
	prepare := func(k authtest.Track) {
		k.Must(game.SetTime{On: true})
		for k.Office.View().Meet < game.SaleMeet {
			k.Must(game.CloseMeet{})
		}
	}
	atThePrompt(t, prepare, func(_ authtest.Track, pipe *narrowPipe) {
		pipe.enter("")
		pipe.want("To see them: yearlings")
		pipe.enter("ye")
		pipe.want("Bids are secret")
	})
}
