package stewards

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hhr/internal/clubhouse/bookie"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
	"hhr/internal/text/textfile"
)

// The limits on a stable file.
const (
	HorseWidth = 15
	MaxHorses  = 500
	MaxFile    = 64 << 10 // bytes
)

const endMarker = "END OF FILE"

var stableNames = [Stables]string{
	"Ashgrove", "Brinebay", "Crumpet", "Drizzle", "Embassy", "Foundry", "Gaslight", "Haywire",
}

// StableName returns the name of a stable, counting from 0. None has no name.
func StableName(stable int) string {
	if stable == None {
		return ""
	}
	return stableNames[stable]
}

// StableFile returns the name of the file that lists a stable's horses.
func StableFile(stable int) string { return strings.ToUpper(StableName(stable)) + ".TXT" }

// StockFile returns the contents of a stable's file as it comes with the game.
func StockFile(stable int) []byte { return bookie.File("stewards/" + StableFile(stable)) }

// StockHorses returns the horses in it.
func StockHorses(stable int) []string {
	horses, _ := ReadStable(StableFile(stable), StockFile(stable))
	return horses
}

// Names holds the names of each stable's horses. A stable with none runs those
// that come with the game.
type Names [Stables][]string

func (n *Names) of(stable int) []string {
	if len(n[stable]) == 0 {
		return StockHorses(stable)
	}
	return n[stable]
}

// ReadStable returns the horses in a stable file, one to a line, and a message
// for whatever it had to leave out. The file's name is for those messages.
func ReadStable(file string, contents []byte) (horses []string, faults []error) {
	fault := func(line int, format string, args ...any) {
		faults = append(faults, textfile.Errorf(file, line, format, args...))
	}
	if len(contents) > MaxFile {
		return nil, []error{textfile.TooLarge(file, MaxFile)}
	}
	text, err := textfile.GuessOrWindows(file, contents)
	if err != nil {
		return nil, []error{err}
	}
	ended := false
	for i, line := range csv.List(text) {
		name := cp437.Tidy(line)
		switch width := utf8.RuneCountInString(name); {
		case name == "", i == 0 && isHeading(name):
		case isEndMarker(name):
			ended = true
		case ended:
			fault(i+1, "%.20q and any names below it are left out, as they come after %s", name, endMarker)
			return horses, faults
		case len(horses) == MaxHorses:
			fault(i+1, "a stable holds %d horses, so the rest are left out", MaxHorses)
			return horses, faults
		case width > HorseWidth:
			fault(i+1, "%.30q is left out: it has %d characters, and the limit is %d", name, width, HorseWidth)
		case strings.Count(name, "?") > strings.Count(line, "?"):
			fault(i+1, "%q is left out: it has letters that the screen cannot show", name)
		default:
			horses = append(horses, name)
		}
	}
	if len(horses) == 0 && len(faults) == 0 {
		fault(0, "there are no horses in it")
	}
	return horses, faults
}

// isHeading reports whether a first line is a spreadsheet's heading.
func isHeading(line string) bool {
	return slices.Contains([]string{"name", "names", "horse", "horses", "horse name"}, strings.ToLower(line))
}

// isEndMarker allows any case and any punctuation, as in "End of file."
func isEndMarker(line string) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.EqualFold(strings.Join(words, " "), endMarker)
}

// StableGuess says which character set [ReadStable] takes for a file, if it has to guess.
func StableGuess(file string, contents []byte) *textfile.Guess {
	text, _ := textfile.GuessOrWindows(file, contents) // ReadStable names any fault
	return textfile.GuessMade(file, contents, text)
}
