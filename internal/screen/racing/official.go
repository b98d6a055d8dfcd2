package racing

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// winnerWidth is that of each of the two columns of winning tickets below the official board.
const winnerWidth = 40

// Official shows the order of finish and the prices of the last race, until Enter or Esc.
func Official(s *session.Session) error {
	r := s.View().Last
	if r == nil {
		return nil
	}
	if r.Void() {
		const why = "It has fewer than two runners. Fees, bets and claims have gone back."
		return s.C.Alert(fmt.Sprintf("RACE %d IS VOID", r.Race), why)
	}
	defer s.Open(help.Official)()
	defer s.LookBack()()
	official := racecard.Official(*r, s.View().MeetName(r.Meet))
	official.Notes = resultNotes(s, *r)
	official.Plain = s.Quality().Lanes()
	winnerRows := 3
	if s.Chat != nil {
		winnerRows--
	}
	winners := winningTickets(s, r, 2*winnerRows)
	sound.Play(s.C, sound.Fanfare)
	s.C.Clear(widgets.Plain)
	official.Draw(&s.C.Screen, s.C.Look())
	if winners.Total == 0 && !s.IsWatcher() {
		s.C.Print(1, betting.PromptRow, widgets.Plain, betting.NoWinners(s))
	}
	drawWinners(s.C, winners, winnerRows)
	if s.Chat != nil {
		defer s.C.Live(func() {
			s.C.Line(betting.NoteRow, widgets.Plain, "")
			s.DrawChat(crt.Area(1, betting.NoteRow, crt.Width-2, 1))
		})()
	}
	if s.IsWatcher() {
		s.Keys("Enter Go on")
		return s.Offer(nil, crt.Enter)
	}
	s.Keys(s.WithTalk("Enter Go on", "W Winning tickets", "C Calculator", "V Chart", "R Replay")...)
	return s.Offer(session.Actions{
		'W': func() error { return betting.Winners(s) },
		'C': func() error { return betting.Calculator(s) },
		'V': func() error { return s.Report("results", report.Options{Meet: r.Meet, Race: r.Race}) },
		'R': func() error { return replay(s, *r) },
	}, crt.Enter)
}

// winningTickets returns up to n that the session may see. For a watcher those are the best, which are public.
func winningTickets(s *session.Session, r *game.Result, n int) game.Page[game.Ticket] {
	if s.IsWatcher() {
		best := r.Highlights.Best[:min(n, len(r.Highlights.Best))]
		return game.Page[game.Ticket]{Items: best, Total: len(best)}
	}
	return office.Ask(s.Office, func(q game.Query) game.Page[game.Ticket] {
		return q.Winners(cmp.Or(s.Me(), game.Everyone), 0, n)
	})
}

func drawWinners(c *crt.Console, winners game.Page[game.Ticket], rows int) {
	for i, t := range winners.Items {
		text := fmt.Sprintf("#%d %s %v %s %s", t.No, t.Owner, t.Bet.Amount, t.Bet.Type, t.Bet.Posts())
		text = strings.Join(strings.Fields(text), " ") + " pays " + t.Worth.String()
		text = betting.Shorten(text, t.Bet, winnerWidth-2)
		if i == len(winners.Items)-1 && winners.Total > len(winners.Items) {
			text = fmt.Sprintf("... and %d more; W lists them", winners.Total-i)
		}
		c.Print(1+i/rows*winnerWidth, betting.NewsRow+i%rows, widgets.Good, crt.Fit(text, winnerWidth-2))
	}
}

// resultNotes are the news of a race that the order of finish does not tell.
func resultNotes(s *session.Session, r game.Result) []string {
	var notes, claims, purses []string
	for _, record := range office.Ask(s.Office, game.Query.Almanac).Records {
		if record.Meet == r.Meet && record.Race == r.Race && r.Meet > 1 {
			notes = append(notes, fmt.Sprintf("A NEW TRACK RECORD for %s!", notation.Furlongs(record.Furlongs)))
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

func replay(s *session.Session, r game.Result) error {
	v := s.View()
	film := racecard.Film(r, v.MeetName(r.Meet), v.Tempo)
	film.Quality = s.Quality
	return crt.SkipEsc(raceview.Replay(s.C, film, r.Prices))
}
