// Package report lays out everything that a track prints, once for paper, PDF
// and the screen.
//
// To add a report, write its Build function and list it in All. The print
// shop's menu, `track print` and the remote print command all read that list.
package report

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

// A Report is one thing that can be printed.
type Report struct {
	Name    string // the WHAT of `track print WHAT`
	Key     rune   // its key in the print shop
	Label   string // its line there
	Summary string // one sentence
	Takes   Option // the options that it heeds
	Static  bool   // it can be printed with no track, from the zero Source
	Needs   Need   // without which it is refused, and is not in the print shop
	Build   func(Source, Options) (*paper.Doc, error)
}

// All lists the reports, in the order of the print shop's menu.
var All = []Report{
	{Name: "register", Key: 'H', Label: "Horse Register", Build: register,
		Takes:   ByClass | ByOwner | OnlyChanged | OnlyTonight,
		Summary: "Every horse, or those of some classes or owners, or the owned and changed."},
	{Name: "program", Key: 'P', Label: "Official program", Takes: ByRace, Build: program,
		Summary: "The card, with entries and past form. Printing it in the game announces it."},
	{Name: "results", Key: 'R', Label: "Results", Takes: ByMeet | ByRace, Build: results,
		Summary: "The charts of a race or a meet: calls, times, odds, prices and trips."},
	{Name: "photo", Key: 'O', Label: "Photo finish", Takes: ByMeet | ByRace | OrLatestRace, Build: photo,
		Summary: "The photograph of a race's finish, with every horse where it was."},
	{Name: "standings", Key: 'S', Label: "Standings", Build: standings,
		Summary: "The players by their worth, the richest first."},
	{Name: "prizes", Key: 'G', Label: "The prize-giving", Build: prizes,
		Summary: "The last meet's winner, places and awards, and who won each race, on one page."},
	{Name: "certificate", Key: 'I', Label: "A winner's certificate", Build: certificates,
		Takes:   ByMeet | ByRace | OrOverallWinner,
		Summary: "A certificate to pin up, for the winner of the night or meet, or of any race."},
	{Name: "statement", Key: 'A', Label: "A player's statement", Takes: ByOwner, Build: statements,
		Summary: "A player's money in and out, for this meet and the last, and their stable."},
	{Name: "books", Key: 'B', Label: "The Track's books", Build: books,
		Summary: "The Track's profit, by source."},
	{Name: "news", Key: 'N', Label: "Racing news", Build: racingNews,
		Summary: "The Railbird's page on the last meet."},
	{Name: "season", Key: 'E', Label: "The season's tables", Takes: ByMeet, Build: season,
		Summary: "The leading owners, bettors and horses of the season."},
	{Name: "records", Key: 'K', Label: "Track records", Build: listTables("TRACK RECORDS", RecordTables),
		Summary: "The best time at each distance, and the biggest pay-offs."},
	{Name: "fame", Key: 'F', Label: "Hall of fame", Build: listTables("HALL OF FAME", FameTables),
		Summary: "The champions of each season, and the horses that have earned the most."},
	{Name: "worth", Key: 'W', Label: "Charts of players' worth", Takes: ByOwner, Build: worthCharts,
		Summary: "A chart of each player's worth, meet by meet."},
	{Name: "class", Key: 'C', Label: "Charts of horses' class", Takes: ByOwner | ByHorse, Build: classCharts,
		Summary: "A chart of a horse's class, race by race: one horse, or a whole stable."},
	{Name: "pedigree", Key: 'D', Label: "A horse's pedigree", Needs: NeedsTime, Build: pedigree,
		Takes:   ByHorse | OneHorse,
		Summary: "Three generations of any horse in the stud book, with its record and foals."},
	{Name: "studbook", Key: 'Z', Label: "The stud book", Takes: ByOwner, Needs: NeedsTime, Build: studBook,
		Summary: "The sires and their fees, and the players' mares and young horses."},
	{Name: "yearlings", Key: 'Y', Label: "The yearling sale", Needs: NeedsTime, Build: yearlings,
		Summary: "The catalogue while the yearlings are on show, and afterwards the prices."},
	{Name: "career", Key: 'V', Label: "A career's story", Takes: ByPlace, Needs: NeedsCareer, Build: career,
		Summary: "A career on one page: its ending, milestones, best horses and worth."},
	{Name: "careers", Key: 'Q', Label: "The best careers", Needs: NeedsCareer, Build: careers,
		Summary: "The table of the best careers that have ended at this track."},
	{Name: "slips", Key: 'L', Label: "Betting and claiming slips", Static: true, Build: slips,
		Takes:   Copies | OnlyTonight,
		Summary: "Blank slips to cut up, twenty to a sheet. A race night has no claiming slips."},
	{Name: "money", Key: '$', Label: "Play money", Takes: Copies | OnlyTonight, Static: true, Build: playMoney,
		Summary: "Play money to cut up: each set is exactly one player's stake."},
	{Name: "banner", Key: 'X', Label: "A banner", Takes: Words, Static: true, Build: banner,
		Summary: "Your words in giant letters, sideways along fanfold paper, between two horses."},
	{Name: "manual", Key: 'M', Label: "The manual", Static: true, Build: manual,
		Summary: "The player's manual, README.HRI."},
	{Name: "test", Key: 'T', Label: "Test page", Static: true, Build: testPage,
		Summary: "One page that shows if the printer is set up right, and what to change if not."},
}

