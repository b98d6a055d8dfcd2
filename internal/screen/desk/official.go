package desk

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/english"
)

// OfficialHelp explains the prices.
const OfficialHelp = `Prices are what $2 pays, the $2 included. A $100 ticket pays fifty times the price.

The Track keeps 15% of the losing money in each pool, and the winners share the rest. A result that nobody backed has no price. The least price is $2.20.

The first half of the field goes up in class, and so in value, and the rest go down. Up to five places share the purse.`

// Official shows the order of finish and the prices of the last race, until Enter or Esc.
func (d *Desk) Official() error {
	r := d.View().Last
	if r == nil {
		return nil
	}
	if r.Void() {
		return d.C.Alert(fmt.Sprintf("RACE %d IS VOID", r.Race), "It has fewer than two runners. Fees, bets and claims have gone back.")
	}
	defer d.C.Save()()
	d.C.Help("The official result", OfficialHelp)
	official := raceview.Official{Card: ResultCard(*r), Last: r.Frames[len(r.Frames)-1], Prices: r.Prices, Notes: d.resultNotes(*r)}
	winners := office.Ask(d.Office, func(s game.Sight) game.Page[game.Ticket] { return s.Winners(d.whose(), 0, 6) })
	for {
		d.C.Clear(Plain)
		official.Draw(&d.C.Screen, d.C.Look())
		d.drawWinners(winners)
		d.Keys("Enter Go on", "W Winning tickets", "C Calculator", "V Chart", "R Replay")
		key, err := d.C.Choose(crt.Enter, 'W', 'C', 'V', 'R')
		switch key {
		case 'W':
			err = d.Winners()
		case 'C':
			err = d.Calculator()
		case 'V':
			err = d.Report("results", report.Options{Meet: r.Meet, Race: r.Race})
		case 'R':
			err = d.Replay(*r)
		default:
			return err
		}
		if err != nil {
			return err
		}
	}
}

// drawWinners lists the first few winning tickets below the board.
func (d *Desk) drawWinners(winners game.Page[game.Ticket]) {
	const rows, width = 3, 40
	if winners.Total == 0 {
		d.C.Print(1, PromptRow, Plain, "There are no winning tickets.")
	}
	for i, t := range winners.Items {
		text := fmt.Sprintf("#%d %s %v %s %v", t.No, t.Owner, t.Bet.Amount, t.Bet.Type, t.Bet.Pick)
		text = strings.Join(strings.Fields(text), " ") + " pays " + t.Worth.String()
		if i == len(winners.Items)-1 && winners.Total > len(winners.Items) {
			text = fmt.Sprintf("... and %d more; W lists them", winners.Total-i)
		}
		d.C.Print(1+i/rows*width, NewsRow+i%rows, Good, crt.Fit(text, width-2))
	}
}

// resultNotes are the news of a race that the order of finish does not tell.
func (d *Desk) resultNotes(r game.Result) []string {
	var notes, claims, purses []string
	for _, record := range office.Ask(d.Office, game.Sight.Almanac).Records {
		if record.Meet == r.Meet && record.Race == r.Race && r.Meet > 1 {
			notes = append(notes, fmt.Sprintf("A NEW TRACK RECORD for %d furlongs!", record.Furlongs))
		}
	}
	for i, f := range r.Finishers {
		if f.ClaimedBy != "" {
			claims = append(claims, fmt.Sprintf("%s by %s", f.Horse.Name, f.ClaimedBy))
		}
		if f.Purse > 0 && f.Horse.Owner != engine.Track {
			purses = append(purses, fmt.Sprintf("%s %v (%s)", f.Horse.Owner, f.Purse, english.Ordinal(i+1)))
		}
	}
	if len(claims) > 0 {
		notes = append(notes, "CLAIMED: "+strings.Join(claims, ", ")+".")
	}
	if len(purses) > 0 {
		notes = append(notes, "Purses: "+strings.Join(purses, ", ")+".")
	}
	return notes
}

// Replay shows a race again.
func (d *Desk) Replay(r game.Result) error {
	film := raceview.Film{Card: ResultCard(r), Frames: r.Frames, Pace: d.View().Mode.Pace, Lean: d.Pictures != nil}
	return crt.SkipEsc(raceview.Replay(d.C, film, r.Prices))
}
