package horsecsv

import (
	"slices"
	"strings"
	"unicode"

	"hhr/engine"
)

var (
	males   = []engine.Sex{engine.Colt, engine.Stallion, engine.Gelding}
	entires = []engine.Sex{engine.Colt, engine.Stallion}
	females = []engine.Sex{engine.Filly, engine.Mare}

	// otherSexWords are those that the Register lacks, with the sexes that each may mean.
	otherSexWords = map[string][]engine.Sex{
		"male": males, "female": females, "gelded": {engine.Gelding},
		"ridgling": entires, "ridgeling": entires, "rig": entires, "r": entires, "entire": entires,
	}

	// coatWords may stand round the sex on a race card, as in "4yo dk b/br g".
	coatWords = strings.Fields(`b bay bb bl black blk br brown ch chestnut dark db dbb dk dkb dkbbr dkbr
		gr gray grey or pal palomino ro roan wh white y yo`)
)

// readSex reads a sex as a list or a race card has it. A word that may mean
// several, such as "male", leaves the horse's present sex if that is among them.
func readSex(text string, present engine.Sex) (engine.Sex, bool) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(coatWords, word) })
	if len(words) != 1 {
		return present, false
	}
	sexes := otherSexWords[words[0]]
	if slices.Contains(sexes, present) {
		return present, true
	}
	if sexes != nil {
		return sexes[0], true
	}
	sex, err := engine.ParseSex(words[0])
	return sex, err == nil
}
