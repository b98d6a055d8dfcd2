package raceview

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/widgets"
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

// Where players have runners, bright colours and pale horses are kept for them.
var (
	brightSilks = []crt.Attr{
		crt.Yellow, crt.LightCyan, crt.LightMagenta, crt.LightGreen, crt.LightRed, crt.White, crt.LightBlue,
	}
	soberSilks = []crt.Attr{crt.Red, crt.Blue, crt.Green, crt.Magenta, crt.Cyan, crt.LightGray}
)

// withColors returns a copy of the card in which every runner has a coat, and silks
// that show against the ground, and none of the Track's wears an owner's colour.
// Scratched runners count, so that a scratch changes nobody's colours.
func (c *Card) withColors() *Card {
	d, ground := *c, c.Course.colors(crt.Look{}).Dirt
	d.Runners = slices.Clone(c.Runners)
	taken, byOwner := []crt.Attr{ground}, map[string]Silks{}
	for _, r := range d.Runners {
		if r.owned() && r.Silks != (Silks{}) {
			byOwner[r.Owner] = r.Silks.against(ground)
			taken = append(taken, byOwner[r.Owner].Body)
		}
	}
	for _, r := range d.Runners {
		if _, has := byOwner[r.Owner]; r.owned() && !has {
			byOwner[r.Owner] = Silks{pick(brightSilks, 0, taken...), crt.Black}
			taken = append(taken, byOwner[r.Owner].Body)
		}
	}
	sober, others := unlike(soberSilks, taken[1:]), 0
	for i := range d.Runners {
		r := &d.Runners[i]
		switch {
		case r.owned():
			r.Silks, r.coat = byOwner[r.Owner], paleCoat
		case len(byOwner) > 0:
			r.Silks, r.coat = Silks{pick(sober, others, taken...), crt.White}, darkCoat
			others++
		default:
			r.Silks = r.silks().against(ground)
			r.coat = coatUnder(r.Silks.Body)
		}
	}
	return &d
}

// unlike returns the colours that are not darker shades of those worn, or all of
// them if that leaves too few.
func unlike(colors, worn []crt.Attr) []crt.Attr {
	const enough = 4
	rest := slices.DeleteFunc(slices.Clone(colors), func(c crt.Attr) bool {
		return slices.Contains(worn, c) || slices.Contains(worn, c|bright)
	})
	if len(rest) < enough {
		return colors
	}
	return rest
}

// pick returns the nth of the colours that are not to be avoided, going round
// them. If that leaves none, any will do.
func pick(colors []crt.Attr, n int, avoid ...crt.Attr) crt.Attr {
	free := slices.DeleteFunc(slices.Clone(colors), func(c crt.Attr) bool { return slices.Contains(avoid, c) })
	if len(free) == 0 {
		return colors[n%len(colors)]
	}
	return free[n%len(free)]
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

// cloth returns the colours of the runner's number, which can always be read.
func (r Runner) cloth(look crt.Look) crt.Attr { return widgets.Badge(look, r.silks().Body) }

// listCloth is cloth for a list or the map. Without colour, only an owner's is in reverse video.
func (r Runner) listCloth(look crt.Look) crt.Attr {
	if look.Mono && !r.owned() {
		return crt.White
	}
	return r.cloth(look)
}

// lineColors returns the colours of the runner's line in a list: an owner's, or plain.
func (r Runner) lineColors(look crt.Look, plain crt.Attr) crt.Attr {
	if r.owned() {
		return r.cloth(look)
	}
	return plain
}

// number returns the post in two columns.
func (r Runner) number() string { return fmt.Sprintf("%2d", r.Post) }

// nameAndOwner returns the name and the owner's tag in exactly w columns.
func (r Runner) nameAndOwner(w int) string {
	if !r.owned() {
		return widgets.Abridge(r.Name, w)
	}
	return widgets.Abridge(r.Name, w-width(r.Owner)-1) + " " + r.Owner
}

// badge draws the runner's number on its colours, four columns wide, and
// returns the next column.
func (r Runner) badge(s *crt.Screen, look crt.Look, x, y int) int {
	return s.Print(x, y, r.listCloth(look), " "+r.number()+" ")
}
