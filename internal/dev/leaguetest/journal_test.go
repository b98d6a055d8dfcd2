package leaguetest

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

// A journal is what the track has written down, its archive included.
type journal struct {
	records int
	offs    []time.Time
	results []raceID
	tickets map[string][]ticket // by owner, as are the next two
	claims  map[string][]raceID
	bought  map[string]int
	letters []string
	ledger  money.Ledger
	paid    map[string][]raceID // the race at hand whenever a player paid anything
}

type ticket struct {
	raceID
	cost money.Cents
}

// An event has the fields that matter here, of several kinds. They are named as in docs/files.md.
type event struct {
	Meet, Race  int
	Owner, Text string
	Cost        money.Cents
	Claims      map[string]int
	Run         struct{ Moved time.Time }
}

func readJournal(t *testing.T, folder disk.Folder) *journal {
	j := &journal{
		tickets: map[string][]ticket{}, claims: map[string][]raceID{}, bought: map[string]int{},
		ledger: money.Ledger{}, paid: map[string][]raceID{},
	}
	var claims map[string]int // on the race at hand
	for record, err := range store.Read(folder).History(0) {
		must.Do(t, err)
		j.records++
		for _, written := range record.Events {
			j.post(game.Postings(written))
			kind, body, _ := bytes.Cut(must.Get(game.AppendEvent(nil, written)), []byte(" "))
			read := func() (e event) {
				must.Do(t, json.Unmarshal(body, &e))
				return e
			}
			switch string(kind) {
			case "field":
				claims = read().Claims
			case "off":
				j.offs = append(j.offs, read().Run.Moved.UTC())
			case "ticket":
				e := read()
				j.tickets[e.Owner] = append(j.tickets[e.Owner], ticket{raceID{e.Meet, e.Race}, e.Cost})
			case "owner":
				j.bought[read().Owner]++
			case "letter":
				j.letters = append(j.letters, read().Text)
			case "result":
				r, _ := game.ResultOf(written)
				j.addResult(r, claims)
			}
		}
	}
	return j
}

func (j *journal) post(postings []game.Posting) {
	for _, p := range postings {
		j.ledger.Post(p.Entry)
		j.paid[string(p.From)] = append(j.paid[string(p.From)], raceID{p.Meet, p.Race})
	}
}

func (j *journal) addResult(r game.Result, claims map[string]int) {
	race := raceID{r.Meet, r.Race}
	j.results = append(j.results, race)
	for claimant := range claims {
		j.claims[claimant] = append(j.claims[claimant], race)
	}
	for _, f := range r.Finishers {
		j.bought[string(f.ClaimedBy)]++
	}
}
