package bots

import (
	"slices"
	"time"

	"hhr/internal/bots/program"
	"hhr/internal/game"
)

// overtime is how long the close of entries waits for an auction that people are still bidding at.
const overtime = 30 * time.Second

// An order is a command, to be given no sooner than a time. The zero order is to do nothing.
type order struct {
	command game.Command
	at      time.Time
}

// The marshall is the computer Marshall. It works from the view and the gallery,
// so it can take over a track in any state.
type marshall struct {
	*gallery
	seed   uint64
	now    time.Time
	rivals []game.Player
	lot    lot
}

// prepare returns what must be done before the rivals act: pausing, and posting the card.
func (m *marshall) prepare() game.Command {
	v := m.view
	if len(m.present) == 0 {
		if m.post > 0 && !v.Paused {
			return game.Pause{On: true}
		}
		return nil
	}
	if v.Paused {
		// A lone player is left to look round before anything moves.
		if idle := v.Auction == nil && v.Phase == game.Entering; m.opened && (m.post > 0 || idle) || m.allReady() {
			return game.Pause{}
		}
		return nil
	}
	m.opened = false
	announced := 0
	for _, r := range v.Card {
		if r.Announced {
			announced++
		}
	}
	switch {
	case announced == 0 && v.Program == program.Varied:
		return game.SetCard{Program: program.Draw(v.Register, v.Meet, m.seed)}
	case announced < len(v.Card):
		return game.Announce{}
	}
	return nil
}

// next returns the Marshall's order, once the rivals have had their say.
func (m *marshall) next() order {
	v := m.view
	if len(m.present) == 0 || v.Paused {
		return order{}
	}
	switch v.Phase {
	case game.Entering:
		return m.entering()
	case game.Drawn:
		return order{command: game.OpenBetting{Jockeys: slices.ContainsFunc(v.Field.Starters, m.wantsToRide)}}
	case game.Betting:
		return m.betting()
	case game.Running:
		return m.running()
	case game.Slips:
		return order{command: game.MakeOfficial{}}
	}
	return order{}
}

func (m *marshall) entering() order {
	closing := order{command: game.CloseEntries{RoundOut: true}}
	if m.post > 0 {
		closing.at = m.closes()
	}
	late := m.post > 0 && !m.now.Before(closing.at)
	if m.view.Auction != nil {
		call := m.call(late)
		if call.command == nil && m.post > 0 {
			return order{closing.command, closing.at.Add(overtime)}
		}
		return call
	}
	if open := m.openLot(!late, m.post > 0 || m.allReady()); open != nil {
		return order{command: open}
	}
	switch {
	case m.allReady():
		return order{command: closing.command}
	case m.post > 0:
		return closing
	}
	return order{}
}

func (m *marshall) wantsToRide(s game.Starter) bool {
	return !s.Scratched && s.Rider.Rides && !s.Rider.Computer() && m.watching(s.Rider.Tag)
}

func (m *marshall) betting() order {
	v, f := m.view, m.view.Field
	mayScratch := slices.ContainsFunc(f.Starters, func(s game.Starter) bool {
		return !s.Scratched && m.present[s.Rider.Tag] > 0 && !m.ready[s.Rider.Tag]
	})
	held := !f.BetsDown && f.BetsFrom.After(m.now)
	switch {
	case !f.LineUp:
		return order{}
	case m.post > 0 && f.OffAt.IsZero():
		return order{command: game.LastCall{Wait: m.bettingTime()}}
	case held && !mayScratch:
		return order{command: game.LetAllBet{}}
	case held && m.post > 0 && f.BetsFrom.After(f.OffAt.Add(-m.bettingTime()/2)):
		return order{game.LetAllBet{}, f.OffAt.Add(-m.bettingTime() / 2)}
	case v.Auction != nil:
		return m.call(false)
	}
	if open := m.openLot(true, false); open != nil {
		return order{command: open}
	}
	if m.allReady() {
		return order{command: game.Off{}}
	}
	return order{}
}

func (m *marshall) running() order {
	f := m.view.Field
	for _, ask := range f.Asks {
		if !m.watching(f.Starters[ask.Post-1].Rider.Tag) {
			return order{command: game.Reins{Post: ask.Post}}
		}
	}
	if len(f.Asks) == 0 && m.allReady() {
		return order{command: game.Hurry{}}
	}
	return order{}
}
