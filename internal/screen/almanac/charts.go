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
	"hhr/internal/screen/desk"
)

const chartsToAPage = 10 // for PgUp and PgDn

// A worthPage goes through the players in order of worth, from the viewer.
type worthPage struct {
	at, total int
	tag       engine.Tag
}

func openWorth(d *desk.Desk) page {
	return &worthPage{at: max(office.Ask(d.Office, func(s game.Sight) int { return s.Rank(d.Me()) })-1, 0)}
}

func (p *worthPage) draw(d *desk.Desk) []string {
	trend := office.Ask(d.Office, func(s game.Sight) report.Trend {
		found := s.Standings(p.at, 1)
		if p.total = found.Total; len(found.Items) == 0 {
			return report.Trend{Summary: "There are no players yet."}
		}
		p.tag = found.Items[0].Player.Tag
		t, _ := report.WorthTrend(s, p.tag) // all in the standings are players
		t.Title += fmt.Sprintf(", No. %d of %d", p.at+1, p.total)
		return t
	})
	d.DrawTrend(body.Y, trend)
	if p.total < 2 {
		return nil
	}
	return []string{"Down Next player", "/ Find"}
}

func (p *worthPage) press(d *desk.Desk, key crt.Key) error {
	if key != '/' || p.total == 0 {
		p.at = move(key, p.at, p.total-1, chartsToAPage)
		return nil
	}
	f := d.Form("FIND A PLAYER", "Whose chart?", 1)
	tag := f.Tag("Tag", desk.Players)
	if err := f.End(); err != nil {
		return err
	}
	p.at = max(office.Ask(d.Office, func(s game.Sight) int { return s.Rank(tag) })-1, 0)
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

func openClass(d *desk.Desk) page {
	horses := office.Ask(d.Office, report.Earners)
	order := map[engine.Tag]int{d.Me(): -1}
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(order[a.Owner], order[b.Owner]) })
	return &classPage{horses: horses}
}

func (p *classPage) draw(d *desk.Desk) []string {
	if len(p.horses) == 0 {
		d.DrawTrend(body.Y, report.Trend{Summary: "No horse has raced at this track."})
		return nil
	}
	d.DrawTrend(body.Y, office.Ask(d.Office, func(s game.Sight) report.Trend { return report.ClassTrend(s, p.horses[p.at].ID) }))
	return []string{"Down Next horse", "/ Find"}
}

func (p *classPage) press(d *desk.Desk, key crt.Key) error {
	if key != '/' || len(p.horses) == 0 {
		p.at = move(key, p.at, len(p.horses)-1, chartsToAPage)
		return nil
	}
	f := d.Form("FIND A HORSE", "Whose chart?", 1)
	found := f.Horse("Horse", d.View().Register)
	if err := f.End(); err != nil {
		return err
	}
	if p.at = slices.IndexFunc(p.horses, func(h engine.Horse) bool { return h.ID == found.ID }); p.at < 0 {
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
