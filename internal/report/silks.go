package report

import (
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// An owner is somebody whose silks a program shows.
type owner struct {
	name  string
	silks game.Silks
}

// mostSilks keeps the pictures of a crowded track to one sheet.
const mostSilks = 40

// ownersIn returns the first owners, other than the Track, that have a horse in a race
// that is still to be run, or in any such race if the number is 0.
func ownersIn(q game.Query, number int) []owner {
	v := q.View()
	var owners []owner
	seen := map[engine.Tag]bool{engine.Track: true}
	for race := v.Race; race <= len(v.Card); race++ {
		if number != 0 && race != number {
			continue
		}
		for _, h := range horsesIn(v, race) {
			if !seen[h.Owner] && len(owners) < mostSilks {
				seen[h.Owner] = true
				owners = append(owners, owner{q.OwnerName(h.Owner), q.SilksOf(h.Owner)})
			}
		}
	}
	return owners
}

// horsesIn returns a race's field if that is set, and otherwise its entries.
func horsesIn(v *game.View, race int) (horses []engine.Horse) {
	if race == v.Race && v.Field != nil {
		for _, s := range v.Field.Starters {
			horses = append(horses, s.Horse)
		}
		return horses
	}
	for _, e := range v.Card[race-1].Entries {
		h, _ := v.Register.Horse(e.Horse)
		horses = append(horses, h)
	}
	return horses
}

// showSilks adds each owner's silks, in rows, with the name and the colours below. No type stands in.
func showSilks(d *paper.Doc, owners []owner) {
	const mostAcross = 8
	if len(owners) == 0 {
		return
	}
	rows := (len(owners) + mostAcross - 1) / mostAcross
	across := (len(owners) + rows - 1) / rows
	d.Illustrate(func(d *paper.Doc, _ int) {
		for row := range slices.Chunk(owners, across) {
			d.Keep(drawSilks(row).Lines()...)
		}
	}, nil)
}

// drawSilks draws one row of owners in the middle of the page.
func drawSilks(owners []owner) *paper.Picture {
	const (
		top    = 6
		side   = 48
		widest = 2 * 72
	)
	c := art.NewCanvas(paper.Fine, top+side+34)
	width := min(art.Width/float64(len(owners)), widest)
	x := (art.Width - width*float64(len(owners))) / 2
	for _, o := range owners {
		write := func(font art.Font, y, height float64, text string) {
			c.Fill(font.Centered(art.Rect{X: x + 2, Y: y, W: width - 4, H: height}, text), art.Black)
		}
		art.DrawSilks(c, o.silks, art.Point{X: x + (width-side)/2, Y: top}, side)
		write(art.Sans, top+side+3, 9, o.name)
		write(art.Sans, top+side+15, 7, o.silks.Body.Name()+" and")
		write(art.Sans, top+side+25, 7, o.silks.Trim.Name())
		x += width
	}
	return c.Picture()
}
