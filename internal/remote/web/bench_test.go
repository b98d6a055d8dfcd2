package web

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

// BenchmarkPhones has each of 200 guests buy a ticket in every round, at a track that is synced to disk.
// It times a bet from its sending until the whole of the confirming page has come.
// The phones share the server's processors. A player's limit on tickets allows 100 rounds.
func BenchmarkPhones(b *testing.B) {
	for _, r := range []round{
		{"last-call", 3 * time.Second, true}, {"at-once", 0, false}, {"at-once-with-news", 0, true},
	} {
		b.Run(r.name, func(b *testing.B) {
			c := newCrowd(b, 200)
			var waits []time.Duration
			for b.Loop() {
				waits = append(waits, c.bet(r)...)
			}
			if sold := office.Ask(c.office.Client(game.Marshall), game.Query.LastTicket); sold != len(waits) {
				b.Errorf("%d bets bought %d tickets", len(waits), sold)
			}
			c.report(b, waits)
		})
	}
}

// A round is one bet from each phone.
type round struct {
	name     string
	spread   time.Duration // from the first bet to the last
	lastCall bool          // one is given as the first is sent, so every phone also asks for its page
}

// A crowd is a race night at which every guest has the page open, and the betting on the second race has begun.
type crowd struct {
	*track
	phones []*scripted

	mu             sync.Mutex
	pages, largest int
}

func newCrowd(b *testing.B, size int) *crowd {
	night := meettest.Night(b, meettest.LongNames(size), 4)
	night.Draw(0)
	night.Run()
	k := newTrackOnDisk(b, night.State, Config{PerAddress: maxConnections}).track
	k.openBetting()

	c := &crowd{track: k}
	var scripts sync.WaitGroup
	b.Cleanup(scripts.Wait)
	for _, guest := range k.admin.Seats() {
		p := &scripted{browser: k.seated(guest), crowd: c, place: boardPlace, stale: make(chan struct{}, 1)}
		p.client.Transport = &http.Transport{} // which keeps its connections
		c.phones = append(c.phones, p)
	}
	for _, p := range c.phones {
		stream := p.follow()
		scripts.Go(func() { p.listen(stream) })
		scripts.Go(p.refresh)
	}
	return c
}

// seated gives a browser a guest's seat directly, as so many strangers at one address would be told to wait.
func (k *track) seated(guest game.Player) *browser {
	b, secret := k.newBrowser(), rand.Text()
	b.client.Jar.SetCookies(&url.URL{Scheme: "http", Host: k.addr}, []*http.Cookie{{Name: keyCookie, Value: secret}})
	caller := auth.Caller{Key: logins.PhoneKey(secret)}
	must.Do(k.t, k.admin.AskForSeat(caller, k.admin.Gate().Word, string(guest.Tag)))
	request, _ := k.admin.SeatRequest(caller)
	must.Get(k.admin.AnswerSeatRequest(request.Number, true))
	return b
}

// bet fills in every slip, sends them at even intervals, and returns how long each took.
func (c *crowd) bet(r round) []time.Duration {
	slips := make([]form, len(c.phones))
	for i, p := range c.phones {
		slips[i] = p.fillIn(1 + i%8)
	}
	waits := make([]time.Duration, len(c.phones))
	var bets sync.WaitGroup
	if r.lastCall {
		c.do(game.LastCall{Wait: time.Hour})
	}
	began := time.Now()
	for i, p := range c.phones {
		bets.Go(func() {
			due := began.Add(r.spread * time.Duration(i) / time.Duration(len(c.phones)))
			time.Sleep(time.Until(due))
			p.buy(slips[i])
			waits[i] = time.Since(due) // and so a phone that is kept from sending counts that too
		})
	}
	bets.Wait()
	return waits
}

func (c *crowd) report(b *testing.B, waits []time.Duration) {
	slices.Sort(waits)
	for unit, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(waits[len(waits)*percent/100-1].Seconds()*1000, unit)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	b.ReportMetric(float64(c.largest), "largest-page-B")
	b.ReportMetric(float64(c.pages)/float64(b.N), "pages/op")
}

const boardPlace = "/?tab=race"

// A scripted browser asks for its page whenever it is told that it is stale, as page.js does.
type scripted struct {
	*browser
	crowd *crowd
	stale chan struct{}

	acting sync.Mutex // held while the user waits for a page; it guards place
	place  string
}

func (p *scripted) listen(stream events) {
	defer close(p.stale)
	for stream.lines.Scan() {
		if stream.lines.Text() != "data: stale" {
			continue
		}
		select {
		case p.stale <- struct{}{}:
		default:
		}
	}
}

func (p *scripted) refresh() {
	for range p.stale {
		p.acting.Lock()
		place := p.place
		p.acting.Unlock()
		p.fetch(p.request(http.MethodGet, place, nil), `id="my-cash"`)
	}
}

func (p *scripted) fillIn(post int) form {
	p.acting.Lock()
	defer p.acting.Unlock()
	p.place = fmt.Sprint("/?race=1.2&amount=50&posts=", post)
	return p.form(p.place, "buy")
}

func (p *scripted) buy(slip form) {
	p.acting.Lock()
	defer p.acting.Unlock()
	p.fetch(p.request(http.MethodPost, slip.path, slip.fields), `id="done">Ticket`)
	p.place = boardPlace
}

// fetch checks a page and counts it, unless the benchmark has ended.
func (p *scripted) fetch(r *http.Request, want string) {
	var page strings.Builder
	response, err := p.client.Do(r)
	if err == nil {
		_, err = io.Copy(&page, response.Body)
		_ = response.Body.Close() // it has been read
	}
	if r.Context().Err() == nil && (err != nil || !strings.Contains(page.String(), want)) {
		p.t.Errorf("%s gave %v: %s", r.URL, err, &page)
	}
	p.crowd.mu.Lock()
	defer p.crowd.mu.Unlock()
	p.crowd.pages++
	p.crowd.largest = max(p.crowd.largest, page.Len())
}
