package page

import (
	"io"
	"log/slog"
	"net/url"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/verbs"
)

// BenchmarkPage makes the pages of one of 200 guests, while the betting on a night's second race is open.
func BenchmarkPage(b *testing.B) {
	night := meettest.Night(b, meettest.LongNames(game.MaxPlacings), 4)
	night.Draw(0)
	night.Run()
	night.Draw(0)
	guest := night.Query(game.Marshall).Players(0, 1).Items[0]
	log := slog.New(slog.DiscardHandler)
	o := officetest.Open(b, night.State, office.Options{})
	track := auth.New(o, presence.NewTracker(o, 0), must.Get(logins.Open(disk.At(b.TempDir()), nil, log)), 1, log)
	user := verbs.User{Track: track, Grant: must.Get(track.Admit(auth.Caller{}, guest, presence.Visitor{}))}
	for name, place := range map[string]url.Values{
		"board": tab(raceTab), "slip": fields("race", "1.2", "posts", "1"), "standings": tab(standingsTab),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must.Do(b, Home{User: user, Place: place}.Write(io.Discard))
			}
		})
	}
}
