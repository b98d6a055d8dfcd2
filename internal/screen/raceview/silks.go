package raceview

import (
	"slices"

	"hhr/crt"
	"hhr/engine/race"
)

// Silks are racing colours. Left all black, they are chosen for the runner.
type Silks struct{ Body, Trim crt.Attr }

// postSilks follow the saddle cloths of American tracks, as far as a CGA can.
var postSilks = [race.MaxRunners]Silks{
	{crt.Red, crt.White}, {crt.White, crt.Black}, {crt.Blue, crt.White}, {crt.Yellow, crt.Black},
	{crt.Green, crt.White}, {crt.DarkGray, crt.Yellow}, {crt.LightRed, crt.Black}, {crt.LightMagenta, crt.Black},
	{crt.LightCyan, crt.Black}, {crt.Magenta, crt.White}, {crt.LightGray, crt.Red}, {crt.LightGreen, crt.Black},
	{crt.Cyan, crt.White}, {crt.Red, crt.Yellow}, {crt.LightBlue, crt.Yellow}, {crt.Blue, crt.LightRed},
}

// spareSilks are for the post whose own are the colour of the ground. No other post is in brown.
var spareSilks = Silks{crt.Brown, crt.White}

// Where players have runners, bright colours and pale horses are kept for them.
var (
	brightSilks = []crt.Attr{
		crt.Yellow, crt.LightCyan, crt.LightMagenta, crt.LightGreen, crt.LightRed, crt.White, crt.LightBlue,
	}
	soberSilks = []crt.Attr{
		crt.Red, crt.Blue, crt.Green, crt.Magenta, crt.Cyan, crt.LightGray, crt.Brown, crt.DarkGray, crt.Black,
	}
)

// withColors returns a copy of the card in which every runner has a coat, and silks
// that show against the ground, and none of the Track's wears an owner's colour.
// Scratched runners count, so that a scratch changes nobody's colours.
func (c *Card) withColors() *Card {
	d := *c
	d.Runners = slices.Clone(c.Runners)
	ground := c.Course.colors(crt.Look{}).Dirt
	if slices.ContainsFunc(d.Runners, Runner.owned) {
		dressByOwner(d.Runners, ground)
	} else {
		dressByPost(d.Runners, ground)
	}
	for i, r := range d.Runners {
		d.Runners[i].darker = r.Silks.Body < bright && slices.ContainsFunc(d.Runners, func(rival Runner) bool {
			return rival.owned() == r.owned() && rival.Silks.Body == r.Silks.Body|bright
		})
	}
	return &d
}

// Worn returns the silks in which each of the card's runners is drawn.
func (c *Card) Worn() []Silks {
	worn := make([]Silks, len(c.Runners))
	for i, r := range c.withColors().Runners {
		worn[i] = r.Silks
	}
	return worn
}

func dressByPost(runners []Runner, ground crt.Attr) {
	for i := range runners {
		r := &runners[i]
		r.Silks = r.silks()
		if r.Silks.Body == ground {
			r.Silks = spareSilks
		}
		r.Silks = r.Silks.against(ground)
		r.coat = coatUnder(r.Silks.Body)
	}
}

func dressByOwner(runners []Runner, ground crt.Attr) {
	byOwner := map[string]Silks{}
	var worn []crt.Attr
	for _, r := range runners {
		_, dressed := byOwner[r.Owner]
		if r.owned() && !dressed && r.Silks != (Silks{}) {
			byOwner[r.Owner] = r.Silks.against(ground)
			worn = append(worn, byOwner[r.Owner].Body)
		}
	}
	for _, r := range runners {
		_, dressed := byOwner[r.Owner]
		if r.owned() && !dressed {
			byOwner[r.Owner] = Silks{without(brightSilks, worn, ground)[0], crt.Black}
			worn = append(worn, byOwner[r.Owner].Body)
		}
	}
	sober, next := trackColors(worn, ground), 0
	for i := range runners {
		r := &runners[i]
		if r.owned() {
			r.Silks, r.coat = byOwner[r.Owner], paleCoat
		} else {
			r.Silks, r.coat = Silks{sober[next%len(sober)], crt.White}, darkCoat
			next++
		}
	}
}

// trackColors returns the colours for the Track's horses, the best first. They leave out the
// darker shades of those that owners wear, unless a field of eight would then be short of colours.
func trackColors(worn []crt.Attr, ground crt.Attr) []crt.Attr {
	const usualField = 8
	free := without(soberSilks, worn, ground)
	unlike := slices.DeleteFunc(slices.Clone(free), func(c crt.Attr) bool { return slices.Contains(worn, c|bright) })
	if len(unlike) < max(usualField-len(worn), 2) {
		return free
	}
	return unlike
}

// without returns the colours that are neither worn nor the ground's, or all of them if that leaves none.
func without(colors, worn []crt.Attr, ground crt.Attr) []crt.Attr {
	taken := func(c crt.Attr) bool { return c == ground || slices.Contains(worn, c) }
	free := slices.DeleteFunc(slices.Clone(colors), taken)
	if len(free) == 0 {
		return colors
	}
	return free
}

// against returns the silks as they can be seen against the ground.
func (s Silks) against(ground crt.Attr) Silks {
	if s.Body == ground {
		s.Body = s.Trim
	}
	if s.Trim == ground {
		s.Trim = s.Body
	}
	return s
}

func (r Runner) owned() bool { return r.Owner != "" }

func (r Runner) silks() Silks {
	if r.Silks == (Silks{}) && !r.owned() {
		return postSilks[uint(r.Post-1)%race.MaxRunners]
	}
	return r.Silks
}
