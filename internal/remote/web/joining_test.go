package web

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

func TestNothingIsShownWithoutTheGateWord(t *testing.T) {
	k := newTrack(t)
	k.openBetting()
	horse := k.office.View().Field.Starters[0].Horse.Name
	b := k.newBrowser()
	for _, a := range []answer{
		b.get("/"), b.get("/?tab=race"), b.get("/events"), b.get(GatePath("PONY-1")), b.post("/gate", "word", ""),
		b.post("/join", "name", "Bob"), b.post("/seat", "tag", "AMY"), b.post("/do/ready"),
	} {
		if strings.Contains(a.body, "Amy") || strings.Contains(a.body, horse) || strings.Contains(a.body, "stale") {
			t.Errorf("a stranger was sent:\n%s", a.body)
		}
	}
	if k.office.View().Players != 1 || len(k.admin.SeatRequests()) > 0 {
		t.Error("a stranger got in")
	}
	typed := " " + strings.ToLower(strings.ReplaceAll(k.admin.Gate().Word, "-", " "))
	b.post("/gate", "word", typed).want(t, http.StatusOK, "Amy")
}

func TestAnOpenTrackNeedsNoWord(t *testing.T) {
	b := newTrackWith(t, game.Mode{Open: true}, Config{}).newBrowser()
	b.get("/")
	b.post("/join", "name", "Bob")
	if b.tag() != "BOB" {
		t.Errorf("the phone is %q", b.tag())
	}
}

func TestGuessesAtTheWordAreLimited(t *testing.T) {
	k := newTrack(t)
	b := k.newBrowser()
	for i := range 10 {
		b.get(GatePath(strconv.Itoa(i))).want(t, http.StatusForbidden, "not the gate word")
	}
	b.get(GatePath(k.admin.Gate().Word)).want(t, http.StatusForbidden, "Too many wrong guesses")
}

func TestANewWordShutsOutWatchersAndNotPlayers(t *testing.T) {
	k := newTrack(t)
	old := GatePath(k.admin.Gate().Word)
	watcher, bob := k.scanned(), k.joined("Bob")
	must.Do(t, k.admin.ChangeWord())
	for range 12 { // more than the guesses allowed
		watcher.get("/").want(t, http.StatusOK, `name="word"`)
	}
	watcher.get(GatePath(k.admin.Gate().Word)).want(t, http.StatusOK, `name="name"`)
	bob.get(old).want(t, http.StatusOK, "Bob")
}

func TestAJoinThatIsSentTwiceOpensOneAccount(t *testing.T) {
	k := newTrack(t)
	b := k.scanned()
	var taps sync.WaitGroup
	for range 3 {
		taps.Go(func() { b.post("/join", "name", "Bob").want(t, http.StatusOK, "Bob") })
	}
	taps.Wait()
	if n := k.office.View().Players; n != 2 || b.tag() != "BOB" {
		t.Errorf("there are %d players, and the phone is %q", n, b.tag())
	}
}

func TestANameThatWillNotDo(t *testing.T) {
	k := newTrack(t)
	b := k.scanned()
	for name, why := range map[string]string{
		" amy ": "on the list already", "": "needs a letter", "🐎": "needs a letter",
		strings.Repeat("w", 21): "at most 20",
	} {
		b.post("/join", "name", name).want(t, http.StatusOK, why)
	}
	must.Do(t, k.admin.CloseGate(true))
	b.post("/join", "name", "Bob").want(t, http.StatusOK, "gate is closed")
	if k.office.View().Players != 1 {
		t.Error("somebody joined")
	}
}

func TestAPhoneComesBackAfterARestartByASecretThatIsNotKept(t *testing.T) {
	k := newTrack(t)
	b := k.joined("Bob")
	secret := b.cookie(keyCookie)
	if file := k.loginsFile(); strings.Contains(file, secret) || !strings.Contains(file, logins.PhoneKey(secret)) {
		t.Errorf("with the secret %s, LOGINS is:\n%s", secret, file)
	}
	k.restart()
	b.get("/").want(t, http.StatusOK, "Bob", "$10,000")

	r := k.newBrowser().request(http.MethodPost, "/do/ready", nil)
	r.AddCookie(&http.Cookie{Name: keyCookie, Value: logins.PhoneKey(secret)})
	k.newBrowser().send(r).want(t, http.StatusForbidden, "does not know this phone")
}

