package almanac

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
)

const chartsToAPage = 10 // for PgUp and PgDn

// openWorth goes through the players in order of worth, from the viewer.
func openWorth(s *session.Session) *page {
	p := &page{at: max(s.Rank(s.Me())-1, 0), leap: chartsToAPage}
	chart := func(q game.Query) report.Trend {
		found := q.Standings(p.at, 1)
		p.last = found.Total - 1
		if len(found.Items) == 0 {
			return report.Trend{Summary: "There are no players yet."}
		}
		tag := found.Items[0].Player.Tag
		p.printout.Owners = report.Owners{tag}
		t := report.WorthTrend(q, tag)
		t.Title += fmt.Sprintf(", No. %d of %d", p.at+1, found.Total)
		return t
	}
	p.draw = func() []string {
		trend.Draw(s.C, body.Y, office.Ask(s.Office, chart))
		if p.last < 1 {
			return nil
		}
		return []string{"Down Next player", "/ Find"}
	}
	p.find = func() error {
		tag, err := ask.Player(s, "Whose chart?")
		if err == nil {
			p.at = max(s.Rank(tag)-1, 0)
		}
		return err
	}
	return p
}

// openClass goes through the horses that have raced: the viewer's own, and then by earnings.
func openClass(s *session.Session) *page {
	horses := office.Ask(s.Office, report.Earners)
	order := map[engine.Tag]int{s.Me(): -1}
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(order[a.Owner], order[b.Owner]) })
	p := &page{last: len(horses) - 1, leap: chartsToAPage}
	p.draw = func() []string {
		if len(horses) == 0 {
			trend.Draw(s.C, body.Y, report.Trend{Summary: "No horse has raced at this track."})
			return nil
		}
		id := horses[p.at].ID
		p.printout.Horse = fmt.Sprint(int(id))
		chart := office.Ask(s.Office, func(q game.Query) report.Trend { return report.ClassTrend(q, id) })
		trend.Draw(s.C, body.Y, chart)
		return []string{"Down Next horse", "/ Find"}
	}
	p.find = func() error {
		found, err := ask.Horse(s, "FIND A HORSE", "Whose chart?", s.View().Register)
		if err != nil {
			return err
		}
		p.at = slices.IndexFunc(horses, func(h engine.Horse) bool { return h.ID == found.ID })
		if p.at < 0 {
			horses = slices.Insert(horses, 0, found)
			p.at, p.last = 0, len(horses)-1
		}
		return nil
	}
	return p
}
