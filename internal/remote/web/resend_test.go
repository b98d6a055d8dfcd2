package web

import (
	"net/http"
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// A trackOnDisk is kept whole in a real folder.
type trackOnDisk struct {
	*track
	store *store.Store
}

func newTrackOnDisk(t testing.TB, state *game.State, config Config) *trackOnDisk {
	k := &track{t: t, dir: t.TempDir(), config: config, addr: "127.0.0.1:0"}
	d := &trackOnDisk{track: k}
	d.open(must.Get(store.Create(disk.At(k.dir), state)))
	t.Cleanup(d.close)
	return d
}

func (d *trackOnDisk) open(s *store.Store) {
	d.store, d.office = s, must.Get(office.Open(s, office.Options{}))
	d.start()
}

func (d *trackOnDisk) close() {
	must.Do(d.t, d.server.Close())
	must.Do(d.t, d.office.Close())
	must.Do(d.t, d.store.Close())
}

func TestABetThatIsResentAfterARestartBuysOneTicket(t *testing.T) {
	k := newTrackOnDisk(t, meettest.New(t).State, Config{})
	bob := k.joined("Bob")
	k.do(game.CloseEntries{RoundOut: true}, game.OpenBetting{}, game.LetAllBet{})
	k.until("the line is up", func() bool { return k.office.View().Field.LineUp })
	const slip = "/?race=1.1&posts=1"
	bet := bob.form(slip, "buy")
	bob.submit(bet).want(t, http.StatusOK, "Ticket 1,", "You hold 1 ticket,")
	k.close()
	k.open(must.Get(store.Open(disk.At(k.dir))))
	bob.submit(bet).want(t, http.StatusOK, "Ticket 1,", "You hold 1 ticket,")
	bob.submit(bob.form(slip, "buy")).want(t, http.StatusOK, "Ticket 2,", "You hold 2 tickets,")
}