func TestASeatNeedsTheMarshallsSaySo(t *testing.T) {
	k := newTrack(t)
	amy, other := k.scanned(), k.scanned()
	page := amy.post("/seat", "tag", "AMY")
	amy.post("/seat", "tag", "AMY")
	other.post("/seat", "tag", "AMY")
	requests := k.admin.SeatRequests()
	if len(requests) != 2 || requests[0].Number == requests[1].Number || amy.tag() != "" {
		t.Fatalf("the requests are %+v", requests)
	}
	page.want(t, http.StatusOK, strconv.Itoa(requests[0].Number))
	amy.post("/do/ready").want(t, http.StatusForbidden)

	waiting := amy.follow()
	must.Get(k.admin.AnswerSeatRequest(requests[0].Number, true))
	must.Get(k.admin.AnswerSeatRequest(requests[1].Number, false))
	if !waiting.stale() || !waiting.ends() {
		t.Error("the phone was not told, and sent off to come back as a player")
	}
	if amy.tag() != "AMY" || other.tag() != "" || len(k.admin.SeatRequests()) > 0 {
		t.Errorf("the phones are %q and %q", amy.tag(), other.tag())
	}
	if _, err := k.admin.AnswerSeatRequest(requests[1].Number, true); err == nil {
		t.Error("a request that had been refused was granted")
	}
}

func TestAPhoneThatGetsInAnotherWayStopsAskingForASeat(t *testing.T) {
	k := newTrack(t)
	b := k.scanned()
	b.post("/seat", "tag", "AMY")
	number := k.admin.SeatRequests()[0].Number
	b.post("/join", "name", "Bob")
	_, err := k.admin.AnswerSeatRequest(number, true)
	if err == nil || b.tag() != "BOB" {
		t.Errorf("granting the old request gave %v, and the phone is %q", err, b.tag())
	}
}

func TestRequestsForSeatsAreLimited(t *testing.T) {
	k := newTrack(t)
	var err error
	for i := 0; err == nil && i < 100; i++ {
		err = k.admin.AskForSeat(auth.Caller{Key: strconv.Itoa(i)}, k.admin.Gate().Word, "AMY")
	}
	if n := len(k.admin.SeatRequests()); n != 20 || err == nil {
		t.Errorf("one address has made %d requests, and then got %v", n, err)
	}
}

func TestAOneTimeCodeLetsAPhoneIn(t *testing.T) {
	k := newTrack(t)
	code := must.Get(k.admin.NewCode("AMY"))
	amy, other := k.scanned(), k.scanned()
	amy.post("/link", "code", strings.ToLower(code))
	other.post("/link", "code", code).want(t, http.StatusOK, "wrong, used or too old")
	if amy.tag() != "AMY" || other.tag() != "" {
		t.Errorf("the phones are %q and %q", amy.tag(), other.tag())
	}
}

func TestABanHoldsOnAPhone(t *testing.T) {
	k := newTrack(t)
	bob := k.joined("Bob")
	stream := bob.follow()
	must.Do(t, k.admin.Ban("BOB", true))
	if !stream.ends() {
		t.Error("the stream goes on")
	}
	bob.get("/").want(t, http.StatusForbidden, "banned")
	bob.post("/do/ready").want(t, http.StatusForbidden, "banned")
	k.newBrowser().get(GatePath(k.admin.Gate().Word)).want(t, http.StatusForbidden, "barred")
	must.Do(t, k.admin.Pardon("BOB"))
	bob.get("/").want(t, http.StatusOK, "Bob")
}

func TestAnOpenTrackKeepsNoWord(t *testing.T) {
	b := newTrackWith(t, game.Mode{Open: true}, Config{}).newBrowser()
	b.get(GatePath("Zoë")).want(t, http.StatusOK, "Amy")
	kept := b.cookie(gateCookie)
	if kept != "" {
		t.Errorf("the phone was given %q to keep", kept)
	}
}

func TestATrackThatRunsItselfSpeaksOfNoScreen(t *testing.T) {
	newTrack(t).newBrowser().get("/").want(t, http.StatusOK, "the big screen")
	k := newTrackWith(t, game.Mode{Unattended: true}, Config{})
	k.newBrowser().get("/").want(t, http.StatusOK, "Ask whoever invited you")
}
