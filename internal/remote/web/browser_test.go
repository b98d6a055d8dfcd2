package web

import (
	"testing"
	"time"

	"hhr/internal/dev/browsertest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestALeagueIsPlayedInABrowser(t *testing.T) {
	phone := browsertest.Start(t, "league", browsertest.Small)
	k := newLeague(t)
	k.do(game.SetMessage{Text: "The Cup is on Saturday. Bring a hat."})
	tap := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			phone.Tap(selector)
		}
	}
	phone.TravelTo("Asia/Tokyo")
	phone.Open("http://" + k.addr + GatePath(k.admin.Gate().Word))
	phone.Type("#name", "Bob")
	tap("#join")
	phone.WaitFor("#day", "ENTRIES ARE OPEN")
	phone.WaitFor("#post-time", "in 2 days 23 hours")
	phone.WaitFor("#local", k.office.View().League.NextPost.Add(9*time.Hour).UTC().Format("(Mon 15:04 here)"))
	tap("#race-1", "#horses a", "#lodge")
	phone.WaitFor("#lodged-list", "to run in race 1")

	k.postIn(6 * time.Second)
	k.until("the draw", func() bool { return k.office.View().League.Day.Drawn })
	k.postIn(time.Hour)
	tap("#tab-stable", "#horses a", "#plan-Wait", "#tab-race", "#race-1[href*='race=']", "#form", "#form-guide #post-2")
	phone.DoubleTap("#buy")
	phone.WaitFor("#done", "Lodged as number 2")
	tap("#tab-tickets")
	phone.WaitFor("#lodged-list", "It holds $2 of")

	tap("#tab-mail", "#part-chat")
	phone.Type("#text", "Good luck")
	tap("#say")
	phone.WaitFor("#chat p", "Good luck")
	tap("#part-mail", "#write", "#to-MARSHALL")
	phone.Type("#letter #text", "Half")
	k.do(game.SendMail{To: "BOB", Text: "Welcome to the league. Entries close two days before each race."})
	phone.WaitFor("#tab-mail", "1")
	phone.Keys(" and half")
	tap("#send")
	phone.WaitFor("#done", "Sent")
	box := office.Ask(k.office.Client(game.Marshall), game.Query.Mail)
	if len(box) != 1 || box[0].Text != "Half and half" {
		t.Errorf("the Marshall has %v", box)
	}

	phone.Open("about:blank")
	k.postIn(2 * time.Second)
	k.until("the off", func() bool { return k.office.View().Phase == game.Running || k.office.View().Last != nil })
	if f := k.office.View().Field; f != nil {
		for post := range f.Reins.Posts() {
			k.do(game.Reins{Post: post}) // as the computer Marshall does for an owner who has gone
		}
	}
	k.until("the race", func() bool { return k.admin.Shown.Now().Last != nil })
	phone.Open("http://" + k.addr)
	phone.WaitFor("#unseen", "a race that you have not seen")
	phone.WaitFor("#my-cash", "?")
	tap("#follow-1-1")
	phone.WaitFor("#lines p + p", "") // which comes by itself
	tap("#finish", "#replayed #back", "#news #read")
	tap("#day #last-result")
	phone.WaitFor("#result", "RACE 1 IS OFFICIAL")
	for _, complaint := range phone.Complaints() {
		t.Errorf("the browser complains: %s", complaint)
	}
}
