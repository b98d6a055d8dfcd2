package screen

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
)

// A field is a part of the player line that can be edited.
type field struct {
	caption  string
	x, width int
	note     string
	show     func(d baron.PlayerData) string
	parse    func(g *baron.Game, text string, d *baron.PlayerData) error
}

const nameField = 1

var fields = []field{
	{"", 1, 1, "Token: any one character.",
		func(d baron.PlayerData) string { return string(d.Token) },
		func(_ *baron.Game, text string, d *baron.PlayerData) error {
			d.Token, _ = utf8.DecodeRuneInString(text + " ") // The rules refuse a blank.
			return nil
		}},
	{"", 4, baron.MaxName, "Type a name.",
		func(d baron.PlayerData) string { return d.Name },
		func(_ *baron.Game, text string, d *baron.PlayerData) error {
			d.Name = text
			return nil
		}},
	{"At", 19, 2, "Square 0-39, or J in jail.",
		func(d baron.PlayerData) string {
			if d.Jailed {
				return "J"
			}
			return strconv.Itoa(d.Square)
		},
		func(_ *baron.Game, text string, d *baron.PlayerData) (err error) {
			d.Square, d.Jailed = baron.JailSquare, strings.EqualFold(text, "J")
			if !d.Jailed {
				d.Square, err = parseNumber(text, 0, baron.Squares-1)
			}
			return err
		}},
	{"Cash", 28, 8, "Cash in hand.",
		func(d baron.PlayerData) string { return compact(d.Cash, 8) },
		func(_ *baron.Game, text string, d *baron.PlayerData) error {
			n, err := parseNumber(text, 0, int(baron.MaxAmount))
			d.Cash = baron.Dollars(n)
			return err
		}},
	{"Auto", 74, 1, "Automatic: Y or N.",
		func(d baron.PlayerData) string { return map[bool]string{true: "Y", false: "N"}[d.Auto] },
		func(_ *baron.Game, text string, d *baron.PlayerData) error {
			d.Auto = strings.EqualFold(text, "Y")
			if !d.Auto && !strings.EqualFold(text, "N") {
				return baron.Refusal("Type Y or N.")
			}
			return nil
		}},
	{"", 77, 2, "Jail cards: 0, 1 or 2.",
		func(d baron.PlayerData) string {
			return map[[2]bool]string{{true, false}: "*", {false, true}: "*", {true, true}: "**"}[d.Cards]
		},
		parseCards},
}

// parseCards takes asterisks or a number, and prefers a card that nobody holds.
func parseCards(g *baron.Game, text string, d *baron.PlayerData) (err error) {
	n := len(text)
	if strings.Trim(text, "*") != "" {
		n, err = parseNumber(text, 0, 2)
	}
	second := !d.Cards[0] && (d.Cards[1] || g.JailCards[0] != baron.Bank)
	d.Cards = [2]bool{n == 2 || n == 1 && !second, n == 2 || n == 1 && second}
	return err
}

func (u *ui) drawPlayerLine(g *baron.Game, s baron.Seat, d baron.PlayerData) {
	c, caption := u.c, crt.LightCyan.On(lineColour.Bg())
	c.Line(editRow, lineColour, "")
	liquidity, worth := d.Cash, d.Cash
	if int(s) < g.Count {
		liquidity, worth = g.Liquidity(s), g.Worth(s)
		if u.income(g, s) < 0 {
			c.Put(0, editRow, lineColour, '-')
		}
	}
	for _, f := range fields {
		c.Right(f.x-1, editRow, caption, f.caption)
		c.Print(f.x, editRow, lineColour, f.show(d))
	}
	c.Print(c.Print(38, editRow, caption, "Liquidity "), editRow, lineColour, compact(liquidity, 7))
	c.Print(c.Print(56, editRow, caption, "Worth "), editRow, lineColour, compact(worth, 7))
}

// A click on a field arrives as a key from Unicode's private area.
const fieldKey crt.Key = 0xE100

// A lineEditor is the state of the player edit line.
type lineEditor struct {
	*ui
	seat    baron.Seat
	field   int
	draft   baron.PlayerData
	problem error
}

