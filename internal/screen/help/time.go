package help

import (
	"strings"

	"hhr/internal/text/phrase"
)

var timed = phrase.Help("ageing")

// What some topics go on to say where time passes.
var (
	Ages       = timed("ages")
	Parentage  = timed("parentage")
	Tiredness  = timed("tiredness")
	AskedPrice = timed("price")
	FarmWorth  = timed("worth")
)

// ForSale explains the list of the Track's horses, where time passes.
var ForSale = Topic{"Buying a horse", timed("for-sale", "price", "ages")}

// ThenIf returns the topic with more paragraphs at its end, if a condition holds.
func (t Topic) ThenIf(holds bool, paragraphs ...string) Topic {
	return t.OrIf(holds, t.Then(strings.Join(paragraphs, "\n\n")))
}