// Find returns the report with the given name, in any case.
func Find(name string) (Report, error) {
	names := make([]string, len(All))
	for i, r := range All {
		if strings.EqualFold(name, r.Name) {
			return r, nil
		}
		names[i] = r.Name
	}
	return Report{}, fmt.Errorf("cannot print %q: there are %s", name, strings.Join(names, ", "))
}

// Build lays out the report with the given name.
func Build(name string, src Source, opt Options) (*paper.Doc, error) {
	r, err := Find(name)
	if err != nil {
		return nil, err
	}
	if err := r.Check(opt); err != nil {
		return nil, err
	}
	return r.Build(src, opt)
}

func testPage(_ Source, opt Options) (*paper.Doc, error) { return printer.TestPage(opt.Printer), nil }

// A Source is a track, as somebody may see it.
type Source struct {
	// Look calls see with a query of what that person may know, while nothing
	// changes the track, and returns when see has.
	Look func(see func(game.Query)) error
	// Result returns a race that is over, with its frames. If it is nil or
	// fails, the races of this meet and the last are charted without calls.
	Result func(meet, race int) (game.Result, error)
	// Announce, if set, is called before the program goes on paper, after
	// which its races may no longer be changed.
	Announce func() error
}

// Live returns the Source of a track that is open. The result function may be nil.
func Live(c office.Client, result func(meet, race int) (game.Result, error)) Source {
	src := Source{Look: c.Look, Result: result}
	if c.Actor() == game.Marshall {
		src.Announce = func() error {
			_, err := c.Do(game.Announce{})
			return err
		}
	}
	return src
}

// Of returns the Source of a state that nothing else is using.
func Of(s *game.State, by game.Actor) Source {
	return Source{Look: func(see func(game.Query)) error {
		see(s.Query(by))
		return nil
	}}
}

// AtNight reports whether the track is holding a race night.
func (s Source) AtNight() bool {
	if s.Look == nil {
		return false
	}
	v, err := s.view()
	return err == nil && v.Night != nil
}

// view returns what everyone may know.
func (s Source) view() (v *game.View, err error) {
	err = s.Look(func(q game.Query) { v = q.View() })
	return v, err
}

// look returns what get finds in the track, and the public view of the same moment.
func look[T any](src Source, get func(game.Query) (T, error)) (found T, v *game.View, err error) {
	var refusal error
	err = src.Look(func(q game.Query) {
		v = q.View()
		found, refusal = get(q)
	})
	return found, v, cmp.Or(err, refusal)
}
