package clubhouse

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
)

const (
	scoresFile = "BEST"
	tableSize  = 10 // results in a table
	maxTables  = 12 // tables for a game
)

var scoresFormat = savefile.Format{Name: "HHR BEST RESULTS", Version: 1}

// A Result is one line in a table of best results. Text is cut to the widths in brackets.
type Result struct {
	Table  string    // which of the game's tables, such as "Easy"; may be empty (20)
	Player string    // (20)
	Score  int64     // higher is better
	Shown  string    // the score as people read it, such as "£12,500"; optional (14)
	Note   string    // such as "Season 3"; optional (22)
	Date   time.Time // filled in by Add, if zero
}

func (r Result) tidy() Result {
	r.Table, r.Player, r.Note = clip(r.Table, 20), clip(r.Player, 20), clip(r.Note, 22)
	r.Shown = clip(cmp.Or(r.Shown, strconv.FormatInt(r.Score, 10)), 14)
	return r
}

// Scores are one game's best results, shared by every session and process that
// plays it at a track. Each session has a value of its own.
type Scores struct {
	storage *Storage
	latest  placing // of the last result that was added through this value
}

type placing struct {
	table string
	place int
}

// All returns every result: table by table, and in each the best first.
func (s *Scores) All() ([]Result, error) {
	data, err := s.storage.Read(scoresFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	results, err := parseScores(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.storage.Where(scoresFile), err)
	}
	return results, nil
}

// Add offers a result, and returns its place in its table from 1, or 0 if it
// was not good enough. Of equal scores, the earlier stands higher.
func (s *Scores) Add(r Result) (place int, err error) {
	r = r.tidy()
	if r.Date.IsZero() {
		r.Date = time.Now()
	}
	release, err := s.storage.lock()
	if err != nil {
		return 0, err
	}
	place, err = s.insert(r)
	if err := errors.Join(err, release()); err != nil {
		return 0, err
	}
	s.latest = placing{r.Table, place}
	return place, nil
}

func (s *Scores) insert(r Result) (place int, err error) {
	results, err := s.All()
	if err != nil {
		return 0, err
	}
	tables := byTable(append(results, r))
	t := tableIndex(tables, r.Table)
	if len(tables[t]) == 1 && t >= maxTables {
		return 0, fmt.Errorf("a game may keep only %d tables of best results", maxTables)
	}
	for _, other := range tables[t] {
		if other.Score >= r.Score { // which counts r itself
			place++
		}
	}
	if place > tableSize {
		return 0, nil
	}
	tables[t] = tables[t][:min(tableSize, len(tables[t]))]
	return place, s.storage.Write(scoresFile, formatScores(slices.Concat(tables...)))
}

// tableIndex returns the place of the named table, or -1.
func tableIndex(tables [][]Result, name string) int {
	return slices.IndexFunc(tables, func(t []Result) bool { return t[0].Table == name })
}

// byTable groups results by table, in order of first appearance, and the best first in each.
func byTable(results []Result) [][]Result {
	var tables [][]Result
	index := map[string]int{}
	for _, r := range results {
		if _, ok := index[r.Table]; !ok {
			index[r.Table] = len(tables)
			tables = append(tables, nil)
		}
		tables[index[r.Table]] = append(tables[index[r.Table]], r)
	}
	for _, t := range tables {
		slices.SortStableFunc(t, func(a, b Result) int { return cmp.Compare(b.Score, a.Score) })
	}
	return tables
}

func formatScores(results []Result) []byte {
	rows := [][]string{{scoresFormat.String()}}
	for _, r := range results {
		date, score := r.Date.Format(time.DateOnly), strconv.FormatInt(r.Score, 10)
		rows = append(rows, []string{date, score, r.Table, r.Player, r.Shown, r.Note})
	}
	var b strings.Builder
	w := csv.NewWriter(&b)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // a Builder never fails
	return cp437.Encode(b.String())
}

func parseScores(data []byte) ([]Result, error) {
	header, body, _ := strings.Cut(cp437.Decode(data), "\n")
	if _, err := scoresFormat.Check(header); err != nil {
		return nil, fmt.Errorf("line 1: %w", err)
	}
	var results []Result
	r := csv.NewReader(strings.NewReader("\n" + body)) // the blank line keeps line numbers true
	r.FieldsPerRecord = 6
	for {
		row, err := r.Read()
		if errors.Is(err, io.EOF) {
			return slices.Concat(byTable(results)...), nil
		}
		if err != nil {
			return nil, err
		}
		date, badDate := time.Parse(time.DateOnly, row[0])
		score, badScore := strconv.ParseInt(row[1], 10, 64)
		if badDate != nil || badScore != nil {
			line, _ := r.FieldPos(0)
			return nil, fmt.Errorf("line %d: it should begin with a date and a score", line)
		}
		results = append(results, Result{row[2], row[3], score, row[4], row[5], date}.tidy())
	}
}

func clip(text string, width int) string {
	runes := []rune(strings.TrimSpace(cp437.Fold(text)))
	return string(runes[:min(len(runes), width)])
}
