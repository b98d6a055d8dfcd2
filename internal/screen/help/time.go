package help

import "strings"

// What some topics go on to say where time passes.
var (
	Ages       = help("time-ages")
	Parentage  = help("time-parentage")
	Tiredness  = help("time-tiredness")
	AskedPrice = help("time-price")
	FarmWorth  = help("time-worth")
)

// ThenIf returns the topic with more paragraphs at its end, if a condition holds.
func (t Topic) ThenIf(holds bool, paragraphs ...string) Topic {
	return t.OrIf(holds, t.Then(strings.Join(paragraphs, "\n\n")))
}
