package leaguetest

import (
	"syscall"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/store"
)

// A moment is a part of a race day.
type moment struct {
	name  string
	phase game.Phase
}

var (
	windowsOpen = moment{"with the windows open", game.Betting}
	midRace     = moment{"in mid-race", game.Running}
)

// kill has the track back within seconds, as a service manager would.
func (s *season) kill(when string) {
	s.tally["kills "+when]++
	s.cutPower(s.between(time.Second, 10*time.Second))
	s.checkBooks()
}

func (s *season) killDuring(m moment) {
	if phase := s.office.View().Phase; phase != m.phase {
		s.t.Fatalf("%v: the kill was to come %s, and the phase is %v", time.Now().UTC(), m.name, phase)
	}
	if here := s.people.Everyone(); len(here) > 0 {
		s.t.Errorf("%v: at the races are %v", time.Now().UTC(), here)
	}
	s.kill(m.name)
}

// killInMidWrite leaves half of a command's record on the disk. It is not confirmed, so it must come to nothing.
func (s *season) killInMidWrite(p *player, line string) {
	s.folder.SetFault(func(string, string) error { return syscall.EIO })
	if answer, done := s.try(p.tag, line); done {
		s.t.Fatalf("%q was not saved, but was confirmed: %s", line, answer)
	}
	s.kill("in mid-write")
	s.checkLodged(p)
}

// checkBooks is `track check`, and the rules' own audit.
func (s *season) checkBooks() {
	report := must.Get(store.Read(s.folder).Check(nil))
	for _, f := range report.Findings {
		if f.Fault {
			s.t.Fatalf("%v: %s", time.Now().UTC(), f.Text)
		}
	}
	must.Do(s.t, report.State.Audit())
}
