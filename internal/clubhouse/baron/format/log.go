package format

import (
	"fmt"
	"strings"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile/keyed"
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
	log := new(baron.Log)
	r, err := readGame(logFormat, name, data, &log.Start, nil, "moves")
	if err != nil {
		return nil, err
	}
	for g := log.Start; r.Scan(); {
		if strings.EqualFold(r.Text(), "end") {
			return log, r.End()
		}
		if len(log.Lines) == baron.MaxLogLines {
			return nil, r.Fault(fmt.Errorf("a log has %d moves at most", baron.MaxLogLines))
		}
		var m baron.Move
		words, _, _ := strings.Cut(r.Text(), "#")
		if err := keyed.Decode(words, func(l *keyed.Line) { codeMove(l, &m) }); err != nil {
			return nil, r.Fault(err)
		}
		if _, err := log.Record(&g, m); err != nil {
			return nil, r.Fault(fmt.Errorf("this move cannot be made: %w", err))
		}
	}
	return nil, r.Fault(keyed.ErrCutShort)
}

// WriteLog returns the text of a log. Each move has its sentences as a comment.
func WriteLog(log *baron.Log) []byte {
	w, start := logFormat.NewWriter(), log.Start
	w.Write(gameEntries(&start))
	w.Line("")
	w.Line("moves")
	for _, line := range log.Lines {
		words := keyed.Encode(func(l *keyed.Line) { codeMove(l, &line.Move) })
		w.Line(fmt.Sprintf("%-13s # %s", words, line.Text))
	}
	w.Line("end")
	return w.Bytes()
}

func codeMove(l *keyed.Line, m *baron.Move) {
	seat(l, &m.Who, "the player", baron.Bank)
	keyed.Choice(l, &m.Verb, "the move", verbNames[:]...)
	switch m.Verb {
	case baron.Force:
		dice(l, &m.Dice)
	case baron.Bid, baron.Award:
		amount(l, &m.Amount, "the bid")
		squareNumber(l, &m.Square)
	case baron.Build, baron.Demolish, baron.Mortgage, baron.Redeem:
		squareNumber(l, &m.Square)
	case baron.Propose:
		m.Deal.From = m.Who
		deal(l, &m.Deal)
	case baron.SetAuto:
		keyed.Number(l, &m.Value, "the mode", 0, 1)
	case baron.SetOption:
		keys := namesOf(baron.OptionCount, func(o baron.Option) string { return o.Info().Key })
		keyed.Choice(l, &m.Option, "the option", keys...)
		option(l, m.Option, &m.Value)
	}
}
