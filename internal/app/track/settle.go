package track

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/pflag"
	"golang.org/x/text/width"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/text/csv"
)

const (
	maxSlips   = 1_000_000
	maxRunners = 16
)

var slipColumns = []csv.Column{
	{Name: "type", Aliases: []string{"bet type", "type of bet"}, Required: true},
	{Name: "amount", Aliases: []string{"stake", "bet amount"}, Required: true},
	{Name: "posts", Aliases: []string{"post", "pp"}, Required: true},
	{Name: "tag", Aliases: []string{"initials"}},
}

func settleCommand() cli.Command {
	var (
		in      csvInput
		runners int
		finish  string
	)
	return cli.Command{
		Name: "settle", Args: "FILE", MinArgs: 1, MaxArgs: 1,
		Summary: "Settles a CSV of betting slips, for a race run elsewhere.",
		Details: "FILE (or - for standard input) has the columns type,amount,posts, as in X,2,7+W.\n" +
			"The slips make the pools, with no crowd. They come back with cost,pays,note\n" +
			"added. One that is refused costs and pays 0.00, and its note starts NO BET.",
		Flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&runners, "runners", 0, "the race had `N` runners, from 2 to 16")
			fs.StringVar(&finish, "finish", "", "the `POSTS` of the first three, such as 7,4,3")
			in.declare(fs)
		},
		Run: func(_ context.Context, c *cli.Call) error {
			order, err := parseFinish(finish, runners)
			if err != nil {
				return cli.Usagef("%w", err)
			}
			slips, err := in.read(c, slipColumns, maxSlips)
			if err != nil {
				return err
			}
			return settle(c, slips, tote.FullField(runners), order)
		},
	}
}

// parseFinish reads an order of finish. Places after the third are checked, and pay nothing.
func parseFinish(text string, runners int) (finish tote.Pick, err error) {
	if runners < 2 || runners > maxRunners {
		return finish, fmt.Errorf("--runners must say how many ran, from 2 to %d", maxRunners)
	}
	var posts []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", +-/", r) }) {
		post, err := strconv.Atoi(word)
		switch {
		case err != nil || post < 1 || post > runners:
			return finish, fmt.Errorf("--finish: a post is from 1 to %d, not %.20q", runners, word)
		case slices.Contains(posts, post):
			return finish, fmt.Errorf("--finish names post %d twice", post)
		case len(posts) < len(finish):
			finish[len(posts)] = uint8(post)
		}
		posts = append(posts, post)
	}
	if need := min(runners, len(finish)); len(posts) < need {
		return finish, fmt.Errorf("--finish must give the posts of the first %d, such as %s", need, "1,2,3"[:2*need-1])
	}
	return finish, nil
}

// A slip is a bet, or the reason that it is not one.
type slip struct {
	tote.Bet
	refusal error
}

func settle(c *cli.Call, t *csv.Table, field tote.Field, finish tote.Pick) error {
	var pools tote.Pools
	slips := make([]slip, len(t.Rows))
	for i, row := range t.Rows {
		s := &slips[i]
		switch s.Bet, s.refusal = readSlip(row, field); {
		case s.refusal == nil:
			pools.Add(s.Bet, field)
		case errors.Is(s.refusal, csv.ErrAmbiguous):
			return s.refusal // whichever it means, it moves everyone's price
		}
	}
	prices := pools.Prices(field, finish)

	headings := []string{"type", "amount", "posts", "cost", "pays", "note"}
	if t.Has("tag") {
		headings = append(headings, "tag")
	}
	out := newCSV(c.Stdout, headings...)
	for i, row := range t.Rows {
		cells := []string{asTyped(row, "type"), asTyped(row, "amount"), asTyped(row, "posts"), "0.00", "0.00", "", asTyped(row, "tag")}
		if s := slips[i]; s.refusal == nil {
			copy(cells, []string{string(s.Type), s.Amount.Plain(), s.Pick.String(), s.Cost(field).Plain(), prices.Worth(s.Bet, field).Plain()})
		} else {
			cells[5] = "NO BET: " + oneLine(s.refusal.Error())
		}
		out.row(cells[:len(headings)]...)
	}
	return out.close()
}

// asTyped gives a cell back as it came, but safe on a terminal and in a spreadsheet.
func asTyped(row csv.Row, column string) string {
	text := oneLine(row.Text(column))
	if _, err := strconv.ParseUint(strings.Replace(text, ".", "", 1), 10, 64); err == nil {
		return text // a plain number may as well be one
	}
	return csv.Text(text)
}

// oneLine drops what could act on a terminal, and keeps any script, since slips never
// reach the game's screen. A full-width = is narrowed, for it too can start a formula.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, width.Fold.String(text))
}

func readSlip(row csv.Row, field tote.Field) (bet tote.Bet, err error) {
	if bet.Type, err = tote.ParseType(row.Text("type")); err != nil {
		return bet, err
	}
	if bet.Type == tote.DailyDouble {
		return bet, errors.New("a Daily Double needs two races")
	}
	bet.Amount = tote.MinBet
	if row.Text("amount") != "" {
		cents, err := row.Cents("amount")
		if errors.Is(err, csv.ErrAmbiguous) {
			return bet, err
		} else if err != nil {
			return bet, errors.Unwrap(err) // the note stands on its row, and needs no line number
		}
		bet.Amount = money.Cents(cents)
	}
	if bet.Pick, err = tote.ParsePick(wholeIfDecimal(row.Text("posts"))); err != nil {
		return bet, err
	}
	return bet, bet.Check(field)
}

var decimalPost = regexp.MustCompile(`^(\d+)[.,]0+$`)

// wholeIfDecimal undoes a spreadsheet's writing post 7 as 7.00.
func wholeIfDecimal(posts string) string {
	if m := decimalPost.FindStringSubmatch(posts); m != nil {
		return m[1]
	}
	return posts
}
