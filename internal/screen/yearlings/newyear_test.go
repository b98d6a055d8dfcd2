package yearlings

import (
	"fmt"
	"slices"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/session"
)

func TestTheNewYearBringsAHomeBredIntoTraining(t *testing.T) {
	k, _ := atSale(t)
	k.SkipTo(3*game.SeasonMeets + 1)
	now := k.View().Time
	s, _ := show(t, k, game.As(jo), josNewYear)
	s.Want(
		longest+" is 2, at class", "new to training", "a fraction of its grown class", "is not in foal",
		fmt.Sprint(now.Review.Retired, " RETIRED"), bloodstock.Name(now, now.Review.Notable[0]),
		fmt.Sprint("A CROP OF ", now.Review.Crop),
	)
	s.Type("\r")
	if err := s.Result(); err != nil {
		t.Error(err)
	}
}

func TestALargeStableLeavesRoomForTheRest(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + 1)
	stable := slices.Clone(k.Horses[:40])
	for i := range stable {
		stable[i].Owner = jo
	}
	k.Must(game.SetHorses{Horses: stable})
	s, _ := show(t, k, game.As(jo), josNewYear)
	s.Want("YOUR HORSES", "and 33 more", "RETIRED", "A CROP OF")
}

func TestTheRoomsNewYearIsOfTheTrack(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + 1)
	s, _ := show(t, k, game.Marshall, func(s *session.Session) error { return NewYear(s, "") })
	s.Want("RETIRED", "A CROP OF")
	s.WantNot("YOUR HORSES")
}
