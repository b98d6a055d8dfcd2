package format

import (
	"fmt"
	"strings"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile"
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
	r, err := readGame(logFormat, name, data, &log.Start, func(c *keyed.Codec) { startLayout(c, &log.Start) })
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
		if err := keyed.DecodeLine(words, func(l *keyed.Line) { codeMove(l, &m) }); err != nil {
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
	return logFormat.Encode(func(c *keyed.Codec) {
		startLayout(c, new(log.Start))
		for _, line := range log.Lines {
			words := keyed.EncodeLine(func(l *keyed.Line) { codeMove(l, &line.Move) })
			c.Print(fmt.Sprintf("%-13s # %s", words, line.Text))
		}
		c.Print("end")
	})
}

// startLayout describes what comes before a log's moves.
func startLayout(c *keyed.Codec, start *baron.Game) {
	gameLayout(c, start)
	c.Print("")
	c.Stop("moves")
}

func codeMove(l *keyed.Line, m *baron.Move) {
	l.Word("the player", seat(&m.Who, baron.Bank))
	l.Word("the move", savefile.Choice(&m.Verb, verbNames[:]...))
	switch m.Verb {
	case baron.Force:
		dice(l, &m.Dice)
	case baron.Bid, baron.Award:
		l.Word("the bid", amount(&m.Amount))
		l.Word("the square", squareNumber(&m.Square))
	case baron.Build, baron.Demolish, baron.Mortgage, baron.Redeem:
		l.Word("the square", squareNumber(&m.Square))
	case baron.Propose:
		m.Deal.From = m.Who
		deal(l, &m.Deal)
	case baron.SetAuto:
		l.Word("the mode", keyed.Number(&m.Value, 0, 1))
	case baron.SetOption:
		keys := namesOf(baron.OptionCount, func(o baron.Option) string { return o.Info().Key })
		l.Word("the option", savefile.Choice(&m.Option, keys...))
		l.Word(keys[m.Option], option(m.Option, &m.Value))
	}
}
