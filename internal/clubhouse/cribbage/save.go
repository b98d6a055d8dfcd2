package cribbage

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	saveTitle   = "HHR CRIBBAGE"
	saveVersion = 1
	maxSave     = 16 << 10
)

// Save is all that is kept for a player between visits.
type Save struct {
	Options Options // for the next game
	Sound   bool
	Record  Record
	Game    *Game // nil between games
}

// NewSave returns what a newcomer starts with.
func NewSave() *Save {
	return &Save{Options: Options{Target: LongGame, Level: Regular}, Sound: true}
}

// fields lists the lines of a save, in order.
func (s *Save) fields() []field {
	fields := append(s.Options.fields("next"), yesNo("sound", &s.Sound))
	for seat, name := range seatNames {
		wins := &s.Record.Wins[seat]
		fields = append(fields,
			numbers(name+" wins", maxTotal, &wins[Novice], &wins[Regular], &wins[Expert]),
			numbers(name+" skunks", maxTotal, &s.Record.Skunks[seat]),
			s.Record.Tally[seat].field(name+" totals"))
	}
	if s.Game != nil {
		fields = append(fields, s.Game.fields()...)
	}
	return fields
}

func (o *Options) fields(prefix string) []field {
	return []field{
		oneOf(prefix+" length", &o.Target, []int{ShortGame, LongGame}, "61", "121"),
		oneOf(prefix+" level", &o.Level, []Level{Novice, Regular, Expert}, "novice", "regular", "expert"),
		yesNo(prefix+" muggins", &o.Muggins),
	}
}

func (t *Tally) field(name string) field {
	return numbers(name, maxTotal, &t.Pegged, &t.Hands, &t.HandPoints, &t.Boxes, &t.BoxPoints, &t.Best, &t.Forfeited)
}

var seatNames = []string{Human: "human", Computer: "computer"}

func (g *Game) fields() []field {
	seats := []Seat{Human, Computer}
	fields := append(g.options.fields("game"),
		oneOf("game phase", &g.phase,
			[]Phase{Cutting, Discarding, Playing, ClaimingPlay, CountOver, ClaimingShow, Showing, DealOver},
			"cut", "discard", "play", "claim play", "count over", "claim show", "show", "deal over"),
		oneOf("game dealer", &g.dealer, seats, seatNames...),
		oneOf("game turn", &g.turn, seats, seatNames...),
		oneCard("game starter", &g.starter),
		cardList("game played", &g.played),
		numbers("game turned down", 8, &g.turned),
		numbers("game shown", 3, &g.shown))
	for seat, name := range seatNames {
		s, name := &g.sides[seat], "game "+name
		fields = append(fields,
			numbers(name+" pegs", LongGame, &s.score, &s.back),
			oneCard(name+" cut", &s.cut),
			cardList(name+" hand", &s.hand),
			cardList(name+" box", &s.thrown),
			yesNo(name+" said go", &s.saidGo),
			numbers(name+" none up to", 9, &s.noneUpTo),
			s.tally.field(name+" totals"))
	}
	return fields
}

// Encode writes the save as lines of "name: value". A finished game is left out.
func (s Save) Encode() []byte {
	if s.Game != nil && s.Game.phase == GameOver {
		s.Game = nil
	}
	text := fmt.Appendf(nil, "%s %d\r\n", saveTitle, saveVersion)
	for _, f := range s.fields() {
		text = fmt.Appendf(text, "%s\r\n", strings.TrimSpace(f.name+": "+f.format()))
	}
	return append(text, "end\r\n"...)
}

// Decode reads a save. It refuses one that is newer, damaged or over 16 KB.
func Decode(data []byte) (*Save, error) {
	lines, err := splitSave(data)
	if err != nil {
		return nil, err
	}
	s := new(Save)
	if slices.ContainsFunc(lines, func(l line) bool { return strings.HasPrefix(l.text, "game ") }) {
		s.Game = new(Game)
	}
	unread := s.fields()
	for _, l := range lines {
		name, value, _ := strings.Cut(l.text, ":")
		i := slices.IndexFunc(unread, func(f field) bool { return f.name == strings.TrimSpace(name) })
		if i < 0 {
			return nil, fmt.Errorf("line %d: %.30q is unknown, or comes twice", l.number, name)
		}
		if err := unread[i].parse(strings.TrimSpace(value)); err != nil {
			return nil, fmt.Errorf("line %d: %s: %w", l.number, unread[i].name, err)
		}
		unread = slices.Delete(unread, i, i+1)
	}
	if len(unread) > 0 {
		return nil, fmt.Errorf("the line for %q is missing", unread[0].name)
	}
	if s.Game != nil {
		if err := s.Game.check(); err != nil {
			return nil, fmt.Errorf("its game cannot be played: %w", err)
		}
	}
	return s, nil
}

type line struct {
	number int
	text   string // in lower case, with single spaces
}

// splitSave checks a save's first and last lines, and returns those between.
// It allows for what an editor may do to a text file.
func splitSave(data []byte) ([]line, error) {
	if len(data) > maxSave {
		return nil, fmt.Errorf("it is over the limit of %d KB", maxSave>>10)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is not plain text: if it was edited, save it as ASCII or UTF-8")
	}
	plain := strings.NewReplacer("\ufeff", "", "\x1a", "", "\r\n", "\n", "\r", "\n").Replace(string(data))
	var lines []line
	for i, text := range strings.Split(strings.ToLower(plain), "\n") {
		if words := strings.Fields(text); len(words) > 0 {
			lines = append(lines, line{i + 1, strings.Join(words, " ")})
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("it is empty")
	}
	number, titled := strings.CutPrefix(lines[0].text, strings.ToLower(saveTitle)+" ")
	switch version, err := strconv.Atoi(number); {
	case !titled || err != nil || version < 1:
		return nil, fmt.Errorf("line %d: it should read %s %d", lines[0].number, saveTitle, saveVersion)
	case version > saveVersion:
		return nil, fmt.Errorf("it is in format %d, from a newer version of the game", version)
	case lines[len(lines)-1].text != "end":
		return nil, errors.New(`it is cut short: the last line should read "end"`)
	}
	return lines[1 : len(lines)-1], nil
}
