package leaguetest

import (
	"context"
	"crypto/ed25519"
	"encoding/csv"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"hhr/internal/bots"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/store"
)

// A track is what `races --unattended` runs, with its files in memory and no socket.
type track struct {
	t        *testing.T
	seed     uint64
	folder   *disk.Memory
	logins   string // a real folder, for they are written to no other kind
	marshall string // the fingerprint of their key

	started  time.Time
	office   *office.Office
	people   *presence.Tracker
	server   *remote.Server
	stopBots func()
}

func newTrack(t *testing.T, seed uint64) *track {
	key := must.Get(ssh.NewPublicKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)).Public()))
	k := &track{t: t, seed: seed, folder: new(disk.Memory), logins: t.TempDir(), marshall: ssh.FingerprintSHA256(key)}
	must.Do(t, os.WriteFile(filepath.Join(k.logins, logins.MarshallsFile), ssh.MarshalAuthorizedKey(key), 0o600))
	k.start(must.Get(store.OpenOrCreate(k.folder)))
	must.Get(k.office.Client(game.Marshall).Do(game.SetCalendar{Calendar: leagueCalendar()}))
	return k
}

func (k *track) start(files *store.Store) {
	mode := game.Mode{Pace: time.Second, Unattended: true}
	k.started = time.Now()
	k.office = must.Get(office.Open(files, office.Options{Mode: mode, Seed: k.seed}))
	k.office.KeepTime()
	k.people = presence.NewTracker(k.office, gap)
	k.stopBots = bots.Play(k.office, k.people.Readiness, k.seed)
	k.server = must.Get(remote.Start(remote.Config{
		Dir: k.logins, Office: k.office, People: k.people, Result: files.Reader().Result,
		JoinsPerAddress: auth.DefaultJoins, Log: slog.New(slog.DiscardHandler),
	}))
	synctest.Wait()
}

// stop only ends the track's goroutines. Nothing that it writes is read again.
func (k *track) stop() {
	_ = k.server.Close()
	k.stopBots()
	_ = k.office.Close()
}

// cutPower starts the track again after a while, from what was on its disk at this instant.
func (k *track) cutPower(down time.Duration) {
	k.folder = k.folder.PowerCut(rand.New(rand.NewPCG(k.seed, uint64(time.Now().Unix()))))
	left := k.t.TempDir()
	must.Do(k.t, os.CopyFS(left, os.DirFS(k.logins)))
	k.logins = left
	k.stop()
	time.Sleep(down)
	k.start(must.Get(store.Open(k.folder)))
}

// try gives a one-line command as the holder of a key, and returns the answer, and whether it was done.
func (k *track) try(key, line string) (answer string, done bool) {
	l := &link{Reader: strings.NewReader("")}
	l.ctx, l.end = context.WithCancelCause(k.t.Context())
	defer l.end(nil)
	code := k.server.Serve(l, remote.Request{Caller: auth.Caller{Key: key}, Command: line})
	synctest.Wait()
	return l.String() + l.stderr.String(), code == 0
}

// want gives a command that must be done, with some words in its answer.
func (k *track) want(key, line, words string) string {
	k.t.Helper()
	answer, done := k.try(key, line)
	if !done || !strings.Contains(answer, words) {
		k.t.Fatalf("%v: %s gave %q, and wanted %q in:\n%s", time.Now().UTC(), key, line, words, answer)
	}
	return answer
}

// A row is one line of CSV, by its columns' names.
type row map[string]string

func parseRows(answer string) (rows []row) {
	lines := must.Get(csv.NewReader(strings.NewReader(answer)).ReadAll())
	for _, line := range lines[1:] {
		r := row{}
		for i, name := range lines[0] {
			r[name] = line[i]
		}
		rows = append(rows, r)
	}
	return rows
}

// A link is a remote.Link that keeps what it is sent.
type link struct {
	io.Reader
	strings.Builder
	stderr strings.Builder
	ctx    context.Context
	end    context.CancelCauseFunc
}

func (l *link) Stderr() io.Writer               { return &l.stderr }
func (l *link) Context() context.Context        { return l.ctx }
func (l *link) End(cause error)                 { l.end(cause) }
func (*link) Admit()                            {}
func (*link) Answers(time.Duration) bool        { return true }
func (*link) Window() (cols, rows int)          { return 0, 0 }
func (*link) OnResize(int, int, func(int, int)) {}
