package track

import (
	"errors"
	"regexp"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/text/csv"
)

var slipLayout = csv.Layout{
	Columns: []csv.Column{
		{Name: "type", Aliases: []string{"bet type", "type of bet"}, Required: true},
		{Name: "amount", Aliases: []string{"stake", "bet amount"}, Required: true},
		{Name: "posts", Aliases: []string{"post", "pp"}, Required: true},
		{Name: "tag", Aliases: []string{"initials"}},
		{Name: "race", Aliases: []string{
			"race no", "race number", "race num", "race nr", "race id", "race name", "race time",
			"heat", "round", "event", "r",
		}},
		{Name: "meet", Aliases: []string{"meeting", "race date", "race day", "racecourse", "course", "track", "venue"}},
		// These may be of the race, or only of the bet.
		{Name: "date", Aliases: []string{"day"}},
		{Name: "time", Aliases: []string{"off"}},
	},
	MaxRows:    1_000_000,
	KeepOthers: true,
}

// A slip is a bet and what came of it, or the reason that it is not one.
type slip struct {
	tote.Bet
	cost, pays money.Cents
	refusal    error
}

// settle makes the pools of some rows, and works out what each cost and pays.
func settle(rows []csv.Row, field tote.Field, finish tote.Pick) ([]slip, error) {
	var pools tote.Pools
	slips := make([]slip, len(rows))
	for i, row := range rows {
		s := &slips[i]
		s.Bet, s.refusal = readSlip(row, field)
		switch {
		case s.refusal == nil:
			pools.Add(s.Bet, field)
		case errors.Is(s.refusal, csv.ErrAmbiguous):
			return nil, s.refusal // whichever it means, it moves everyone's price
		}
	}
	prices := pools.Prices(field, finish)
	for i, s := range slips {
		if s.refusal == nil {
			slips[i].cost, slips[i].pays = s.Cost(field), prices.Worth(s.Bet, field)
		}
	}
	return slips, nil
}

// decimalPost matches post 7 as a spreadsheet may write it: 7.00.
var decimalPost = regexp.MustCompile(`^(\d+)[.,]0+$`)

func readSlip(row csv.Row, field tote.Field) (tote.Bet, error) {
	posts := decimalPost.ReplaceAllString(row.Text("posts"), "$1")
	// The least bet stands if no amount is given. One that is given is read in the file's own style of numbers.
	bet, err := tote.ParseBet(row.Text("type"), tote.MinBet.Plain(), posts)
	if err != nil {
		return bet, err
	}
	if bet.Type == tote.DailyDouble {
		return bet, errors.New("a Daily Double needs two races")
	}
	if row.Text("amount") != "" {
		cents, err := row.Cents("amount")
		if errors.Is(err, csv.ErrAmbiguous) {
			return bet, err
		} else if err != nil {
			return bet, errors.Unwrap(err) // the note stands on its row, and needs no line number
		}
		bet.Amount = money.Cents(cents)
	}
	return bet, bet.Check(field)
}
