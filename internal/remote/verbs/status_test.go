package verbs_test

import (
	"testing"
	"testing/synctest"
	"time"

	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/verbs"
)

func TestAPauseThatEndsWithTheCallIsNotMentioned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const entries = "Entries are open. The betting starts once they close."
		k := authtest.Open(t, meettest.New(t).State)
		k.People = presence.NewTracker(k.Office, time.Minute)
		amy := game.Player{Tag: "AMY", Name: "Amy", Remote: true}
		rules := game.DefaultRules()
		rules.ComputerMarshall = true
		k.Must(game.Join{Player: amy}, game.SetRules{Rules: rules}, game.Pause{On: true})
		want := func(u verbs.User, sentence string) {
			t.Helper()
			got := u.Status().Sentence(time.Now())
			if got != sentence {
				t.Errorf("the status is %q, want %q", got, sentence)
			}
		}
		want(verbs.User{Track: k.Service}, entries+" The track is paused.")
		player := verbs.User{Track: k.Service, Grant: k.Admit("AMY")}
		want(player, entries)
		k.Must(game.Pause{})
		want(player, entries+" They close in 27 seconds.") // their share of the post time
	})
}
