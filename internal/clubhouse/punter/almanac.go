package punter

import (
	"encoding/csv"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"hhr/data"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// A Venue is a racecourse.
type Venue struct {
	Name string

	clockwise  bool
	prize      money.Cents // of an average race
	fast, soft Bias        // the draw on firm or hard going, and on soft or heavy
}

// An almanac holds the venues and names that are built into the program.
type almanac struct {
	venues                    []Venue
	horses, jockeys, trainers []string
}

var builtIn = sync.OnceValue(func() almanac {
	a, err := readAlmanac(data.FS)
	if err != nil {
		panic("punter: " + err.Error()) // the data is embedded, so the build is at fault
	}
	return a
})

func readAlmanac(files fs.FS) (a almanac, err error) {
	for name, list := range map[string]*[]string{"horses": &a.horses, "jockeys": &a.jockeys, "trainers": &a.trainers} {
		text, err := fs.ReadFile(files, "punter/"+name+".txt")
		if err != nil {
			return a, err
		}
		*list = strings.Split(strings.TrimSpace(string(text)), "\n")
	}
	text, err := fs.ReadFile(files, "punter/venues.csv")
	if err != nil {
		return a, err
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		return a, err
	}
	for _, row := range rows[1:] {
		prize, _ := bookie.ParseStake(row[1])
		fast, soft := slices.Index(biasNames, row[2]), slices.Index(biasNames, row[3])
		if prize == 0 || fast < 0 || soft < 0 {
			return a, fmt.Errorf("the venue %s is miswritten", row[0])
		}
		a.venues = append(a.venues, Venue{Name: row[0], clockwise: row[4] == "right", prize: prize, fast: Bias(fast), soft: Bias(soft)})
	}
	return a, nil
}

// Venue returns where today's meeting is held.
func (g *Game) Venue() Venue { return builtIn().venues[g.meetingOfSeason()] }
