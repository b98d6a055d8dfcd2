package career

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/game/horsename"
	"hhr/internal/game/licence"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// rivals is enough for one at each grade.
const rivals = int(licence.Top)

// Begin asks the Marshall's session for a player and a filly, starts their career, and shows its opening.
// After an earlier career it first moves on to the next season. It gives crt.ErrEsc if that was
// cancelled or refused. However far it got, it can be called again.
func Begin(s *session.Session) (engine.Tag, error) {
	defer widgets.Open(s.C, "A career", help("begin", "rules"))()
	begin := proposal(s)
	if closings(s.View()) > 0 {
		if err := s.Allowed(game.CloseMeet{}); err != nil {
			return "", cmp.Or(s.Refuse(fmt.Errorf("a new career starts a new season, and %w", err)), crt.ErrEsc)
		}
	}
	for {
		if err := askWho(s, &begin); err != nil {
			return "", err
		}
		if err := s.DoAll(preparations(s.View())...); err != nil {
			return "", cmp.Or(s.Refuse(err), crt.ErrEsc)
		}
		// The preparations bring in new horses. If one has the filly's name, this is refused and asked again.
		begun, err := s.Do(begin)
		if err != nil {
			return "", err
		}
		if begun {
			return begin.Player.Tag, showOpening(s, begin.Player.Tag)
		}
	}
}

// proposal is the command as it stands before any question is answered.
func proposal(s *session.Session) game.BeginCareer {
	last := s.View().Career()
	if last != nil {
		me := s.Player(last.Tag)
		me.Trainer = true // as in any new career, however the last was played
		return game.BeginCareer{Player: me}
	}
	return game.BeginCareer{Player: game.Player{Trainer: true}, Rivals: bots.CareerRivals(rivals, owner.Regular)}
}

// closings is how many meets must close before a career can begin. A second one never shares a season with the first.
func closings(v *game.View) int {
	_, place := game.SeasonOf(v.Meet)
	last := v.Career()
	if place == 1 && (last == nil || last.Ended < v.Meet) {
		return 0
	}
	return game.SeasonMeets - place + 1
}

func preparations(v *game.View) []game.Command {
	closing := slices.Repeat([]game.Command{game.CloseMeet{}}, closings(v))
	if v.Career() != nil {
		return closing
	}
	return slices.Concat(program.AdoptCircuit(v.Register), []game.Command{game.SetTime{On: true}}, closing)
}

func askWho(s *session.Session, begin *game.BeginCareer) error {
	v, me := s.View(), &begin.Player
	year := game.YearOf(v.Meet + closings(v))
	s.BeginWithNote(v.Course.Name, fmt.Sprint(year))
	poster.Banner(s.C, 2, widgets.Head, "A CAREER")
	s.C.Center(20, widgets.Note, "Start with one cheap filly, and breed a champion.")

	intro := fmt.Sprintf("It is %d. You have %v, and a filly who needs a name. "+
		"Type your own name. After that, Enter takes the usual answer.", year, licence.First.Terms().Stake)
	if v.Career() != nil {
		intro += " All that you own now goes back to the Track."
	}
	f := ask.NewForm(s, "APPLICATION FOR A LICENCE", intro, 3)
	me.Name = f.Name("Your name", me.Name)
	begin.Horse = f.Ask(crt.Prompt{
		Label: "Your filly's name", Limit: engine.MaxNameLen, Default: suggestName(s),
		Check: func(name string) error { return nameFree(s, name) },
	})
	me.Rides = f.YesNo("Ride your own horses, move by move?", me.Rides)
	if v.Career() == nil {
		me.Tag = game.SuggestTag(me.Name, func(tag engine.Tag) bool { return tagTaken(s, tag, begin.Rivals) })
	}
	return f.End()
}

func tagTaken(s *session.Session, tag engine.Tag, joining []game.Player) bool {
	return slices.ContainsFunc(joining, func(p game.Player) bool { return p.Tag == tag }) ||
		office.Ask(s.Office, func(q game.Query) error { return q.TagFree(tag) }) != nil
}

func nameFree(s *session.Session, name string) error {
	return office.Ask(s.Office, func(q game.Query) error { return q.HorseNameFree(name) })
}

func suggestName(s *session.Session) string {
	taken := func(name string) bool { return nameFree(s, name) != nil }
	chance := rand.New(rand.NewPCG(uint64(s.C.Now().UnixNano()), 0))
	return horsename.Invent(horsename.Foal{Sex: engine.Filly}, taken, chance)
}
