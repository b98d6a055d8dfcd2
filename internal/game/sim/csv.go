package sim

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
	"hhr/internal/text/csv"
)

var header = []string{
	"meet", "race", "furlongs", "runners", "post", "id", "class", "line", "odds",
	"quarter", "finish", "behind", "seconds", "win", "place", "show", "exacta", "trifecta",
	"st", "mid", "str", "quarter_seconds", "half_seconds",
	"style", "pace", "figure", "trouble", "student",
}

// WriteCSV runs the meets, and writes a row for each runner in order of finish.
func WriteCSV(ctx context.Context, w io.Writer, c Config) error {
	if err := c.validate(); err != nil {
		return err
	}
	out := csv.NewWriter(w, header...)
	if err := out.Flush(); err != nil {
		return err
	}
	_, err := Run(ctx, c, func(r *Race) error { return r.write(out) })
	return err
}

// write flushes the race's rows, so that a run that is interrupted ends on a whole race.
func (r *Race) write(out csv.Writer) error {
	n := strconv.Itoa
	backed, _ := r.Form.BestBet(r.Odds)
	for i, f := range r.Result.Order {
		h, own := r.Horses[f.Post-1], tote.Pick{uint8(f.Post)}
		quarter, _ := r.Quarter.Horse(f.Post)
		ratings := h.Ratings.Summary()
		var exacta, trifecta string
		if i == 0 {
			finish := r.finish()
			exacta, trifecta = r.paid(tote.Exacta, tote.Pick{finish[0], finish[1]}), r.paid(tote.Trifecta, finish)
		}
		student := ""
		if backed.Post == f.Post {
			student = "yes"
		}
		out.Row(
			n(r.Meet), n(r.Number), n(r.Conditions.Furlongs), n(len(r.Horses)),
			n(f.Post), n(int(h.ID)), n(int(h.Class)),
			hundredths(int(r.Line[f.Post-1])), hundredths(int(r.Odds(f.Post))),
			n(quarter.Place), n(i+1), hundredths(int(100*f.Behind/race.Length)), seconds(f.Time),
			r.paid(tote.Win, own), r.paid(tote.Place, own), r.paid(tote.Show, own), exacta, trifecta,
			n(ratings.Start), n(ratings.Middle), n(ratings.Stretch),
			seconds(r.Result.Fractions[0]), seconds(r.Result.Fractions[1]),
			handicap.StyleOf(ratings).String(), oneWord(r.Form.Pace()),
			n(handicap.Figure(r.Conditions.Furlongs, f.Time)), oneWord(r.Troubles[f.Post-1]), student,
		)
	}
	return out.Flush()
}

// paid writes the $2 price of a result, or nothing if it has none.
func (r *Race) paid(pool tote.Type, pick tote.Pick) string {
	if price := r.Prices.Price(tote.Wager{Pool: pool, Pick: pick}); price > 0 {
		return price.Plain()
	}
	return ""
}

// oneWord keeps blanks out of a row, for scripts that split on them.
func oneWord(s fmt.Stringer) string { return strings.ReplaceAll(s.String(), " ", "-") }

func seconds(t race.Time) string { return hundredths(int(100 * t / race.Second)) }
func hundredths(n int) string    { return fmt.Sprintf("%d.%02d", n/100, n%100) }
