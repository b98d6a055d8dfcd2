package builder

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/screen/widgets"
)

// newRace is what a race starts as.
func newRace() engine.Conditions {
	c := engine.Suggest(2000, 4000)
	c.Name, c.Claiming = "The New Stakes", 0
	return c
}

// race edits the terms of race number n, from those given, and keeps them in the draft.
func (e *cardEditor) race(n int, c engine.Conditions) error {
	s := editor{
		draft: draftOf(&c, fmt.Sprint("race ", n), func() error { return e.put(n-1, c) }),
		title: fmt.Sprint("RACE ", n), topic: "race", top: 3,
		settings: func() []setting { return raceSettings(&c) },
		draw:     func() { e.drawRace(n, c) },
		extra:    "T Rules of thumb", doExtra: func() error {
			c = byRulesOfThumb(c)
			return nil
		},
	}
	s.verb = "Keep"
	if e.announced(n) {
		posted := e.View().Card[n-1].Conditions
		s.settings = func() []setting { return announcedSettings(&c, posted) }
		s.extra = ""
	}
	return e.edit(s)
}

func byRulesOfThumb(c engine.Conditions) engine.Conditions {
	usual := engine.Suggest(c.Low, c.High)
	c.Purse, c.EntryFee = usual.Purse, usual.EntryFee
	if c.Claiming > 0 {
		c.Claiming = usual.Claiming
	}
	return withSupplement(c, usual.Supplement)
}

func withSupplement(c engine.Conditions, fee money.Cents) engine.Conditions {
	c.Supplement, c.SupplementsToWinner = fee, c.SupplementsToWinner && fee > 0
	return c
}

// The keys of the two settings that an announced race leaves open.
const (
	purseKey = 'P'
	addedKey = 'A'
)

func raceSettings(c *engine.Conditions) []setting {
	claiming := moneyField(c.Claiming, 0, to(&c.Claiming))
	claiming.step = func(int) {
		if c.Claiming > 0 {
			c.Claiming = 0
		} else {
			c.Claiming = engine.Suggest(c.Low, c.High).Claiming
		}
	}
	toWinner := setting{key: 'G', label: "Give to 1st"}
	toWinner.field = eitherField(&c.SupplementsToWinner, "no", "the supplemental fees")
	if c.Supplement == 0 {
		toWinner.fixed = "There is no supplemental fee to give to the winner."
	}
	low, high := classFields(c)
	furlongs := span{engine.MinFurlongs, engine.MaxFurlongs, 1}
	setPurse := func(purse money.Cents) { *c = c.WithPurse(purse) }
	setSupplement := func(fee money.Cents) { *c = withSupplement(*c, fee) }
	return []setting{
		{key: 'N', label: "Name", field: nameField(&c.Name, engine.MaxTitleLen, anyName)},
		{key: 'D', label: "Distance", field: numberField(c.Furlongs, "furlongs", furlongs, to(&c.Furlongs))},
		{key: 'L', label: "Lower class", field: low},
		{key: 'U', label: "Upper class", field: high},
		{key: 'X', label: "Sexes", field: sexesField(&c.Sexes)},
		{key: 'W', label: "Winners", field: eitherField(&c.NonWinners, "may enter", "barred: no win in last five")},
		{key: purseKey, label: "Purse", field: moneyField(c.Purse, engine.MinPurse, setPurse)},
		{key: addedKey, label: "Added", field: moneyField(c.Added, 0, to(&c.Added))},
		{key: 'E', label: "Entry fee", field: moneyField(c.EntryFee, 0, to(&c.EntryFee))},
		{key: 'S', label: "Supplement", field: moneyField(c.Supplement, 0, setSupplement)},
		toWinner,
		{key: 'C', label: "Claiming", field: claiming},
	}
}

// classFields keeps the limits in order: one that is passed by the other moves out of its way.
func classFields(c *engine.Conditions) (low, high field) {
	classes := span{0, int(engine.MaxClass), 500}
	low = numberField(c.Low, "", classes, func(low engine.Class) {
		high := c.High
		if high != 0 && high < low {
			high = min(2*low, engine.MaxClass)
		}
		*c = c.WithClass(low, high)
	})
	high = numberField(c.High, "", classes, func(high engine.Class) {
		low := c.Low
		if high != 0 {
			high = max(high, engine.MinClass)
			if high < low {
				low = high / 2
			}
		}
		*c = c.WithClass(low, high)
	})
	if c.Low == 0 {
		low.value = "none"
	}
	if c.High == 0 {
		high.value = "none"
	}
	return low, high
}

func sexesField(sexes *string) field {
	const letters = "HCGMF"
	words := []string{"all"}
	for i, letter := range *sexes {
		words = append(words[:i], engine.Sex(letter).Word())
	}
	take := func(answer string) error {
		typed := strings.TrimPrefix(strings.ToUpper(answer), "ALL")
		if strings.Trim(typed, letters+" ,/") != "" {
			return fmt.Errorf("give letters from %s, such as MF for mares and fillies", letters)
		}
		*sexes = ""
		for _, letter := range letters {
			if strings.ContainsRune(typed, letter) {
				*sexes += string(letter)
			}
		}
		if *sexes == letters {
			*sexes = ""
		}
		return nil
	}
	return field{value: strings.Join(words, ", "), text: *sexes, limit: 2 * len(letters), take: take}
}

// announcedSettings leaves open only the purse and the added sum, upward from those posted.
func announcedSettings(c *engine.Conditions, posted engine.Conditions) []setting {
	settings := raceSettings(c)
	for i := range settings {
		s := &settings[i]
		s.note = noteOn("announced race", s.label)
		switch s.key {
		case purseKey:
			s.field = moneyField(c.Purse, posted.Purse, to(&c.Purse))
		case addedKey:
			s.field = moneyField(c.Added, posted.Added, to(&c.Added))
		default:
			s.fixed = "This race is announced: only its purse (P) and added sum (A) may change, and only upward."
		}
	}
	return settings
}

func (e *cardEditor) drawRace(n int, race engine.Conditions) {
	c, fit, usual := e.C, e.count(race), engine.Suggest(race.Low, race.High)
	in := c.Box(beside(2, 5), widgets.Frame, "HORSES").Inset(1, 0)
	pair(c, in, 0, "Eligible", withCommas(fit.eligible))
	pair(c, in, 1, "By supplement", withCommas(fit.supplemental))
	pair(c, in, 2, "Shut out", withCommas(fit.out))
	in = c.Box(beside(9, 6), widgets.Frame, "RULES OF THUMB").Inset(1, 0)
	pair(c, in, 0, "Purse", usual.Purse.String())
	pair(c, in, 1, "Entry fee", usual.EntryFee.String())
	pair(c, in, 2, "Supplement", usual.Supplement.String())
	pair(c, in, 3, "Claiming", usual.Claiming.String())
	e.drawTerms(crt.Rows(16, 5), n, race)
}
