package builder

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/screen/desk"
)

const raceHelp = `Set the limits of class first, and the rules of thumb fill in the rest. The purse is ten times the upper limit, or 25 times the lower if there is none. The entry fee is 2% of the purse and the supplemental fee 3%. A claiming price is ten times the lower limit.

A figure that you type for yourself stays as it is. T puts them all back to the rules of thumb.`

// newRace is what a race starts as.
func newRace() engine.Conditions {
	c := engine.Suggest(2000, 4000)
	c.Name, c.Claiming = "The New Stakes", 0
	return c
}

// race edits the terms of race number n, from those given, and hands them to keep.
func (e *cardEditor) race(n int, was engine.Conditions, keep func(engine.Conditions) error) error {
	c := was
	s := sheet{
		draft: draft{what: fmt.Sprint("race ", n), inner: true, changed: func() bool { return c != was }, keep: func() error { return keep(c) }},
		title: fmt.Sprint("RACE ", n), help: raceHelp, top: 3,
		settings: func() []setting { return raceSettings(&c) },
		draw:     func() { e.drawRace(n, c) },
		extra:    "T Rules of thumb", doExtra: func() error {
			c = byRulesOfThumb(c)
			return nil
		},
	}
	if e.announced(n) {
		posted := e.View().Card[n-1].Conditions
		s.settings, s.extra = func() []setting { return announcedSettings(&c, posted) }, ""
	}
	return e.fill(s)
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
	toWinner := setting{key: 'G', label: "Give to 1st", note: "Whether the supplemental fees are given to the winner, or kept by the Track.",
		field: eitherField(&c.SupplementsToWinner, "no", "the supplemental fees")}
	if c.Supplement == 0 {
		toWinner.fixed = "There is no supplemental fee to give to the winner."
	}
	low, high := classFields(c)
	return []setting{
		{key: 'N', label: "Name", note: "As it is to stand on the program.", field: nameField(&c.Name, engine.MaxTitleLen, anyName)},
		{key: 'D', label: "Distance", note: "From 5 to 9 furlongs. Eight make a mile.",
			field: numberField(c.Furlongs, "furlongs", span{engine.MinFurlongs, engine.MaxFurlongs, 1}, to(&c.Furlongs))},
		{key: 'L', label: "Lower class", note: "A horse below this gets in only by the supplemental fee. Blank for no limit. The purse and fees follow the limits, unless you have typed your own.", field: low},
		{key: 'U', label: "Upper class", note: "A horse above this never gets in. Blank for no limit. The purse and fees follow the limits, unless you have typed your own.", field: high},
		{key: 'X', label: "Sexes", note: "Type the letters of those admitted: Horse, Colt, Gelding, Mare, Filly. Blank for all.", field: sexesField(&c.Sexes)},
		{key: 'W', label: "Winners", note: "A race may be kept for horses with no win in their last five outings.",
			field: eitherField(&c.NonWinners, "may enter", "barred: no win in last five")},
		{key: purseKey, label: "Purse", note: "At least $10,000, shared among the first half of the field, up to five. The fees follow it, unless you have typed your own.",
			field: moneyField(c.Purse, engine.MinPurse, func(purse money.Cents) { *c = c.WithPurse(purse) })},
		{key: addedKey, label: "Added", note: "A sum on top of the purse, for the winner alone. Blank for none.", field: moneyField(c.Added, 0, to(&c.Added))},
		{key: 'E', label: "Entry fee", note: "What an owner pays to enter. The Track's own horses run free.", field: moneyField(c.EntryFee, 0, to(&c.EntryFee))},
		{key: 'S', label: "Supplement", note: "The supplemental fee, which lets in a horse below the lower limit. Blank to keep such horses out.",
			field: moneyField(c.Supplement, 0, func(fee money.Cents) { *c = withSupplement(*c, fee) })},
		toWinner,
		{key: 'C', label: "Claiming", note: "The price at which any runner but the winner may be bought. The arrows switch between none and the rule of thumb.", field: claiming},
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
			if high = max(high, engine.MinClass); high < low {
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
	return field{value: strings.Join(words, ", "), text: *sexes, limit: 2 * len(letters), take: func(answer string) error {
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
	}}
}

// announcedSettings leaves open only the purse and the added sum, upward from those posted.
func announcedSettings(c *engine.Conditions, posted engine.Conditions) []setting {
	settings := raceSettings(c)
	for i := range settings {
		switch s := &settings[i]; s.key {
		case purseKey:
			s.note, s.field = "It may only go up, and the fees stay as announced.", moneyField(c.Purse, posted.Purse, to(&c.Purse))
		case addedKey:
			s.note, s.field = "A sum on top of the purse, for the winner alone. It may only go up.", moneyField(c.Added, posted.Added, to(&c.Added))
		default:
			s.fixed = "This race is announced: only its purse (P) and added sum (A) may change, and only upward."
		}
	}
	return settings
}

func (e *cardEditor) drawRace(n int, race engine.Conditions) {
	c, fit, usual := e.C, e.count(race), engine.Suggest(race.Low, race.High)
	in := c.Box(beside(2, 5), desk.Frame, "HORSES").Inset(1, 0)
	pair(c, in, 0, "Eligible", figures(fit.eligible))
	pair(c, in, 1, "By supplement", figures(fit.supplemental))
	pair(c, in, 2, "Shut out", figures(fit.out))
	in = c.Box(beside(9, 6), desk.Frame, "RULES OF THUMB").Inset(1, 0)
	pair(c, in, 0, "Purse", usual.Purse)
	pair(c, in, 1, "Entry fee", usual.EntryFee)
	pair(c, in, 2, "Supplement", usual.Supplement)
	pair(c, in, 3, "Claiming", usual.Claiming)
	e.drawTerms(crt.Rows(16, 5), n, race)
}
