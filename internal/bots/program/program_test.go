package program

import (
	"slices"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/game/starter"
)

func TestACardHasSomethingOfEverything(t *testing.T) {
	horses, err := starter.Horses()
	must.Do(t, err)
	for meet := 1; meet <= 50; meet++ {
		p := Draw(horses, meet, 1)
		if err := p.Validate(); err != nil || p.ShortOfClaimers() {
			t.Fatalf("meet %d: %v, short of claimers %v", meet, err, p.ShortOfClaimers())
		}
		for what, is := range map[string]func(engine.Conditions) bool{
			"sprint":     func(c engine.Conditions) bool { return c.Furlongs <= 6 },
			"route":      func(c engine.Conditions) bool { return c.Furlongs == 9 },
			"filly race": func(c engine.Conditions) bool { return c.Sexes != "" },
			"open top":   func(c engine.Conditions) bool { return c.High == 0 },
		} {
			if !slices.ContainsFunc(p.Races, is) {
				t.Errorf("meet %d has no %s", meet, what)
			}
		}
		for _, c := range p.Races {
			eligible := horses.Select(func(h engine.Horse) bool { return c.Eligibility(h) == engine.Eligible })
			if n := len(eligible); n < enough {
				t.Errorf("meet %d: %d horses can run in %s", meet, n, c.Name)
			}
		}
	}
}

func TestAnyRegisterGetsACardThatCanBeRun(t *testing.T) {
	alike := func(n int, class engine.Class) engine.Register {
		return slices.Repeat(engine.Register{{Class: class, Sex: engine.Gelding}}, n)
	}
	for _, horses := range []engine.Register{
		nil, alike(1, 12_345), alike(200, engine.MinClass), alike(200, 12_345), alike(200, engine.MaxClass),
	} {
		p := Draw(horses, 99_999, 1)
		if err := p.Validate(); err != nil {
			t.Fatalf("%d horses: %v", len(horses), err)
		}
		for _, c := range p.Races {
			if len(horses) > 0 && c.Eligibility(horses[0]) != engine.Eligible {
				t.Errorf("none of %d horses of class %d can run in %+v", len(horses), horses[0].Class, c)
			}
		}
	}
}
