package leaders

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/report"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/session"
)

func TestCertificatesArePrintedFromTheWinnersScene(t *testing.T) {
	k := newNight(t, six, 4)
	m := k.View().LastMeet
	for want, keys := range map[string][]crt.Key{
		"wins the night": {'c'},
		"won race 2, " + m.Results[1].Conditions.Name: {'r', crt.Down, crt.Enter},
	} {
		file := filepath.Join(t.TempDir(), "out.txt")
		service := printing.New(t.TempDir(), must.Get(port.Parse(file)))
		s, _ := show(t, k, crt.Look{}, func(s *session.Session) error {
			s.Printing = service
			return PrizeGiving(s)
		})
		s.WantNot("Certificate") // it would give the winner away
		s.Press(crt.Esc)
		s.Want("C Certificate", "R Race certificates", report.Outcome(m))
		s.Press(keys...)
		must.Do(t, service.Finish(t.Context(), io.Discard))
		if got := string(must.Get(os.ReadFile(file))); !strings.Contains(got, want) {
			t.Errorf("it lacks %q:\n%s", want, got)
		}
	}
}

func TestNoCertificateIsOfferedWithoutAPrinter(t *testing.T) {
	s, _ := show(t, newNight(t, six, 4), crt.Look{}, PrizeGiving)
	s.Press(crt.Esc, 'c', 'r')
	s.WantNot("ertificate", "CERTIFICATE", "NO PRINTER")
	s.Press(crt.Enter)
	must.Do(t, s.Result())
}
