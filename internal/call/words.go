package call

import (
	"fmt"
	"unicode"

	"hhr/engine/race"
	"hhr/internal/cp437"
	"hhr/internal/phrase"
)

var phrases = phrase.Load[kind]("call")

var ordinals = [race.MaxRunners + 1]string{
	"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	"ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth",
}

var numbers = [...]string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// Lengths says a gap aloud: "a neck", "half a length", "three lengths".
func Lengths(d race.Distance) string {
	if margin := d.Margin(); unicode.IsLetter(rune(margin[0])) {
		return "a " + margin
	}
	halves := int((d + race.Length/4) / (race.Length / 2))
	switch whole := int((d + race.Length/2) / race.Length); {
	case halves <= 1:
		return "half a length"
	case halves == 2:
		return "a length"
	case halves == 3:
		return "a length and a half"
	case whole < len(numbers):
		return numbers[whole] + " lengths"
	default:
		return fmt.Sprint(whole, " lengths")
	}
}

// capitalize begins a line with a capital, and folds the capitals that the PC
// lacks, such as the upper case of ë.
func capitalize(line string) string {
	runes := []rune(line)
	runes[0] = unicode.ToUpper(runes[0])
	return cp437.Fold(string(runes))
}
