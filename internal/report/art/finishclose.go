package art

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hhr/engine/race"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// CloseUp is the strip at the wire. An inch is five dots of it.
var CloseUp = Strip{Reduction: 24, Wire: 420}

// A Placard names a placed horse, beside the wire.
type Placard struct{ Name, Owner, Margin string }

// CloseUp draws as many of the first horses as have placards. So that no nose is hidden,
// their lanes keep their order and are evenly spaced.
func (f Finish) CloseUp(placards []Placard, rows int) *paper.Picture {
	c := NewCanvas(paper.Fine, rows)
	foot := c.Bounds().H - rulerRows
	horses, placed := f.horses(), f[:len(placards)]
	grounds := placed.closeGrounds(foot)

	CloseUp.drawRail(c, 62, 52, race.Length/2)
	shown := slices.DeleteFunc(placed.farthestFirst(), func(i int) bool { return !CloseUp.Holds(f[i].Behind) })
	for _, i := range shown {
		h := f[i]
		CloseUp.drawHorse(c, horses[i], h.Behind, grounds[h.Lane])
		if h.Behind > 0 {
			drawPlumbLine(c, CloseUp.nose(h.Behind, grounds[h.Lane]), foot)
		}
	}
	for _, i := range shown {
		h := f[i]
		nose := CloseUp.nose(h.Behind, grounds[h.Lane])
		clothMayBeHidden := len(grounds) > 2 || !CloseUp.Holds(h.Behind+race.Length*2/3)
		if clothMayBeHidden {
			onNeck := Rect{max(nose.X-69, 4), math.Round(nose.Y - 29), 20, 13}
			drawNumber(c, onNeck, h.Number)
		}
		c.Fill(polygon(Point{nose.X - 3, foot - 6}, Point{nose.X + 3, foot - 6}, Point{nose.X, foot}), Black)
	}
	CloseUp.drawWire(c)

	panel := Rect{CloseUp.Wire + 16, 0, Width - CloseUp.Wire - 16, foot}
	c.Fill(panel.Shape(), White)
	height := math.Floor(panel.H / float64(len(placards)))
	for i, p := range placards {
		p.draw(c, Rect{panel.X, float64(i) * height, panel.W, height}, i+1, f[i])
	}
	ruler{tick: 1, unit: 1, numbered: race.Foot}.draw(c, CloseUp)
	c.Fill(Sans.Text(smallPrint, "INCHES").Move(CloseUp.Wire+16, foot+15), Black)
	return c.Picture()
}

// closeGrounds returns the level of the ground in each lane that has a horse in the close-up.
// The nearest horses lose their legs below the foot of the picture.
func (f Finish) closeGrounds(foot float64) map[int]float64 {
	var lanes []int
	for _, h := range f {
		if CloseUp.Holds(h.Behind) && !slices.Contains(lanes, h.Lane) {
			lanes = append(lanes, h.Lane)
		}
	}
	slices.Sort(lanes)
	height := CloseUp.horseHeight()
	if len(lanes) == 1 {
		return map[int]float64{lanes[0]: max(foot+height, 2*height+4) / 2}
	}
	// A head, and the rider above it, take this much of a horse's height.
	head := 0.45 * height
	gap := min(head, (foot-head-4)/float64(len(lanes)-1))
	grounds := map[int]float64{}
	for i, lane := range lanes {
		grounds[lane] = math.Round(2 + height + float64(i)*gap)
	}
	return grounds
}

// drawPlumbLine draws a broken line from under a nose down to the ruler.
func drawPlumbLine(c *Canvas, nose Point, foot float64) {
	top := nose.Y + 6
	c.Fill(Rect{nose.X, top, 0.6, foot - top}.Shape(), func(_, y int) bool { return y%5 < 3 })
}

func (p Placard) draw(c *Canvas, box Rect, place int, h Finisher) {
	const silks, tall = 34, 60
	c.Fill(Rect{box.X, box.Y, box.W, 1}.Shape(), Black)
	c.Fill(Rect{box.X, box.Y, borderWidth, c.Bounds().H - box.Y}.Shape(), Black)
	in := Rect{box.X + 6, math.Round(box.Center().Y - tall/2), box.W - 12, tall}
	DrawSilks(c, cmp.Or(h.Silks, plainSilks), Point{in.Right() - silks, in.Y}, silks)
	c.Fill(Italic.Text(13, english.Ordinal(place)).Move(in.X, in.Y+17), Black)
	cloth := Rect{in.X + 52, in.Y + 2, 26, 17}
	drawNumber(c, cloth, h.Number)
	c.Fill(Sans.Centered(Rect{in.X, in.Y + 25, in.W - silks - 4, smallPrint}, p.Margin), Black)
	c.Fill(Sans.Centered(Rect{in.X, in.Y + 39, in.W, 8}, strings.ToUpper(p.Name)), Black)
	c.Fill(Sans.Centered(Rect{in.X, in.Y + 52, in.W, smallPrint}, p.Owner), Black)
}
