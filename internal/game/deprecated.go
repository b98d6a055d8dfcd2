package game

// Deprecated: use Query.
type Sight = Query

// Deprecated: use DemandDebt.
type Dun = DemandDebt

// Deprecated: use Query.
func (s *State) Sight(by Actor) Query { return s.Query(by) }
