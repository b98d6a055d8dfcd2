package stables

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/session"
)

var friends = []string{"Amy", "Bob", "Cy", "Dee", "Jo Hill", "Zoe"}

// A party is a race night on a track in memory.
type party struct {
	t        *testing.T
	office   *office.Office
	marshall office.Client
}

// newParty starts a night, after giving any other commands.
func newParty(t *testing.T, start game.StartNight, before ...game.Command) *party {
	t.Parallel()
	o := officetest.Open(t, meettest.New(t).State, office.Options{Seed: 1})
	p := &party{t, o, o.Client(game.Marshall)}
	p.do(append(before, start)...)
	return p
}

func remote(tag engine.Tag) game.Command {
	return game.Join{Player: game.Player{Tag: tag, Name: "Far " + string(tag), Remote: true}}
}

func (p *party) do(commands ...game.Command) {
	for _, c := range commands {
		must.Get(p.marshall.Do(c))
	}
}

func (p *party) host() *crttest.Session { return p.open(game.Marshall, crt.Look{}) }

func (p *party) guest(tag engine.Tag) *crttest.Session { return p.open(game.As(tag), crt.Look{}) }

func (p *party) open(actor game.Actor, look crt.Look) *crttest.Session {
	return crttest.StartWith(p.t, look, func(c *crt.Console) error {
		client := p.office.Client(actor)
		s := &session.Session{C: c, Office: client, Reports: report.Live(client, nil)}
		if !s.IsMarshall() {
			s.Remote, s.Chat = true, silence{}
			s.OfferChat()
		}
		defer s.Listen()()
		return Show(s)
	})
}

// silence is a chat in which nothing is said.
type silence struct{}

func (silence) Lines() []presence.Line { return nil }
func (silence) Say(string) error       { return nil }

func (p *party) tonight() tonight { return office.Ask(p.marshall, tonightOf) }

// runner returns the runner in a race of a guest's stable.
func (p *party) runner(tag engine.Tag, race int) runner {
	p.t.Helper()
	t := p.tonight()
	st, _ := t.stableWith(tag)
	r, ok := t.races[race-1].runnerFor(st)
	if !ok {
		p.t.Fatalf("%s has no runner in race %d", tag, race)
	}
	return r
}

func (p *party) pick() game.Pick { return p.tonight().pick }

func (p *party) openBetting() {
	p.do(game.CloseEntries{}, game.OpenBetting{})
	must.Get(p.marshall.Await(p.t.Context(), func(v *game.View) bool { return v.Field.LineUp }))
}

// runRace runs the race whose betting is open.
func (p *party) runRace() game.Result {
	p.do(game.Off{})
	return *must.Get(p.marshall.Await(p.t.Context(), func(v *game.View) bool { return v.Field == nil })).Last
}

// wantRow fails the test unless one row of the screen has all the texts.
func wantRow(t *testing.T, s *crttest.Session, texts ...string) {
	t.Helper()
rows:
	for row := range strings.Lines(s.Text()) {
		for _, text := range texts {
			if !strings.Contains(row, text) {
				continue rows
			}
		}
		return
	}
	t.Errorf("no row has all of %q:\n%s", texts, s.Text())
}

func wantText(t *testing.T, screen, text string) {
	t.Helper()
	if !strings.Contains(screen, text) {
		t.Errorf("the screen lacked %q:\n%s", text, screen)
	}
}
