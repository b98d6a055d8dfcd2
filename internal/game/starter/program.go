package starter

import "hhr/engine"

// Program returns the sample program of ten races.
func Program() (engine.Program, error) {
	headings := []string{
		"name", "furlongs", "purse", "added", "low", "high", "entry", "supplemental", "claiming",
		"sexes", "winless", "supplements_to_winner",
	}
	races, err := rows("programs/sample.csv", headings, func(c *cells) engine.Conditions {
		race := engine.Conditions{
			Name: c.Text("name"), Furlongs: c.whole("furlongs"), Purse: c.dollars("purse"), Added: c.dollars("added"),
			Low: engine.Class(c.whole("low")), High: engine.Class(c.whole("high")),
			EntryFee: c.dollars("entry"), Supplement: c.dollars("supplemental"), Claiming: c.dollars("claiming"),
			Sexes: c.Text("sexes"), NonWinners: c.Text("winless") == "yes",
			SupplementsToWinner: c.Text("supplements_to_winner") == "yes",
		}
		c.check(race.Validate())
		return race
	})
	return engine.Program{Name: "Sample Program", Races: races}, err
}
