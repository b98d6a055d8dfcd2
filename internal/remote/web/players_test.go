package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
)

// owners is a plain track, whose first race is a claiming race.
type owners struct {
	*track
	jo, bo, cy *browser
	horse      engine.Horse // Jo's, and fit for that race
}

func newOwners(t *testing.T) owners {
	k := newTrackOnDisk(t, meettest.New(t).State, Config{}).track
	v := k.office.View()
	fits := func(h engine.Horse) bool { return h.Class >= v.Conditions().Low && v.Conditions().Admit(h) == nil }
	h := v.Register[slices.IndexFunc(v.Register, fits)]
	o := owners{k, k.joined("Jo"), k.joined("Bo"), k.joined("Cy"), h}
	k.do(game.OpenAuction{Horse: h.ID}, game.Bid{Horse: h.ID, For: "JO", Amount: h.Value()})
	k.do(game.Gavel{}, game.Gavel{}, game.Gavel{})
	return o
}

func (o owners) horsePage() string { return fmt.Sprint("/?tab=stable&horse=", int(o.horse.ID)) }

// draw opens the betting, and returns the post of Jo's horse.
func (o owners) draw() int {
	o.jo.submit(o.jo.form(o.horsePage(), "enter-1").sure())
	o.do(game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: true}, game.LetAllBet{})
	o.until("the line is up", func() bool { return o.office.View().Field.LineUp })
	isJos := func(s game.Starter) bool { return s.Horse.ID == o.horse.ID }
	return 1 + slices.IndexFunc(o.office.View().Field.Starters, isJos)
}

func (f form) sure() form {
	f.fields.Set("sure", "yes")
	return f
}

// forJo adds Jo's tag, in every field that might be thought to take one.
func (f form) forJo() form {
	for _, name := range []string{"for", "tag", "player", "owner"} {
		f.fields.Set(name, "JO")
	}
	return f
}

// onlyJo checks that a form of Jo's does nothing from Bo's phone or a watcher's, and then works from her own.
func (o owners) onlyJo(f form) {
	o.t.Helper()
	f = f.sure().forJo()
	before := o.office.View()
	o.bo.submit(f).want(o.t, http.StatusOK, `id="refused"`)
	o.scanned().submit(f).want(o.t, http.StatusForbidden)
	if o.office.View() != before {
		o.t.Errorf("another's %s has changed the track", f.path)
	}
	if a := o.jo.submit(f); strings.Contains(a.body, `id="refused"`) || o.office.View() == before {
		o.t.Errorf("the owner's %s has done nothing:\n%s", f.path, a.body)
	}
}

func TestNobodyManagesAnothersHorse(t *testing.T) {
	o := newOwners(t)
	o.onlyJo(o.jo.form(o.horsePage(), "enter-1"))
	o.onlyJo(o.jo.form(o.horsePage(), "scratch"))
	o.onlyJo(o.jo.form(o.horsePage(), fmt.Sprint("sell-", int(o.horse.ID))))
}

func TestNobodyAnswersAnothersOffer(t *testing.T) {
	o := newOwners(t)
	sale := game.Sale{Horse: o.horse.ID, Seller: "JO", Buyer: "CY", Price: o.horse.Value()}
	for _, button := range []string{"decline-1", "accept-2"} {
		must.Get(o.office.Client(game.As("CY")).Do(game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}}))
		o.onlyJo(o.jo.form("/", button))
	}
}

func TestNobodyRidesAnothersHorse(t *testing.T) {
	o := newOwners(t)
	post := o.draw()
	o.do(game.Off{})
	o.until("Jo is asked", func() bool { return len(o.admin.Shown.Now().Field.Asks) > 0 })
	ask := o.admin.Shown.Now().Field.Asks[0]
	ride := o.jo.form("/", fmt.Sprint("ride-", post))
	ride.fields.Set("tactic", string(must.Get(ask.Choices[0].Tactic.MarshalText())))
	o.onlyJo(ride)
	o.until("Jo is asked again", func() bool { return len(o.admin.Shown.Now().Field.Asks) > 0 })
	o.onlyJo(o.jo.form("/", fmt.Sprint("reins-", post)))
}

func TestAFormSpendsOnlyItsSendersMoney(t *testing.T) {
	o := newOwners(t)
	other := o.office.View().Register[0]
	josCash := func() string { return office.Ask(o.office.Client(game.As("JO")), game.Query.Available).String() }
	o.do(game.OpenAuction{Horse: other.ID})
	o.bo.submit(o.jo.form("/", "bid").forJo()).want(t, http.StatusOK, "YOUR BID LEADS")
	o.do(game.Gavel{}, game.Gavel{}, game.Gavel{})
	o.draw()
	before := josCash()
	o.bo.submit(o.jo.form("/?race=1.1&posts=1", "buy").forJo()).want(t, http.StatusOK, "You hold 1 ticket")
	o.bo.submit(o.claim().forJo()).want(t, http.StatusOK, "The claim is lodged")
	if after := josCash(); after != before {
		t.Errorf("Jo had %s to spend, and has %s", before, after)
	}
}

// claim is the form that claims Jo's horse.
func (o owners) claim() form {
	return form{"/do/claim", url.Values{"horse": {fmt.Sprint(int(o.horse.ID))}}}.sure()
}

func TestNobodyElseCanSeeAClaim(t *testing.T) {
	o := newOwners(t)
	post := o.draw()
	others := []*browser{o.jo, o.cy, o.scanned()}
	pages := func() (all []string) {
		for _, b := range others {
			for _, path := range []string{
				"/", "/?tab=race", "/?tab=tickets", "/?tab=standings", "/?tab=stable", "/?tab=stable&buy=2",
				o.horsePage(), "/?race=1.1&claim=any", fmt.Sprint("/?race=1.1&posts=", post),
			} {
				a := b.get(path)
				a.want(t, http.StatusOK)
				all = append(all, a.body)
			}
		}
		return all
	}
	before := pages()
	o.bo.submit(o.claim()).want(t, http.StatusOK, "The claim is lodged")
	for i, after := range pages() {
		if after != before[i] {
			t.Errorf("a claim has changed a page from\n%s\nto\n%s", before[i], after)
		}
	}
	o.cy.submit(o.claim()).want(t, http.StatusOK, "The claim is lodged") // as if it were the first
}

func TestAClaimIsToldAsABetIs(t *testing.T) {
	o := newOwners(t)
	o.draw()
	bet := o.bo.form("/?race=1.1&posts=1", "buy")
	streams := []events{o.jo.follow(), o.scanned().follow()}
	for _, f := range []form{bet, o.claim()} {
		before := stepOf(o.admin.Shown.Now(), o.admin.Service)
		o.bo.submit(f).want(t, http.StatusOK, `id="done"`)
		if stepOf(o.admin.Shown.Now(), o.admin.Service) != before {
			t.Errorf("%s is told at once, and not with the routine news", f.path)
		}
		for _, stream := range streams {
			if !stream.stale() {
				t.Errorf("%s is not told by the bare word that a page is stale", f.path)
			}
		}
	}
}