// editPlayers runs the player edit line, from a seat, until Esc.
func (u *ui) editPlayers(seat baron.Seat) error {
	defer widgets.Open(u.c, "Players", help("players"))()
	e := &lineEditor{ui: u}
	e.moveTo(seat)
	if u.g.Count == 0 {
		e.draft.Name = strings.TrimSpace(crt.Fit(u.env.Player, baron.MaxName))
	}
	for {
		text, key, err := e.read()
		if err != nil {
			return err
		}
		blank := int(e.seat) == u.g.Count && e.field == nameField && text == ""
		if blank && key == crt.Enter && u.g.Count == 0 { // so that a mouse alone can begin
			text, blank = "Player", false
		}
		if key == crt.Ctrl('A') {
			e.draft.Auto = blank || !e.draft.Auto
			if blank {
				text, key, blank = u.robotName(), crt.Enter, false
			}
		}
		e.problem = e.commit(text)
		switch {
		case crt.Ended(e.problem):
			return e.problem
		case key == crt.Esc, key == crt.Enter && blank:
			return u.explain(e.problem)
		case e.problem != nil:
			u.bell()
		case key == crt.Enter && e.seat == baron.MaxPlayers-1:
			return nil
		case key == crt.Enter:
			e.moveTo(e.seat + 1)
		default:
			e.navigate(key)
		}
	}
}

func (e *lineEditor) moveTo(s baron.Seat) {
	e.seat = max(min(s, baron.Seat(e.g.Count), baron.MaxPlayers-1), 0)
	e.field, e.draft = nameField, e.g.Data(e.seat)
}

func (e *lineEditor) navigate(key crt.Key) {
	field := e.field
	switch key {
	case crt.Up:
		e.moveTo(e.seat - 1)
	case crt.Down:
		e.moveTo(e.seat + 1)
	case crt.Tab, crt.Right:
		field = (field + 1) % len(fields)
	case crt.BackTab, crt.Left:
		field = (field + len(fields) - 1) % len(fields)
	case crt.Ctrl('A'):
	default:
		field = int(key - fieldKey)
	}
	e.field = field
}

// read edits one field, and returns its text and the key that left it.
func (e *lineEditor) read() (string, crt.Key, error) {
	c, f := e.c, fields[e.field]
	e.draw(e.scene())
	e.drawPlayerLine(e.g, e.seat, e.draft)
	c.Print(playersArea.X+playersArea.W, playersArea.Y+1+int(e.seat), onCentre(crt.Yellow), "◄")
	box := crt.Area(menuArea.X+1, menuArea.Y, menuArea.W-1, menuArea.H)
	guide := c.DoubleBox(box, crt.White, fmt.Sprint("PLAYER ", e.seat+1))
	c.Paragraph(guide.Inset(1, 0), crt.White, f.note+"\n\nCtrl-A adds a computer player.\n\nEsc when all are in.")
	c.Strip("Enter Next player", "Tab Next field", "↑ Back", "^A Automatic", "Esc Done", "F1 Help")
	if e.problem != nil {
		c.Line(noteRow, crt.LightRed, e.problem.Error())
	}
	until := []crt.Key{crt.Enter, crt.Esc, crt.Tab, crt.BackTab, crt.Up, crt.Down, crt.Left, crt.Right, crt.Ctrl('A')}
	for i, other := range fields {
		until = append(until, fieldKey+crt.Key(i))
		c.Hot(crt.Area(other.x, editRow, other.width+1, 1), fieldKey+crt.Key(i))
	}
	p := crt.Prompt{X: f.x, Y: editRow, Limit: f.width, Text: f.show(e.draft), Until: until}
	p.Note = crt.Area(1, noteRow, crt.Width-1, 1)
	text, ended, err := widgets.AskUntil(c, p)
	return text, ended.Key, err
}

// commit takes the text of a field into the game, once the player has a name.
func (e *lineEditor) commit(text string) error {
	g, d, f := e.g, e.draft, fields[e.field]
	if text != f.show(d) {
		if err := f.parse(g, text, &d); err != nil {
			return err
		}
	}
	var err error
	switch fresh := int(e.seat) == g.Count; {
	case fresh && d.Name == "":
	case d.Name == "":
		if err = e.edit(func(g *baron.Game) error { return g.RemovePlayer(e.seat) }); err == nil {
			d = g.Data(e.seat)
		}
	case fresh || d != g.Data(e.seat):
		if fresh && d.Token == g.FreeToken("") {
			d.Token = g.FreeToken(d.Name)
		}
		err = e.edit(func(g *baron.Game) error { return g.SetPlayer(e.seat, d) })
	}
	if err != nil {
		e.draft.Auto = g.Data(e.seat).Auto
		return err
	}
	e.draft = d
	return nil
}
