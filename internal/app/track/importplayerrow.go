package track

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
)

// personHeadings can head only the names of people.
var personHeadings = []string{"player", "players", "player name", "guest", "guests", "guest name"}

var nameColumn = csv.Column{
	Name: "name", Required: true, Aliases: slices.Concat(personHeadings, []string{"names", "full name", "first name"}),
}

var playerLayout = csv.Layout{
	Columns: []csv.Column{
		nameColumn,
		{Name: "tag", Aliases: []string{"initials"}, Usual: true},
		{Name: "chips", Aliases: []string{"pays with"}},
		{Name: "colours", Aliases: []string{"colors", "colour", "color", "silks"}},
	},
	MaxRows: game.MaxPlayers,
	ListOf:  "name",
}

// holdsPlayers reports whether a file has a heading that only players have, and none that only horses have.
func holdsPlayers(text string) bool {
	aliases := slices.Concat([]string{"chips", "pays with"}, personHeadings)
	telling := csv.Column{Name: "tag", Required: true, Aliases: aliases}
	layout := csv.Layout{Columns: []csv.Column{nameColumn, telling}, MaxRows: int(engine.MaxID)}
	t, err := layout.Parse("", text)
	if err != nil {
		return false
	}
	_, ofHorses := t.Find("horse", "horse name", "winner", "sex", "class", "owner", "ratings")
	isList := t.Heading("name") == t.Heading("tag") && len(t.Others()) == 0
	return !ofHorses && (!isList || t.HeaderLine == 1) // further down a list, Player is a horse
}

// A playerRow is a row, and the player that it describes. A tag or colours that it lacks are zero.
type playerRow struct {
	game.Player
	row csv.Row
}

// readPlayers reads every row that is not empty. Chips is for those that do not say.
func readPlayers(t *csv.Table, chips bool) ([]playerRow, error) {
	var rows []playerRow
	var faults []error
	for _, row := range t.Rows {
		if row.IsEmpty() {
			continue
		}
		r := playerRow{game.Player{Chips: chips}, row}
		faults = append(faults, r.readName(), r.readTag(), r.readChips(), r.readColours())
		rows = append(rows, r)
	}
	return rows, errors.Join(faults...)
}

func (r *playerRow) readName() error {
	cell := r.row.Text("name")
	r.Name = cp437.Tidy(cell)
	switch {
	case r.Name == "":
		return r.row.Errorf("a player's name cannot be blank")
	case strings.Count(r.Name, "?") > strings.Count(cell, "?"):
		return r.row.Refuse("name", errors.New("has characters that the game's screen (code page 437) cannot show"))
	case utf8.RuneCountInString(r.Name) > game.MaxPlayerName:
		return r.row.Refuse("name", fmt.Errorf("is over the limit of %d characters; shorten it", game.MaxPlayerName))
	}
	return nil
}

func (r *playerRow) readTag() (err error) {
	if r.row.Text("tag") == "" {
		return nil
	}
	r.Tag, err = engine.ParseTag(r.row.Text("tag"))
	if err != nil {
		return r.row.Refuse("tag", fmt.Errorf("will not do: %w", err))
	}
	return nil
}

func (r *playerRow) readChips() error {
	switch strings.ToLower(r.row.Text("chips")) {
	case "":
	case "chips", "yes", "y", "true", "1", "x":
		r.Chips = true
	case "account", "no", "n", "false", "0":
		r.Chips = false
	default:
		return r.row.Refuse("chips", errors.New("is not yes, no, chips or account"))
	}
	return nil
}

var betweenColours = regexp.MustCompile(` *(?:[,/&+]| and ) *`)

// readColours reads the body's colour and the trim's, such as "red and white". One alone gets a plain trim.
func (r *playerRow) readColours() error {
	cell := strings.ReplaceAll(strings.ToLower(cp437.Tidy(r.row.Text("colours"))), "gray", "grey")
	if cell == "" {
		return nil
	}
	names := betweenColours.Split(cell, -1)
	switch {
	case cell == "white":
		names = append(names, "black")
	case len(names) == 1:
		names = append(names, "white")
	}
	r.Silks = game.Silks{Body: game.ColorNamed(names[0]), Trim: game.ColorNamed(names[1])}
	if len(names) > 2 || max(r.Silks.Body, r.Silks.Trim) >= game.Colors || r.Silks.Body == r.Silks.Trim {
		return r.row.Refuse("colours", errors.New("must be one or two different ones of "+colourNames()))
	}
	return nil
}

func colourNames() string {
	var names []string
	for c := range game.Color(game.Colors) {
		names = append(names, c.Name())
	}
	return strings.Join(names, ", ")
}
