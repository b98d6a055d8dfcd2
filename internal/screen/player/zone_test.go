package player

import (
	"testing"

	"hhr/crt"
	"hhr/internal/game"
)

func TestAPlayerChoosesATimeZone(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		amy := tr.atHome()
		amy.Want("Times are in UTC.", "press the colon (:)")
		amy.Press('M')
		amy.Want("My time zone")
		amy.Press(crt.Esc, ':')
		amy.Type("paris")
		amy.Press(crt.Enter)
		amy.Want("Mon 3 Jan 21:00 CET")
		amy.WantNot("UTC")
		client := tr.office.Client(game.As("AMY"))
		if first := client.View(); client.View() != first {
			tr.t.Error("the view seems to change when nothing has")
		}
	})
}
