package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"hhr/engine"
	"hhr/internal/text/cp437"
	"hhr/internal/text/textfile"
)

const (
	registerNotes = "; Edit this only while the game is closed. Columns need not stay lined up." + lineEnd +
		"; A new horse needs only an ID#, a name, a sex and a class." + lineEnd +
		";ID#  NAME                   SEX  CLASS  ST MID STR OWNER         PRICE BOUGHT            EARNINGS OUTINGS        STARTS" +
		" RATINGS BY THE SIXTEENTH, IN TENTHS" + lineEnd

	// registerEnd tells a file that was cut short from one with horses taken out.
	registerEnd = "END"

	// A REGISTER with accents in it carries a known one. That keeps its bytes from
	// passing for UTF-8, and shows if an editor has taken them for Windows-1252.
	accentNote     = "; Code page 437: é"
	accentNoteMiss = "; Code page 437: ‚"
)

func encodeRegister(h header, horses engine.Register) []byte {
	const lineLength = 212
	file := slices.Grow(h.line(registerFile), (len(horses)+4)*lineLength)
	if slices.ContainsFunc(horses, func(h engine.Horse) bool { return utf8.RuneCountInString(h.Name) != len(h.Name) }) {
		file = append(file, cp437.Encode(accentNote+lineEnd)...)
	}
	file = append(file, registerNotes...)
	for _, horse := range horses {
		file = appendHorse(file, horse)
	}
	return append(file, registerEnd+lineEnd...)
}

// decodeRegister reads a REGISTER as the game wrote it, or as an editor saved it.
func decodeRegister(name string, data []byte) (header, engine.Register, error) {
	text, err := registerText(name, data)
	if err != nil {
		return header{}, nil, err
	}
	var (
		h              header
		headed, ended  bool
		number, fields = 0, []string(nil)
		lineOf         = map[engine.ID]int{}
		horses         = make(engine.Register, 0, min(len(text)/200, int(engine.MaxID)))
	)
	for line := range strings.Lines(text) {
		number++
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == ';' || line[0] == '#':
		case !headed:
			h, err = parseHeader(registerFile, line)
			headed = true
		case strings.EqualFold(line, registerEnd):
			ended = true
		default:
			var horse engine.Horse
			if horse, fields, err = parseHorse(line, fields); err == nil && lineOf[horse.ID] != 0 {
				err = fmt.Errorf("ID# %d is on line %d too", horse.ID, lineOf[horse.ID])
			}
			lineOf[horse.ID], horses = number, append(horses, horse)
		}
		if err != nil {
			return h, nil, &textfile.Error{File: name, Line: number, Err: err}
		}
	}
	if !ended {
		return h, nil, &textfile.Error{File: name, Line: number, Err: errors.New(
			"the file stops without its " + strconv.Quote(registerEnd) + " line, so horses may be missing")}
	}
	slices.SortFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(a.ID, b.ID) })
	return h, horses, nil
}

// lineOfHorse finds a horse in a REGISTER that can be read, or gives zero.
func lineOfHorse(data []byte, id engine.ID) int {
	text, _ := registerText(registerFile, data)
	for i, line := range strings.Split(text, "\n") {
		if words := strings.Fields(line); len(words) > 0 && words[0] == strconv.Itoa(int(id)) {
			return i + 1
		}
	}
	return 0
}

// registerText settles the character set. A REGISTER that had no accents has no
// note of one, and any that an editor has put in are judged by how they read.
func registerText(name string, data []byte) (string, error) {
	text, err := textfile.Decode(name, data, textfile.UnicodeOrCP437)
	switch {
	case err != nil:
		return "", err
	case strings.Contains(text, accentNoteMiss):
		return reread(text), nil
	case !strings.Contains(text, accentNote) && !utf8.Valid(data):
		if guessed, err := textfile.Decode(name, data, textfile.Auto); err == nil {
			return guessed, nil
		}
	}
	return text, nil
}

// reread undoes an editor's taking CP437 for Windows-1252. Letters that were
// typed in that editor looked right there, and stay as they are.
func reread(text string) string {
	return strings.Map(func(r rune) rune {
		const firstLatin1Letter = 0xC0
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok && r < firstLatin1Letter {
			b, ok = byte(r), true // Windows passes its five unassigned bytes through
		}
		if !ok || b < utf8.RuneSelf || b >= firstLatin1Letter {
			return r
		}
		return cp437.Rune(b)
	}, text)
}
