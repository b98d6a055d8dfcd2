package format

import (
	"fmt"
	"strings"

	"hhr/internal/clubhouse/baron"
)

var verbNames = [baron.Verbs]string{
	baron.Roll: "roll", baron.Force: "force", baron.Bail: "bail", baron.Continue: "continue",
	baron.Buy: "buy", baron.Decline: "decline", baron.Next: "next", baron.Pay: "pay", baron.GoBankrupt: "fold",
	baron.Bid: "bid", baron.Pass: "pass", baron.Accept: "accept", baron.Reject: "reject", baron.Award: "award",
	baron.Build: "build", baron.Demolish: "demolish", baron.Mortgage: "mortgage", baron.Redeem: "redeem",
	baron.AuctionHouse: "auction-house", baron.AuctionHotel: "auction-hotel", baron.Propose: "propose",
	baron.Retire: "retire", baron.SetAuto: "auto", baron.SetOption: "option", baron.Finish: "call",
}

// ReadLog reads a log, and plays it through to see that every move is legal.
// The log is returned closed. The name is for messages.
func ReadLog(name string, data []byte) (*baron.Log, error) {
	r, err := open(name, data, "LOG")
	if err != nil {
		return nil, err
	}
	log := new(baron.Log)
	if err := r.readGame(&log.Start, nil, "moves"); err != nil {
		return nil, err
	}
	for g := log.Start; ; {
		line, ok := r.next()
		switch {
		case !ok:
			return nil, r.fail(errCutShort)
		case strings.EqualFold(line, "end"):
			return log, r.finish()
		case len(log.Lines) == baron.MaxLogLines:
			return nil, r.fail(fmt.Errorf("a log has %d moves at most", baron.MaxLogLines))
		}
		words, _, _ := strings.Cut(line, "#")
		f, m := fields{rest: words}, baron.Move{}
		codeMove(&f, &m)
		if err := f.finish(); err != nil {
			return nil, r.fail(err)
		}
		if _, err := log.Record(&g, m); err != nil {
			return nil, r.fail(fmt.Errorf("this move cannot be made: %w", err))
		}
	}
}

// WriteLog returns the text of a log. Each move has its story as a comment.
func WriteLog(log *baron.Log) []byte {
	w := create("LOG")
	w.writeGame(log.Start)
	w.line("")
	w.line("moves")
	for _, line := range log.Lines {
		f := fields{writing: true}
		codeMove(&f, &line.Move)
		w.line(fmt.Sprintf("%-13s # %s", f.rest[1:], line.Text))
	}
	w.line("end")
	return w.text
}

func codeMove(f *fields, m *baron.Move) {
	f.seat(&m.Who, "the player", baron.Bank)
	choice(f, &m.Verb, "the move", verbNames[:]...)
	switch m.Verb {
	case baron.Force:
		f.dice(&m.Dice)
	case baron.Bid, baron.Award:
		f.amount(&m.Amount, "the bid")
		f.square(&m.Square)
	case baron.Build, baron.Demolish, baron.Mortgage, baron.Redeem:
		f.square(&m.Square)
	case baron.Propose:
		m.Deal.From = m.Who
		f.deal(&m.Deal)
	case baron.SetAuto:
		number(f, &m.Value, "the mode", 0, 1)
	case baron.SetOption:
		var keys []string
		for o := range baron.OptionCount {
			keys = append(keys, o.Info().Key)
		}
		choice(f, &m.Option, "the option", keys...)
		f.option(m.Option, &m.Value)
	}
}
