// Package scenery draws the pictures of the farm and the yearling sale. Each stands on a row of ground.
package scenery

import (
	"embed"

	"hhr/crt"
	"hhr/internal/game/studbook"
	"hhr/internal/screen/poster"
)

//go:embed pictures
var files embed.FS

var (
	barn     = load("barn")
	grown    = load("grown")
	young    = load("young")
	mare     = load("mare")
	newborn  = load("newborn")
	foal     = load("foal")
	yearling = load("yearling")
	rostrum  = load("rostrum")
)

// load panics if there is no such picture: they are part of the program, and tested with it.
func load(name string) poster.Picture {
	text, err := files.ReadFile("pictures/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	return poster.Parse(string(text))
}

// coats are for show only. A horse's number picks one, so that it is the same on every screen.
var coats = [...]crt.Attr{crt.Brown, crt.Red, crt.Brown, crt.LightGray}

func palette(horse studbook.No) poster.Palette {
	return poster.Palette{
		'H': {Color: coats[int(horse)%len(coats)]},
		'm': {Color: crt.DarkGray}, // manes, hooves and hats
		'b': {Color: crt.White},    // blazes and socks
		'f': {Color: crt.LightRed}, // face and hands
		'B': {Color: crt.Brown},
		'C': {Color: crt.LightBlue},
		'R': {Color: crt.Red},
		'W': {Color: crt.White, Hollow: true},
		'Y': {Color: crt.Yellow, Hollow: true},
	}
}

func stand(c *crt.Console, p poster.Picture, x, ground int, horse studbook.No) {
	p.Draw(c, x, ground-p.Rows(), palette(horse))
}

// Farm draws a barn, and as many of some horses as there is room for. It takes five rows above the ground.
func Farm(c *crt.Console, ground int, horses []studbook.Record) {
	const gap = 3
	c.Fill(crt.Rows(ground, 1), crt.Green, '▀')
	stand(c, barn, 1, ground, 0)
	x := 1 + barn.Width() + gap
	for _, r := range horses {
		p := grown
		if r.Stage == studbook.Young {
			p = young
		}
		if x+p.Width() > crt.Width {
			break
		}
		stand(c, p, x, ground, r.No)
		x += p.Width() + gap
	}
	for ; x < crt.Width; x++ {
		fence := '═'
		if x%4 == 0 {
			fence = '╪'
		}
		c.Put(x, ground-1, crt.White, fence)
	}
}

// Foaling draws a mare with her foal, which is lying down or has got up. It takes eleven rows above the ground.
func Foaling(c *crt.Console, ground int, r studbook.Record, up bool) {
	left := (crt.Width - mare.Width() - foal.Width()) / 2
	c.Fill(crt.Rows(ground, 1), crt.Green, '▀')
	stand(c, mare, left, ground, r.Dam)
	if up {
		stand(c, foal, left+mare.Width(), ground, r.No)
	} else {
		stand(c, newborn, left+mare.Width()-2, ground, r.No)
	}
}

// Ring draws a yearling at the left, and the auctioneer at the right. It takes eleven rows above the ground.
func Ring(c *crt.Console, ground int, horse studbook.No) {
	c.Fill(crt.Rows(ground, 1), crt.Brown, '▀')
	stand(c, yearling, 1, ground, horse)
	stand(c, rostrum, crt.Width-1-rostrum.Width(), ground, 0)
}
