package game

import (
	"maps"

	"hhr/engine"
	"hhr/engine/money"
)

// ReplaceHorses puts in a Register that was edited by hand.
// The state is unfit for use until it has passed Audit.
func (s *State) ReplaceHorses(horses engine.Register) {
	s.Horses, s.stables, s.ranking = horses, nil, nil
}

// Balances returns a copy of the ledger, for an audit or an export.
func (s *State) Balances() money.Ledger { return maps.Clone(s.ledger) }
