package page

import (
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/authtest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

const markup = `</textarea><b id="evil">&`

func TestALetterIsWrittenReadAndAnswered(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, jo *phone) {
		bo := newPhone(t, k.Track, "BO")
		jo.tap("tab-mail").want("You have no letters").tap("write").want("The Marshall").wantNo("(JO)")
		jo.tap("to-BO").form("send", "text", markup)().want("Sent to BO")
		bo.refresh().want("Mail (1)").tap("tab-mail").want("NEW, from JO", markup).refresh().want("NEW, from JO")
		bo.tap("reply-1").form("send", "text", "Thanks")().wantNo("NEW", "Mail (")
		jo.refresh().want("NEW, from BO", "Thanks").tap("read").wantNo("NEW", "Mail (").want("Thanks")
		if bo.has("evil") || newPhone(t, k.Track, "").open("/?tab=mail").has("write") {
			t.Error("a letter is taken for markup, or a watcher has mail")
		}
	})
}

func TestARefusedLetterIsNotLost(t *testing.T) {
	atNight(t, func(t *testing.T, _ authtest.Track, p *phone) {
		p.open("/?tab=mail&to=ZZZ").form("send", "text", markup)().want(markup)
		if !p.has("refused") || p.has("evil") || strings.Contains(p.attribute("<body", "data-place"), "evil") {
			t.Errorf("the page is: %s", p.html)
		}
	})
}

func TestTheChatHasTimesAndTakesALine(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, p *phone) {
		p.tap("tab-mail", "part-chat").form("say", "text", markup)().want("JO 19:00 EST " + markup)
		if newPhone(t, k.Track, "BO").open("/?tab=chat").want(markup).has("evil") {
			t.Error("a line is taken for markup")
		}
	})
}

func TestAFullBoxAndAFullChatFit(t *testing.T) {
	inLeague(t, func(t *testing.T, k league, p *phone) {
		k.Must(game.SetMessage{Text: strings.Repeat("&", game.MaxMessage)})
		for range game.MaxLetters {
			k.Must(game.SendMail{To: "JO", Text: strings.Repeat("&", game.MaxLetter)})
			must.Do(t, k.People.Announce(strings.Repeat("&", presence.MaxChat)))
		}
		time.Sleep(24 * time.Hour)
		p.tap("tab-mail", "later").want("Mail (50)").tap("part-chat", "later", "later", "later").want("&&&")
	})
}
