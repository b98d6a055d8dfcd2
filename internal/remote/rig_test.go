package remote

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/clubhouse"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/store"
)

// A rig is a track on disk that listens on loopback, with the test as its Marshall.
type rig struct {
	*Server
	*clients
	store    *store.Store
	marshall office.Client
	log      lockedBuffer
	close    func()
}

type lockedBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (l *lockedBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.Write(p)
}

func (l *lockedBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.String()
}

// newRig opens a small track: with few horses, it is quick under the race detector.
func newRig(t testing.TB, mode game.Mode, adjust func(*Config)) *rig {
	state := must.Get(starter.Track())
	state.Horses = state.Horses.Select(func(h engine.Horse) bool { return h.Class <= 400 })
	return openRig(t, state, mode, adjust)
}

func openRig(t testing.TB, state *game.State, mode game.Mode, adjust func(*Config)) *rig {
	dir := t.TempDir()
	r := &rig{store: must.Get(store.Create(disk.At(dir), state))}
	o := must.Get(office.Open(r.store, office.Options{Mode: mode, Seed: 1}))
	people := presence.NewTracker(o, time.Hour)
	stopBots := bots.Play(o, people.Readiness, 0)
	config := Config{
		Listen: "127.0.0.1:0", PerAddress: 64, JoinsPerAddress: 30,
		Dir: dir, Office: o, People: people, Clubhouse: &clubhouse.Launcher{Dir: dir},
		Log: slog.New(slog.NewTextHandler(&r.log, nil)), Result: r.store.Reader().Result, patience: forever,
	}
	if adjust != nil {
		adjust(&config)
	}
	r.Server, r.marshall = must.Get(Start(config)), o.Client(game.Marshall)
	r.clients = newClients(t, dir, r.Addr.String())
	r.close = sync.OnceFunc(func() {
		err := r.Close()
		stopBots()
		if err := errors.Join(err, o.Close(), r.store.Close()); err != nil {
			t.Error(err)
		}
		if strings.Contains(r.log.String(), "panicked") {
			t.Error(r.log.String())
		}
	})
	t.Cleanup(r.close)

	rules := o.View().Rules
	rules.ScratchSeconds = 0
	r.do(game.SetRules{Rules: rules})
	return r
}

func (r *rig) do(commands ...game.Command) {
	r.t.Helper()
	for _, c := range commands {
		if _, err := r.marshall.Do(c); err != nil {
			r.t.Fatalf("%T: %v", c, err)
		}
	}
}

func (r *rig) await(ready func(*game.View) bool) *game.View {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 2*time.Minute)
	defer cancel()
	v, err := r.marshall.Await(ctx, ready)
	if err != nil {
		r.t.Fatalf("the track stuck at race %d, %s", r.marshall.View().Race, r.marshall.View().Phase)
	}
	return v
}

// openBetting draws a field of eight, and waits for its line.
func (r *rig) openBetting(jockeys bool) *game.View {
	r.t.Helper()
	r.do(game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: jockeys})
	return r.await(func(v *game.View) bool { return v.Field.LineUp })
}

// finish waits for the first race, which is a claimer, to be run, and makes it official.
func (r *rig) finish() *game.Result {
	r.t.Helper()
	if r.await(func(v *game.View) bool { return v.Phase == game.Slips || v.Race > 1 }).Race == 1 {
		r.do(game.MakeOfficial{})
	}
	return r.marshall.View().Last
}

// enter gives a player a horse, and enters it in the first race.
func (r *rig) enter(tag engine.Tag, nth int) engine.Horse {
	r.t.Helper()
	h := r.marshall.View().Register[nth]
	h.Owner = tag
	r.do(game.SetHorses{Horses: []engine.Horse{h}}, game.Enter{Race: 1, Horse: h.ID})
	return h
}

func (r *rig) audit() {
	r.t.Helper()
	report := must.Get(r.store.Reader().Check(nil))
	for _, f := range report.Findings {
		if f.Fault {
			r.t.Errorf("the books do not balance: %s", f.Text)
		}
	}
}

// player returns a user who has joined.
func (r *rig) player(tag string) user {
	r.t.Helper()
	u := r.user(tag)
	u.want(0, "Welcome", "join "+tag+" Player "+tag+" --gate "+r.Gatehouse.Gate().Word)
	return u
}

// forever is the pace of a race that moves only when it is hurried.
const forever = 24 * time.Hour
