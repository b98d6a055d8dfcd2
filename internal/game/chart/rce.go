package chart

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// MaxSize is the most bytes that an .RCE file may have. A full field over nine
// furlongs takes about 20,000.
const MaxSize = 256 << 10

var format = savefile.Format{Name: "HHR RACE", Version: 1}

// divider separates the chart, which is for people, from the records.
const divider = "---- The rest is for RACES --replay. ----"

// FileName returns the name of a race's file, such as M0012R03.RCE.
func FileName(meet, race int) string { return fmt.Sprintf("M%04dR%02d.RCE", meet, race) }

// Encode returns a race's file: a version, the chart, and then a record a
// line, of which the last is a checksum of the others.
func Encode(r game.Result) ([]byte, error) {
	records, err := toRecords(r)
	if err != nil {
		return nil, err
	}
	lines := []string{format.String(), ""}
	for _, row := range (Layout{}).Doc(r).Rows() {
		lines = append(lines, row.String())
	}
	lines = slices.Concat(lines, []string{"", divider}, records, []string{checksumLine(records), ""})
	return cp437.Encode(strings.Join(lines, savefile.LineEnd)), nil
}

func toRecords(r game.Result) (records []string, err error) {
	add := func(word string, v any) {
		text, e := json.Marshal(v)
		records = append(records, word+" "+string(savefile.AppendASCII(nil, text)))
		err = errors.Join(err, e)
	}
	head := r
	head.Finishers, head.Frames = nil, nil
	head.Highlights = game.Highlights{} // these files are passed round, and so hold nobody's bets
	add("race", head)
	for _, f := range r.Finishers {
		add("finisher", f)
	}
	for _, f := range r.Frames {
		record := fmt.Appendf(nil, "move %d %d", f.Clock, len(f.Fractions))
		for _, h := range f.Horses {
			record = fmt.Appendf(record, " %d/%d/%d/%d/%d", h.Post, h.Lane, h.Distance, h.Behind, h.Signs)
		}
		records = append(records, string(record))
	}
	return records, err
}

func checksumLine(records []string) string {
	return fmt.Sprintf("end %08x", crc32.ChecksumIEEE([]byte(strings.Join(records, "\n"))))
}

// ReadFile reads the race in the .RCE file at path.
func ReadFile(path string) (game.Result, error) {
	data, err := textfile.ReadFile(path, MaxSize)
	if err != nil {
		return game.Result{}, err
	}
	return Decode(path, data)
}

// Decode reads what Encode writes, and checks that it is fit to be replayed.
// The chart may have been edited, for it is not read. The name is for messages.
func Decode(name string, data []byte) (game.Result, error) {
	if len(data) > MaxSize {
		return game.Result{}, textfile.TooLarge(name, MaxSize)
	}
	text, err := textfile.GuessUnicodeOrCP437(name, data)
	if err != nil {
		return game.Result{}, err
	}
	lines := savefile.NewScanner(name, []byte(text))
	lines.Comments = true
	if _, err := lines.Header(format); savefile.IsNewer(err) {
		return game.Result{}, err
	} else if err != nil {
		return game.Result{}, textfile.Errorf(name, 1, "it is not a saved race, which begins %q", format.Name)
	}
	for lines.Scan() && lines.Text() != divider {
		continue // the chart
	}
	var r game.Result
	var records []string
	for lines.Scan() {
		line := lines.Text()
		if strings.HasPrefix(line, "end ") {
			if line != checksumLine(records) {
				return game.Result{}, lines.Fault(errors.New("the moves have been changed or damaged"))
			}
			if err := check(r); err != nil {
				return game.Result{}, textfile.Errorf(name, 0, "the race makes no sense: %w", err)
			}
			return r, nil
		}
		if err := readRecord(&r, line); err != nil {
			return game.Result{}, lines.Fault(fmt.Errorf("the line is damaged: %w", err))
		}
		records = append(records, line)
	}
	return game.Result{}, textfile.Errorf(name, 0, "it is cut short, so the race cannot be shown again")
}

func readRecord(r *game.Result, line string) error {
	switch word, rest, _ := strings.Cut(line, " "); word {
	case "race":
		return game.DecodeRecord([]byte(rest), r)
	case "finisher":
		r.Finishers = append(r.Finishers, game.Finisher{})
		return game.DecodeRecord([]byte(rest), &r.Finishers[len(r.Finishers)-1])
	case "move":
		return readMove(r, strings.Fields(rest))
	default:
		return fmt.Errorf("%.20q is no kind of record", word)
	}
}

// readMove reads the clock, the number of fractions posted so far, and then
// each horse as post/lane/distance/behind/signs, the leader first.
func readMove(r *game.Result, words []string) error {
	f := race.Frame{Move: len(r.Frames), Moves: 2 * r.Conditions.Furlongs}
	var fractions int
	_, err := fmt.Sscan(strings.Join(words, " "), &f.Clock, &fractions)
	if err != nil || len(words) < 2 || fractions < 0 || fractions > len(r.Fractions) {
		return errors.New("a move begins with the clock and a count of fractions")
	}
	f.Fractions = append(f.Fractions, r.Fractions[:fractions]...)
	for i, word := range words[2:] {
		h := race.Position{Place: i + 1}
		_, err := fmt.Sscanf(word, "%d/%d/%d/%d/%d", &h.Post, &h.Lane, &h.Distance, &h.Behind, &h.Signs)
		if err != nil {
			return fmt.Errorf("%.30q is not a horse's position", word)
		}
		f.Horses = append(f.Horses, h)
	}
	r.Frames = append(r.Frames, f)
	return nil
}
