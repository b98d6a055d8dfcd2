package almanac

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// The cup, of which the last two rows are its plinth.
var (
	cup = [...]string{
		"  ▄▄▄▄▄▄▄▄▄▄  ",
		"█▀██████████▀█",
		"█ ██████████ █",
		" ▀▄████████▄▀ ",
		"    ▀████▀    ",
		"      ██      ",
		"    ▄▄██▄▄    ",
		"  ██████████  ",
		" ▄██████████▄ ",
	}
	plainCup = [len(cup)]string{
		`  __________  `,
		` /|        |\ `,
		`( |  1st   | )`,
		` \|        |/ `,
		`   \      /   `,
		`    '-..-'    `,
		`     _||_     `,
		`  .-'----'-.  `,
		` [__________] `,
	}
)

func drawCup(c *crt.Console, x, y int) {
	picture := cup
	if c.Look().ASCII {
		picture = plainCup
	}
	for i, row := range picture {
		attr := crt.Yellow
		if i >= len(picture)-2 {
			attr = crt.Brown
		}
		c.Print(x, y+i, attr, row)
	}
}

// ShowHonours names the champions of the last season, until Enter or Esc.
func ShowHonours(s *session.Session) error {
	seasons := office.Ask(s.Office, game.Query.Almanac).Seasons
	if len(seasons) == 0 {
		return nil
	}
	c, h := s.C, seasons[len(seasons)-1]
	defer s.Open(help.Topic{Title: "The season's honours", Text: help.Almanac.Text})()
	s.Begin("", s.Printable("Enter Go on")...)
	c.Title(fmt.Sprintf("SEASON %s IS OVER", s.View().SeasonName(h.Season)), s.View().Course.Name)
	c.DoubleBox(crt.Rows(1, widgets.KeyRow-1), widgets.Head, "THE CHAMPIONS")
	for x := 2; x < crt.Width-2; x++ { // bunting
		c.Put(x, 2, [...]crt.Attr{crt.LightRed, crt.White, crt.LightBlue}[x%3], '▼')
	}
	drawCup(c, 7, 7)
	drawChampion(c, 5, "HORSE OF THE YEAR", "earned", h.Horses)
	drawChampion(c, 10, "LEADING OWNER", "in purses", h.Owners)
	drawChampion(c, 15, "LEADING BETTOR", "at the windows", h.Bettors)
	next := fmt.Sprintf("Their names go into the hall of fame. Season %s starts with clean tables.",
		s.View().SeasonName(h.Season+1))
	c.Center(20, widgets.Note, next)
	sound.Play(c, sound.Champion)
	c.Drain()
	return s.OfferPrint("season", report.Options{Meet: h.Season * game.SeasonMeets}, crt.Enter)
}

func drawChampion(c *crt.Console, y int, title, feat string, table []game.Leader) {
	const x = 29
	c.Print(x-1, y-1, crt.Black.On(crt.Cyan), " "+title+" ")
	if len(table) == 0 {
		c.Print(x, y, widgets.Plain, "Not awarded.")
		return
	}
	first := table[0]
	c.Print(c.Print(x, y, widgets.Head, cp437.Fold(strings.ToUpper(first.Name)))+2, y, widgets.Note, string(first.Tag))
	words := fmt.Sprint(first.Amount, " ", feat)
	if first.Amount < 0 {
		words = fmt.Sprintf("Lost only %v, and nobody did better", -first.Amount)
	} else if first.Starts > 0 {
		words += fmt.Sprintf("; %s in %s", english.Count(first.Wins, "win"), english.Count(first.Starts, "run"))
	}
	c.Print(x, y+1, widgets.Bright, words)
	if len(table) > 1 {
		c.Print(x, y+2, widgets.Plain, "Runner-up: "+table[1].Name)
	}
}
