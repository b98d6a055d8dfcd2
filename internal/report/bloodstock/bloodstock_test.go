package bloodstock_test

import (
	"fmt"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/handicap"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
)

func want[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheWordsFollowAFoalUntilItRaces(t *testing.T) {
	k, no := meettest.Breeder(t)
	now := k.View().Time
	mare, _ := now.Book.Find(no)
	sire := now.Sires()[0]
	want(t, bloodstock.Doing(now, mare), "in foal to "+sire.Name+", due 1990")
	want(t, bloodstock.Doing(now, sire), fmt.Sprint("at stud for ", now.Fee(sire)))

	k.SkipTo(game.SeasonMeets + game.FoalingMeet)
	now = k.View().Time
	foal := now.Book.Foals(no)[0]
	want(t, bloodstock.Kind(now, foal), bloodstock.Sex(foal)+" foal")
	want(t, bloodstock.Parents(now, foal), "by "+sire.Name+" out of "+mare.Name)
	want(t, bloodstock.Doing(now, foal), "races from 1992")

	var kept money.Cents
	for len(k.View().Time.Farm(meettest.Owner)) == 2 {
		_, keep := k.Query(game.Marshall).Upkeep(meettest.Owner)
		kept += keep / 2
		k.Must(game.CloseMeet{})
	}
	want(t, kept, bloodstock.Rearing)
	want(t, kept, bloodstock.KeepUntil(now, 1992))
	want(t, k.View().Time.Year(), bloodstock.RacesFrom(foal))
}

func TestNextSale(t *testing.T) {
	for meet, year := range map[int]int{1: 1989, game.SaleMeet: 1989, game.SaleMeet + 1: 1990, 11: 1990} {
		now := &game.Time{Meet: meet, Sale: game.YearlingSale{Open: meet == game.SaleMeet}}
		want(t, bloodstock.NextSale(now), year)
	}
}

func TestAForecastHasTwoFigures(t *testing.T) {
	now := &game.Time{}
	for class, words := range map[engine.Class]string{100: "100-100", 1_299: "1200-1200", 999_999: "990000-990000"} {
		for i := range now.Scale {
			now.Scale[i] = class
		}
		want(t, bloodstock.Range(now, 0), words)
	}
}

func TestEveryMarkForLooksHasWords(t *testing.T) {
	for mark := range breeding.MaxLooks + 1 {
		want(t, bloodstock.Looks(mark) != "" && bloodstock.LooksInFull(mark) != "", mark > 0)
		want(t, len(bloodstock.Stars(mark)), mark)
	}
}

func TestSort(t *testing.T) {
	horse := func(style handicap.Style, stays int) studbook.Record {
		return studbook.Record{Retirement: studbook.Retirement{Style: style, Stays: stays}}
	}
	closer := horse(handicap.Closer, 9)
	want(t, bloodstock.Sort(closer, closer), "a closer that stays any distance")
	want(t, bloodstock.Sort(closer, horse(handicap.Stalker, 7)), "a stalker or closer that stays about 8 furlongs")
	want(t, bloodstock.Sort(closer, horse(handicap.FrontRunner, 5)), "a stalker that stays about 7 furlongs")
	want(t, bloodstock.Sort(closer, studbook.Record{}), "")
}
