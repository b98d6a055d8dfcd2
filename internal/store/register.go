package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"hhr/engine"
	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

const (
	registerNotes = "; Edit this only while the game is closed. Columns need not stay lined up.\r\n" +
		"; A new horse needs only an ID#, a name, a sex and a class.\r\n" +
		";ID#  NAME                   SEX  CLASS  ST MID STR OWNER         PRICE BOUGHT            EARNINGS" +
		" OUTINGS        STARTS RATINGS BY THE SIXTEENTH, IN TENTHS\r\n"

	// registerEnd tells a file that was cut short from one with horses taken out.
	registerEnd = "END"

	horseLineLength = 212
)

func encodeRegister(h header, horses engine.Register) []byte {
	file := slices.Grow(h.line(registerFile), (len(horses)+4)*horseLineLength)
	accented := func(h engine.Horse) bool { return utf8.RuneCountInString(h.Name) != len(h.Name) }
	if slices.ContainsFunc(horses, accented) {
		file = append(file, cp437.Encode(textfile.AccentNote+savefile.LineEnd)...)
	}
	file = append(file, registerNotes...)
	for _, horse := range horses {
		file = appendHorse(file, horse)
	}
	return append(file, registerEnd+savefile.LineEnd...)
}

// decodeRegister reads a REGISTER however an editor has saved it.
func decodeRegister(name string, data []byte) (header, engine.Register, error) {
	text, err := textfile.GuessRegister(name, data)
	if err != nil {
		return header{}, nil, err
	}
	return parseRegister(name, []byte(text))
}

// registerGuess says which character set is taken for an edited REGISTER, if nothing in it tells.
func registerGuess(name string, data []byte) *textfile.Guess {
	text, _ := textfile.GuessRegister(name, data) // it has been read once already
	if strings.Contains(text, textfile.AccentNote) {
		return nil
	}
	return textfile.GuessMade(name, data, text)
}

// decodeOwnRegister reads a REGISTER that is just as it was written. That needs no
// guessing and, unless it has accents, no copy of what may be 20 MB.
func decodeOwnRegister(name string, data []byte) (header, engine.Register, error) {
	if !utf8.Valid(data) {
		data, _ = charmap.CodePage437.NewDecoder().Bytes(data) // every byte has a character
	}
	return parseRegister(name, data)
}

func parseRegister(name string, text []byte) (header, engine.Register, error) {
	lines := savefile.NewScanner(name, text)
	lines.Comments = true
	h, err := readHeader(lines, registerFile)
	if err != nil {
		return h, nil, err
	}
	horses := make(engine.Register, 0, min(len(text)/horseLineLength, int(engine.MaxID)))
	lineOf := map[engine.ID]int{}
	ended := false
	var parser horseParser
	for lines.Scan() {
		line := lines.Text()
		if strings.EqualFold(line, registerEnd) {
			ended = true
			continue
		}
		horse, err := parser.parse(line)
		if earlier := lineOf[horse.ID]; err == nil && earlier != 0 {
			err = fmt.Errorf("ID# %d is on line %d too", horse.ID, earlier)
		}
		if err != nil {
			return h, nil, lines.Fault(err)
		}
		lineOf[horse.ID] = lines.Line()
		horses = append(horses, horse)
	}
	if !ended {
		err := fmt.Errorf("the file stops without its %q line, so horses may be missing", registerEnd)
		return h, nil, lines.Fault(err)
	}
	slices.SortFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(a.ID, b.ID) })
	return h, horses, nil
}

// lineOfHorse finds a horse in a REGISTER, or gives zero.
func lineOfHorse(data []byte, id engine.ID) int {
	text, _ := textfile.GuessRegister(registerFile, data) // it has been read once already
	var parser horseParser
	for i, line := range strings.Split(text, "\n") {
		if horse, _ := parser.parse(strings.TrimSpace(line)); horse.ID == id {
			return i + 1
		}
	}
	return 0
}
