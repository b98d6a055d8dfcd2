package almanac

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
)

const chartsToAPage = 10 // for PgUp and PgDn

// A worthPage goes through the players in order of worth, from the viewer.
type worthPage struct {
	at, total int
	tag       engine.Tag
}

func openWorth(s *session.Session) page {
	return &worthPage{at: max(s.Rank(s.Me())-1, 0)}
}

func (p *worthPage) draw(s *session.Session) []string {
	chart := office.Ask(s.Office, func(q game.Query) report.Trend {
		found := q.Standings(p.at, 1)
		p.total = found.Total
		if len(found.Items) == 0 {
			return report.Trend{Summary: "There are no players yet."}
		}
		p.tag = found.Items[0].Player.Tag
		t, _ := report.WorthTrend(q, p.tag) // all in the standings are players
		t.Title += fmt.Sprintf(", No. %d of %d", p.at+1, p.total)
		return t
	})
	trend.Draw(s.C, body.Y, chart)
	if p.total < 2 {
		return nil
	}
	return []string{"Down Next player", "/ Find"}
}

func (p *worthPage) press(s *session.Session, key crt.Key) error {
	if key != '/' || p.total == 0 {
		p.at = move(key, p.at, p.total-1, chartsToAPage)
		return nil
	}
	tag, err := ask.Player(s, "Whose chart?")
	if err != nil {
		return err
	}
	p.at = max(s.Rank(tag)-1, 0)
	return nil
}

func (p *worthPage) printout() (string, report.Options) {
	if p.tag == "" {
		return "worth", report.Options{}
	}
	return "worth", report.Options{Owners: report.Owners{p.tag}}
}

// A classPage goes through the horses that have raced: the viewer's own, and then by earnings.
type classPage struct {
	horses []engine.Horse
	at     int
}

func openClass(s *session.Session) page {
	horses := office.Ask(s.Office, report.Earners)
	order := map[engine.Tag]int{s.Me(): -1}
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(order[a.Owner], order[b.Owner]) })
	return &classPage{horses: horses}
}

func (p *classPage) draw(s *session.Session) []string {
	if len(p.horses) == 0 {
		trend.Draw(s.C, body.Y, report.Trend{Summary: "No horse has raced at this track."})
		return nil
	}
	chart := office.Ask(s.Office, func(q game.Query) report.Trend { return report.ClassTrend(q, p.horses[p.at].ID) })
	trend.Draw(s.C, body.Y, chart)
	return []string{"Down Next horse", "/ Find"}
}

func (p *classPage) press(s *session.Session, key crt.Key) error {
	if key != '/' || len(p.horses) == 0 {
		p.at = move(key, p.at, len(p.horses)-1, chartsToAPage)
		return nil
	}
	found, err := ask.Horse(s, "FIND A HORSE", "Whose chart?", s.View().Register)
	if err != nil {
		return err
	}
	p.at = slices.IndexFunc(p.horses, func(h engine.Horse) bool { return h.ID == found.ID })
	if p.at < 0 {
		p.at, p.horses = 0, slices.Insert(p.horses, 0, found)
	}
	return nil
}

func (p *classPage) printout() (string, report.Options) {
	if len(p.horses) == 0 {
		return "class", report.Options{}
	}
	return "class", report.Options{Horse: fmt.Sprint(int(p.horses[p.at].ID))}
}
