package report

import (
	"fmt"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// mostCertificates is how many joint winners get a sheet each. Any more share one.
const mostCertificates = 20

// The words that are on every certificate.
const (
	certificateTitle  = "WINNER'S CERTIFICATE"
	certificateLeadIn = "This is to certify that"
	certificateSigner = "The Marshall"
)

// A certificate is what one sheet says, in the order in which it is read.
type certificate struct {
	name    string   // of a player or a horse
	owner   string   // of a horse
	members []string // of a team, or all who share the sheet
	feat    string   // ends the sentence that the name began
	detail  string
	where   string
	when    string

	silks game.Silks
	post  int // of a horse
}

// certificates is a sheet for the winner of a race, or for each winner of the last meet.
func certificates(src Source, opt Options) (*paper.Doc, error) {
	find := meetCertificates
	if opt.Race != 0 {
		find = raceCertificate
	}
	sheets, err := find(src, opt)
	if err != nil {
		return nil, err
	}
	return certificateDoc(sheets), nil
}

func certificateDoc(sheets []certificate) *paper.Doc {
	d := &paper.Doc{Title: "CERTIFICATE", Bare: true}
	for _, sheet := range sheets {
		d.Illustrate(sheet.addDrawn, sheet.addTyped)
		d.Break()
	}
	return d
}

func meetCertificates(src Source, opt Options) ([]certificate, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	if err := checkHasWinner(v, opt.Meet); err != nil {
		return nil, fmt.Errorf("%w; for the winner of one race, give its number with --race", err)
	}
	return winnersCertificates(v.LastMeet), nil
}

func winnersCertificates(m *game.MeetSummary) []certificate {
	winners := m.Prizes.Winners()
	names := Names(winners)
	common := certificate{
		feat:   verdict(m),
		detail: "after " + english.Count(len(m.Results), "race"),
		where:  m.Results[0].Course.Name,
		when:   occasion(m.Title(), m.Date),
	}
	if m.Prizes.Players > 1 {
		common.detail = fmt.Sprintf("first of %d players, %s", m.Prizes.Players, common.detail)
	}
	if len(winners) > mostCertificates {
		common.name, common.members = english.Count(len(winners), "player"), names
		return []certificate{common}
	}
	sheets := make([]certificate, len(winners))
	for i, p := range winners {
		sheet := common
		sheet.name, sheet.silks = p.Name, p.Silks
		switch {
		case len(winners) == 2:
			sheet.feat = fmt.Sprintf("and %s %s", names[1-i], common.feat)
		case len(winners) > 2:
			sheet.feat = fmt.Sprintf("and %d others %s", len(winners)-1, common.feat)
		}
		sheets[i] = sheet
	}
	return sheets
}

// checkHasWinner says why a meet's winner is not known, if it is not. Meet 0 is the last that closed.
func checkHasWinner(v *game.View, meet int) error {
	switch {
	case meet > v.Meet:
		return noSuchMeet(v, meet)
	case meet == v.Meet || v.LastMeet == nil:
		return fmt.Errorf("%s has no winner until it is over", v.MeetName(v.Meet))
	case meet != 0 && meet != v.LastMeet.Number:
		return fmt.Errorf("the places of meet %d are no longer kept", meet)
	case !v.HasPrizes():
		return fmt.Errorf("%s had no winner, since that takes players and a race", v.MeetName(v.LastMeet.Number))
	}
	return nil
}

func raceCertificate(src Source, opt Options) ([]certificate, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	races, err := src.racesAsked(v, opt)
	if err != nil {
		return nil, err
	}
	r := races[0]
	if r.Void() {
		return nil, fmt.Errorf("race %d of meet %d was void, and so had no winner", r.Race, r.Meet)
	}
	winner := r.Finishers[0]
	sheet := certificate{
		name:   winner.Horse.Name,
		feat:   fmt.Sprintf("won race %d, %s", r.Race, r.Conditions.Name),
		detail: howWon(r),
		where:  r.Course.Name,
		when:   occasion(v.MeetName(r.Meet), r.Date),
		silks:  winner.Silks,
		post:   winner.Post,
	}
	if r.BestOwned() == 1 {
		sheet.members = r.Highlights.Team.Members
	}
	err = src.Look(func(q game.Query) { sheet.owner = WinningOwner(q, r) })
	return []certificate{sheet}, err
}

func howWon(r game.Result) string {
	winner, margin := r.Finishers[0], ""
	if len(r.Finishers) > 1 {
		margin = fmt.Sprintf("by %s, ", notation.Lengths(r.Finishers[1].Margin))
	}
	return fmt.Sprintf("%sover %s in %v, at odds of %v",
		margin, notation.Furlongs(r.Conditions.Furlongs), winner.Time, winner.Odds)
}

// occasion names a meet, and its day if that is known.
func occasion(meet string, day engine.Date) string {
	if day == (engine.Date{}) {
		return meet
	}
	return fmt.Sprintf("%s, %v %d, %d", meet, day.Month, day.Day, day.Year)
}

// memberList names as many of the members as go into so many characters, and counts the rest.
func (c certificate) memberList(room int) string {
	most := min(len(c.members), room)
	for most > 2 && cp437.Width(english.Some(c.members, most)) > room {
		most--
	}
	return english.Some(c.members, max(most, 2))
}
