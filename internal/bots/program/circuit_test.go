package program

import (
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

func TestTheCircuitHasSomethingForEveryGrade(t *testing.T) {
	k := meettest.Career(t)
	for meet := 1; meet <= 2*game.SeasonMeets; meet++ {
		k.SkipTo(meet)
		v := k.View()
		p := DrawCircuit(v.Register, v.Time, meet, 1)
		must.Do(t, p.Validate())
		for what, is := range map[string]func(engine.Conditions) bool{
			"sprint":           func(c engine.Conditions) bool { return c.Furlongs <= 6 },
			"route":            func(c engine.Conditions) bool { return c.Furlongs == 9 },
			"claimer":          func(c engine.Conditions) bool { return c.Claiming > 0 },
			"filly race":       func(c engine.Conditions) bool { return c.Sexes != "" },
			"non-winners race": func(c engine.Conditions) bool { return c.NonWinners },
		} {
			if !slices.ContainsFunc(p.Races, is) {
				t.Errorf("meet %d has no %s", meet, what)
			}
		}
		for g := licence.First; g <= licence.Top; g++ {
			own := func(c engine.Conditions) bool { return licence.Needed(c) == g && c.Purse > g.Terms().Goal.Over }
			if !slices.ContainsFunc(p.Races, own) {
				t.Errorf("meet %d has no race for the %v licence's goal", meet, g)
			}
		}
		for _, c := range p.Races {
			if n := len(v.Register.Select(func(h engine.Horse) bool { return fills(c, h) })); n < enoughOnCircuit {
				t.Errorf("meet %d: %d horses can run in %s", meet, n, c.Name)
			}
		}
	}
}

func TestAHorseOfAnyClassHasARaceUnderItsOwnersLicence(t *testing.T) {
	v := meettest.Career(t).View()
	for class := engine.MinClass; class <= engine.MaxClass; class += class / 3 {
		h := engine.Horse{Class: class, Sex: engine.Gelding, Owner: meettest.Owner, Outings: engine.Outings{1}}
		for meet := 1; meet <= 4; meet++ {
			fits := func(c engine.Conditions) bool {
				return c.Admit(h) == nil && c.Claiming == 0 && v.Time.MayEnter(h.Owner, c) == nil
			}
			p := DrawCircuit(append(slices.Clip(v.Register), h), v.Time, meet, 1)
			if !slices.ContainsFunc(p.Races, fits) {
				t.Errorf("meet %d has no race for class %d", meet, class)
			}
		}
	}
}

func TestTheClassicEndsASeasonWhereTimePasses(t *testing.T) {
	for _, adopt := range []func(engine.Register) []game.Command{AdoptCircuit, Adopt} {
		k := meettest.Career(t)
		k.Must(adopt(k.View().Register)...)
		for meet := 1; meet <= game.SeasonMeets; meet++ {
			k.SkipTo(meet)
			p, _ := Next(k.View(), 1)
			k.Must(game.SetCard{Program: p})
			for i, c := range p.Races {
				is := k.View().IsClassic(i + 1)
				if is != strings.Contains(c.Name, "Classic") || is != (c.Name == classicName) {
					t.Errorf("%s, race %d is called %s", p.Name, i+1, c.Name)
				}
			}
		}
	}
}

func TestAnyHorseCanGetIntoTheCircuitsClassic(t *testing.T) {
	c := DrawCircuit(meettest.Career(t).View().Register, nil, game.SeasonMeets, 1).Races[len(rungs)-1]
	if c.Name != classicName || c.Furlongs != 9 {
		t.Errorf("the last race is %+v", c)
	}
	for _, class := range []engine.Class{engine.MinClass, engine.MaxClass} {
		must.Do(t, c.Admit(engine.Horse{Class: class, Sex: engine.Filly}))
	}
}

func TestAnyRegisterGetsACircuitThatCanBeRun(t *testing.T) {
	for _, class := range []engine.Class{engine.MinClass, 12_345, engine.MaxClass} {
		h := engine.Horse{Class: class, Sex: engine.Gelding, Owner: engine.Track}
		p := DrawCircuit(slices.Repeat(engine.Register{h}, game.MinTimedHorses), nil, game.SeasonMeets, 1)
		must.Do(t, p.Validate())
		for _, c := range p.Races {
			if !fills(c, h) {
				t.Errorf("no horse of class %d can run in %+v", class, c)
			}
		}
	}
}
