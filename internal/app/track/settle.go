package track

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/text/csv"
)

const maxSlips = 1_000_000

var slipColumns = []csv.Column{
	{Name: "type", Aliases: []string{"bet type", "type of bet"}, Required: true},
	{Name: "amount", Aliases: []string{"stake", "bet amount"}, Required: true},
	{Name: "posts", Aliases: []string{"post", "pp"}, Required: true},
	{Name: "tag", Aliases: []string{"initials"}},
}

func (c *call) settleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "settle FILE",
		Short: "Settles a CSV of betting slips, for a race run elsewhere.",
		Long: "FILE (or - for standard input) has the columns type,amount,posts, as in X,2,7+W.\n" +
			"The slips make the pools, with no crowd. They come back with cost,pays,note\n" +
			"added. One that is refused costs and pays 0.00, and its note starts NO BET.",
	}
	runners := cmd.Flags().Int("runners", 0, "the race had `N` runners, from 2 to 16")
	finish := cmd.Flags().String("finish", "", "the `POSTS` of the first three, such as 7,4,3")
	encoding := encodingFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		order, err := parseFinish(*finish, *runners)
		if err != nil {
			return cli.Usagef("%w", err)
		}
		slips, err := c.readCSV(*encoding, slipColumns, maxSlips)
		if err != nil {
			return err
		}
		return settleBets(c.Stdout, slips, tote.FullField(*runners), order)
	}
	return cmd
}

// parseFinish reads an order of finish. Places after the third are checked, and pay nothing.
func parseFinish(text string, runners int) (finish tote.Pick, err error) {
	if runners < 2 || runners > race.MaxRunners {
		return finish, fmt.Errorf("--runners must say how many ran, from 2 to %d", race.MaxRunners)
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

// settleBets writes the slips back, with what each cost and pays.
func settleBets(w io.Writer, t *csv.Table, field tote.Field, finish tote.Pick) error {
	var pools tote.Pools
	slips := make([]slip, len(t.Rows))
	for i, row := range t.Rows {
		s := &slips[i]
		s.Bet, s.refusal = readSlip(row, field)
		switch {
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
	out := csv.NewWriter(w, headings...)
	for i, row := range t.Rows {
		kind, amount, posts := asTyped(row, "type"), asTyped(row, "amount"), asTyped(row, "posts")
		var cost, pays money.Cents
		var note string
		if s := slips[i]; s.refusal == nil {
			kind, amount, posts = string(s.Type), s.Amount.Plain(), s.Pick.String()
			cost, pays = s.Cost(field), prices.Worth(s.Bet, field)
		} else {
			note = "NO BET: " + oneLine(s.refusal.Error())
		}
		cells := []string{kind, amount, posts, cost.Plain(), pays.Plain(), note, asTyped(row, "tag")}
		out.Row(cells[:len(headings)]...)
	}
	return out.Flush()
}

// asTyped gives a cell back as it came, but safe on a terminal and in a spreadsheet.
func asTyped(row csv.Row, column string) string {
	text := oneLine(row.Text(column))
	if _, err := strconv.ParseUint(strings.Replace(text, ".", "", 1), 10, 64); err == nil {
		return text // a spreadsheet may safely take this for a number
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

// decimalPost matches post 7 as a spreadsheet may write it: 7.00.
var decimalPost = regexp.MustCompile(`^(\d+)[.,]0+$`)

func readSlip(row csv.Row, field tote.Field) (bet tote.Bet, err error) {
	bet.Type, err = tote.ParseType(row.Text("type"))
	if err != nil {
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
	posts := decimalPost.ReplaceAllString(row.Text("posts"), "$1")
	bet.Pick, err = tote.ParsePick(posts)
	if err != nil {
		return bet, err
	}
	return bet, bet.Check(field)
}
