package leaders

import (
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// offerCertificates returns the keys that print a meet's certificates, and their labels, if there is a printer.
func offerCertificates(s *session.Session, m *game.MeetSummary) (session.Actions, []string) {
	if s.Printing == nil {
		return nil, nil
	}
	return session.Actions{
		'C': func() error { return s.Print("certificate", report.Options{Meet: m.Number}) },
		'R': func() error { return crt.SkipEsc(raceCertificates(s, m)) },
	}, []string{"C Certificate", "R Race certificates"}
}

// raceCertificates lists the winners of a meet's races, and prints the certificate of each that is chosen, until Esc.
func raceCertificates(s *session.Session, m *game.MeetSummary) error {
	defer s.C.Save()()
	races := slices.DeleteFunc(slices.Clone(m.Results), game.Result.Void)
	rows := office.Ask(s.Office, func(q game.Query) (rows [][]string) {
		for _, r := range races {
			owner := report.WinningOwner(q, r)
			rows = append(rows, []string{"Race " + strconv.Itoa(r.Race), r.Finishers[0].Horse.Name, owner})
		}
		return rows
	})
	table := paper.Table{{}, {Gap: 1}, {Gap: 1}}.Fit(rows)
	list := &crt.List{Empty: "No race had a winner."}
	list.Fetch = widgets.Rows(func() [][]string { return rows }, func(cells []string) crt.Row {
		return crt.Row{Text: table.Format(cells...)}
	})
	const leastWidth = 44
	frame := crt.Centered(max(table.Width()+8, leastWidth), max(len(rows), 1)+2)
	draw := func() {
		list.Area = s.C.Window(frame, widgets.Bright.On(crt.Blue), "A CERTIFICATE FOR WHICH RACE?")
		s.Keys("Enter Print", "Esc Back")
	}
	return widgets.Pick(s.C, list, draw, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		return s.Print("certificate", report.Options{Meet: m.Number, Race: races[list.At].Race})
	})
}
