package prompt

import (
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hhr/crt"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/remote/textcmd"
	"hhr/internal/text/cp437"
)

// A narrowPipe is a terminal of 40 columns that gets only whole lines.
type narrowPipe struct {
	t    *testing.T
	keys chan rune

	mu    sync.Mutex
	shown strings.Builder
	reads int
}

func (n *narrowPipe) Window() (cols, rows int) { return 40, 100 }
func (n *narrowPipe) Style() Style             { return Style{Charset: crt.UTF8, Silent: true} }

func (n *narrowPipe) Write(text []byte) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.shown.Write(text)
}

func (n *narrowPipe) Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error) {
	n.mu.Lock()
	n.reads++
	n.mu.Unlock()
	select {
	case key := <-n.keys:
		return crt.Event{Key: crt.Key(key)}, nil
	case <-news:
		return crt.Event{Key: crt.News}, nil
	case <-alarm:
		return crt.Event{Key: crt.Timeout}, nil
	case <-n.t.Context().Done():
		return crt.Event{}, io.EOF
	}
}

func (n *narrowPipe) enter(line string) {
	for _, key := range line {
		n.keys <- key
	}
	n.keys <- rune(crt.Enter)
}

// take returns what has been shown since the last time, and how often the prompt has woken.
func (n *narrowPipe) take() (shown string, wakes int) {
	synctest.Wait()
	n.mu.Lock()
	defer n.mu.Unlock()
	shown, wakes = n.shown.String(), n.reads
	n.shown.Reset()
	n.reads = 0
	return shown, wakes
}

// want wants some phrases in what is new, in order, wherever the lines are broken.
func (n *narrowPipe) want(phrases ...string) {
	n.t.Helper()
	shown, _ := n.take()
	for row := range strings.SplitSeq(shown, "\n") {
		if cp437.Width(row) > 40 {
			n.t.Errorf("%q is too wide", row)
		}
	}
	rest := strings.Join(strings.Fields(shown), " ")
	for _, phrase := range phrases {
		var found bool
		_, rest, found = strings.Cut(rest, phrase)
		if !found {
			n.t.Fatalf("%q is missing from\n%s", phrase, shown)
		}
	}
}

// atThePrompt brings AMY to it, once the track has been prepared.
func atThePrompt(t *testing.T, prepare func(authtest.Track), test func(authtest.Track, *narrowPipe)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}})
		prepare(k)
		pipe := &narrowPipe{t: t, keys: make(chan rune)}
		call := &textcmd.Call{Auth: k.Service, Grant: k.Admit("AMY"), Context: t.Context()}
		var serving sync.WaitGroup
		serving.Go(func() { _ = Run(Config{Terminal: pipe, Call: call}) }) // it ends when the test hangs up
		t.Cleanup(serving.Wait)
		test(k, pipe)
	})
}

func TestALeaguesDayAtThePrompt(t *testing.T) {
	prepare := func(k authtest.Track) {
		k.BeginLeague()
		k.Must(game.SetMessage{Text: "Bring a hat"})
	}
	atThePrompt(t, prepare, func(k authtest.Track, pipe *narrowPipe) {
		pipe.want("From the Marshall: Bring a hat", "open until Sun 2 Jan 10:00 UTC",
			"off in 2 days 20 hours", "'auction'")
		pipe.enter("?")
		pipe.want("cal calendar")
		pipe.enter("go")
		pipe.want("has no 'ready'", "Race 1 is off in")
		pipe.enter("bid agile 20000 --race 3")
		pipe.want("Lodged as number 1.")
		k.AwaitDraw()
		pipe.want("The draw is made.", "Your horse Agile has post", "w 10 1 lodges", "--race 2")
		pipe.enter("w 10 4")
		pipe.enter("w 10 4 --race 3")
		pipe.enter("l")
		pipe.want("Lodged as number 2. Race 1: $10 Win 4", "Lodged as number 3. Race 3", "Held back: $20.")
		time.Sleep(9 * time.Hour)
		pipe.enter("")
		pipe.want("Race 1 is off in 1 day 1 hour", "Your horse Agile", "w 10 1 lodges")
		k.AwaitWindows(1)
		pipe.want("RACE 1:", "The windows are open for race 1.", "w 10 1 bets")
		k.Must(game.Postpone{})
		pipe.want("The Marshall has moved the racing", "at Mon 10 Jan 20:00 UTC")
		k.Must(game.Pause{On: true})
		pipe.want("The track is paused.")
		k.Must(game.Pause{})
		pipe.want("Race 1 is off in 7 days")
		k.AwaitWindows(2)
		pipe.want("RACE 1:", "LAST CALL", "RESULT OF RACE 1", "Bets can be lodged on races 2 and 3.", "RACE 2:")
		time.Sleep(time.Hour)
		pipe.want("RIDE #", "RESULT OF RACE 3", "Entries for races 4 to 6 are open until", "at Mon 17 Jan 20:00 UTC")
	})
}

func TestAnIdlePromptSleeps(t *testing.T) {
	atThePrompt(t, authtest.Track.BeginLeague, func(k authtest.Track, pipe *narrowPipe) {
		for _, await := range []func(){func() {}, k.AwaitDraw} {
			await()
			time.Sleep(time.Hour)
			pipe.take()
			time.Sleep(30 * time.Hour)
			shown, wakes := pipe.take()
			if shown != "" || wakes != 0 {
				t.Errorf("it woke %d times, and said %q", wakes, shown)
			}
		}
	})
}

func TestAPlainTrackExplainsALeaguesCommands(t *testing.T) {
	atThePrompt(t, func(authtest.Track) {}, func(_ authtest.Track, pipe *narrowPipe) {
		pipe.enter("calendar")
		pipe.enter("ca")
		pipe.want("This track is not a league", "10 races")
	})
}
