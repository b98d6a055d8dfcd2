package clubhouse

import (
	"fmt"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("clubhouse")

// bestKey shows the best results, here as on the games' own menus.
const bestKey crt.Key = 'B'

// The picture above the menu: a roof, and a sign between two windows.
var (
	roof = []string{
		`                 │►                                      │►`,
		`            ▄▄▄███▄▄▄                               ▄▄▄███▄▄▄`,
		`▄▄▄▄████████████████████████████████████████████████████████████████▄▄▄▄`,
	}
	window = []string{`╔═╤═╗ ╔═╤═╗`, `╟─┼─╢ ╟─┼─╢`, `╚═╧═╝ ╚═╧═╝`}
)

// Menu shows the Clubhouse's menu, and plays its games until the player leaves.
func (l *Launcher) Menu(c *crt.Console, player Player) error {
	if len(l.Games) == 0 {
		return c.Alert("THE CLUBHOUSE", "The Clubhouse has no games.")
	}
	defer widgets.Open(c, "The Clubhouse", help("menu"))()
	// These games have rules and keys of their own.
	c.MoreHelp("", nil)
	c.Aside(crt.Prompt{})
	menu := &crt.Menu{X: 3, Y: 10, Width: 28, Also: []crt.Key{bestKey, crt.Up, crt.Down, crt.WheelUp, crt.WheelDown}}
	for _, g := range l.Games {
		menu.Items = append(menu.Items, crt.Item{Key: crt.Key(g.Key), Label: g.Title}, crt.Item{})
	}
	menu.Items = menu.Items[:len(menu.Items)-1]
	game := func() Game { return l.Games[menu.At/2] } // every other item is a gap
	draw := func() { drawMenu(c, game(), l.env(c, game(), player).Scores) }
	sound.Play(c, sound.Clubhouse)
	defer sound.Stop(c)
	return crt.SkipEsc(widgets.PickMenu(c, menu, draw, func(key crt.Key) (err error) {
		switch key {
		case crt.Up, crt.WheelUp:
			menu.At = (menu.At + len(menu.Items) - 1) % (len(menu.Items) + 1)
		case crt.Down, crt.WheelDown:
			menu.At = (menu.At + 2) % (len(menu.Items) + 1)
		case bestKey:
			sound.Stop(c)
			err = l.env(c, game(), player).ShowBest(game().Title)
		default:
			sound.Stop(c)
			err = l.Play(c, game(), player, nil)
		}
		if err != nil { // if it is the console's own, Alert returns it at once
			return c.Alert("SORRY", err.Error())
		}
		return nil
	}))
}

func drawMenu(c *crt.Console, game Game, scores *Scores) {
	c.Clear(crt.LightGray)
	drawHouse(c)
	c.Box(crt.Area(1, 8, 32, 15), crt.LightGreen, "GAMES")
	card := c.Box(crt.Area(34, 8, 45, 15), crt.LightGreen, game.Players).Inset(1, 0)

	width := 0
	for _, row := range game.Picture {
		width = max(width, utf8.RuneCountInString(row))
	}
	for y, row := range game.Picture {
		c.Print(card.X+(card.W-width)/2, card.Y+y, crt.Yellow, row)
	}
	c.Paragraph(crt.Area(card.X, card.Y+len(game.Picture)+1, card.W, 5), crt.White, game.Blurb)

	// A damaged table is explained when it is opened.
	if best, err := scores.All(); err == nil && len(best) > 0 {
		c.Print(4, 19, crt.LightCyan, crt.Fit(fmt.Sprint("To beat  ", best[0].Table), 27))
		c.Print(4, 20, crt.White, best[0].Player)
		c.Print(4, 21, crt.Yellow, best[0].Shown)
	}
	c.Strip("Enter Play", "B Best results", "F1 Help", "Esc Back")
}

func drawHouse(c *crt.Console) {
	c.Fill(crt.Rows(0, 7), crt.White.On(crt.Blue), ' ')
	for y, row := range roof {
		c.Print(4, y, crt.LightRed.On(crt.Blue), row)
	}
	c.Fill(crt.Area(7, 3, 66, 4), crt.White, ' ')
	c.Fill(crt.Area(7, 3, 1, 4), crt.White, '█')
	c.Fill(crt.Area(72, 3, 1, 4), crt.White, '█')
	for y, row := range window {
		c.Print(9, 4+y, crt.LightCyan, row)
		c.Print(60, 4+y, crt.LightCyan, row)
	}
	drawSign(c)
	c.Fill(crt.Rows(7, 1), crt.Green, '▀')
	drawBushes(c)
}

func drawBushes(c *crt.Console) {
	bush := "▄▓▓▓▄"
	if c.Look().ASCII {
		bush = "(YYY)"
	}
	c.Print(1, 6, crt.LightGreen.On(crt.Blue), bush)
	c.Print(74, 6, crt.LightGreen.On(crt.Blue), bush)
}

func drawSign(c *crt.Console) {
	if c.Look().ASCII { // which has no half blocks
		c.Center(5, crt.Yellow, "T H E   C L U B H O U S E")
		return
	}
	c.Center(3, crt.LightGray, "T H E")
	for y, row := range poster.Spell("CLUBHOUSE").Lines() {
		c.Center(4+y, crt.Yellow, row)
	}
}
