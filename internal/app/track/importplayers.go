package track

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/text/csv"
	"hhr/internal/text/english"
)

// A playerImport signs up the players in a table.
type playerImport struct {
	table *csv.Table
	chips *bool // for a row that does not say; nil leaves it to the track

	added []game.Owner
	known int // rows for players who are at the track already

	// undecided is set if neither a season nor a night has begun, so that the players may be for either.
	undecided bool
}

// merge changes the state in memory by the table's rows. If any are bad, the error names them all.
func (im *playerImport) merge(state *game.State) ([]game.Event, error) {
	q := state.Query(game.Marshall)
	rows, err := readPlayers(im.table, im.usesChips(state.View()))
	if err != nil {
		return nil, err
	}
	fresh, err := newcomers(q, rows)
	if err != nil {
		return nil, err
	}
	im.undecided = !q.InSeason() && state.View().Night == nil
	im.known = len(rows) - len(fresh)
	given := map[engine.Tag]bool{}
	for _, r := range rows {
		given[r.Tag] = true
	}
	taken := func(tag engine.Tag) bool { return given[tag] || q.TagFree(tag) != nil }
	var events []game.Event
	for i, r := range fresh {
		if r.Tag == "" {
			fresh[i].Tag = game.SuggestTag(r.Name, taken)
			given[fresh[i].Tag] = true
		}
		joined, err := state.Do(game.Marshall, game.Join{Player: fresh[i].Player}, game.Env{Now: time.Now()})
		if err != nil {
			return nil, r.row.Errorf("%w", err)
		}
		events = append(events, joined...)
	}
	for _, r := range fresh { // only now, since a later guest may make a team with an earlier one
		owner, _ := q.Owner(r.Tag)
		im.added = append(im.added, owner)
	}
	return events, nil
}

func (im *playerImport) usesChips(v *game.View) bool {
	if im.chips != nil {
		return *im.chips
	}
	return v.Night != nil && v.Night.Chips
}

// newcomers leaves out the rows that stand for players who are at the track already.
// A row stands for the player with its tag or, if it has none, for one with its name whom no other row stands for.
func newcomers(q game.Query, rows []playerRow) ([]playerRow, error) {
	lineOf := map[engine.Tag]int{}
	var faults []error
	for _, r := range rows {
		if r.Tag != "" {
			faults = append(faults, checkTag(q, r, lineOf[r.Tag]))
			lineOf[r.Tag] = r.row.Line
		}
	}
	unclaimed := map[string]int{}
	for _, p := range q.Players(0, game.MaxPlayers).Items {
		if lineOf[p.Tag] == 0 && !p.Computer() {
			unclaimed[strings.ToLower(p.Name)]++
		}
	}
	var fresh []playerRow
	for _, r := range rows {
		switch name := strings.ToLower(r.Name); {
		case r.Tag == "" && unclaimed[name] > 0:
			unclaimed[name]--
		case r.Tag == "" || q.TagFree(r.Tag) == nil:
			fresh = append(fresh, r)
		}
	}
	return fresh, errors.Join(faults...)
}

// checkTag refuses a tag that is somebody else's, or that was on an earlier line.
func checkTag(q game.Query, r playerRow, earlier int) error {
	const advice = "give another, or leave it blank to have one chosen"
	p, playing := q.Player(r.Tag)
	switch {
	case earlier != 0:
		return r.row.Errorf("the tag %s is on line %d too; %s", r.Tag, earlier, advice)
	case playing && !strings.EqualFold(p.Name, r.Name):
		return r.row.Errorf("the tag %s belongs to %s; %s", r.Tag, p.Name, advice)
	case !playing && q.TagFree(r.Tag) != nil:
		return r.row.Errorf("the tag %s is a syndicate's, or a retired player's; %s", r.Tag, advice)
	}
	return nil
}

// reportPlayers lists the newcomers, then whatever was passed over, and last the totals.
func (im *importer) reportPlayers(players *playerImport) string {
	var text strings.Builder
	for _, o := range players.added {
		writeLine(&text, "%s", players.describe(o))
	}
	if players.undecided && len(players.added) > 0 {
		writeLine(&text, "'races --night' offers the track's players as its guests, with %v each.", night.Stake)
		writeLine(&text, "For a season instead, each new player has %v.", players.added[0].Cash)
	}
	if !im.Flags.Changed("players") {
		writeLine(&text, "The headings are those of players. For horses, give --players=false.")
	}
	im.writePassedOver(&text)
	if im.kept != "" {
		im.writeUndo(&text)
	}
	totals := "Added %s, and left %d who had signed up already."
	if im.dryRun {
		totals = "This would add %s, and leave %d who had signed up already."
	}
	return text.String() + fmt.Sprintf(totals, english.Count(len(players.added), "player"), players.known)
}

func (im *playerImport) describe(o game.Owner) string {
	p, paysWith := o.Player, "on account"
	if p.Chips {
		paysWith = "in chips"
	}
	if !im.undecided {
		paysWith = fmt.Sprintf("%v %s", o.Cash, paysWith)
	}
	words := fmt.Sprintf("%-5s %s: %s, %s", p.Tag, p.Name, paysWith, p.Silks.Name())
	switch {
	case len(o.Syndicates) > 0:
		words += ", in " + o.Syndicates[0].Name
	case len(o.Stable) > 0:
		words += ", dealt " + english.Count(len(o.Stable), "horse")
	}
	return words
}
