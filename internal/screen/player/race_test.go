package player

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestALonePlayerPausesWithoutLosingATurn(t *testing.T) {
	tr := newTrack(t, game.Mode{Pace: time.Hour, Unattended: true})
	tr.do(game.Enter{Race: 1, Horse: tr.give("AMY", 0).ID})
	tr.openBetting(true)
	amy := tr.connect("AMY")
	tr.do(game.Off{})
	for len(tr.office.View().Field.Asks) == 0 {
		tr.do(game.Hurry{})
	}
	for !amy.Has("AMY to ride") {
		amy.Press(crt.Space)
	}
	amy.Type("p")
	amy.Until("PAUSED")
	amy.Press(crt.Space)
	amy.Until("AMY to ride")
}

func TestEveryMemberOfATeamIsShownItsHorse(t *testing.T) {
	tr := newTrack(t, game.Mode{Pace: time.Hour})
	usual := office.Ask(tr.marshall, usualProgram)
	tr.do(game.SetCard{Program: usual}, game.StartNight{Races: 4, Names: meettest.LongNames(22)})
	team := office.Ask(tr.marshall, func(q game.Query) engine.Tag { return q.StableOf("BOB") })
	bob := tr.connect("BOB")
	bob.Want("MY TEAM'S STABLE, " + string(team))

	tr.openBetting(false)
	tr.do(game.Off{})
	starters := tr.office.View().Field.Starters
	post := 1 + slices.IndexFunc(starters, func(s game.Starter) bool { return s.Horse.Owner == team })
	bob.Until(fmt.Sprintf("►%2d", post))
}
