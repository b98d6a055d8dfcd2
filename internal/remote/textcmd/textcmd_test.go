package textcmd

import (
	"context"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/store"
)

const (
	formatFlag = "--format F = text"
	gateFlag   = "--gate WORD"
)

// released pins the commands that have been released.
var released = []struct {
	usage       string
	least, most int // words; 9 stands for any number
	who         string
	flags       []string // each as "--long VALUE = default", less the parts that it lacks
}{
	{"join TAG NAME [--gate WORD]", 2, 9, "anyone", []string{"--gate WORD", "--password-stdin"}},
	{"link CODE", 1, 3, "anyone", []string{"--password-stdin"}},
	{"odds", 0, 0, "watcher", []string{"--race N", formatFlag, gateFlag}},
	{"form [POST]", 0, 1, "watcher", []string{"--race N", formatFlag, gateFlag}},
	{"watch", 0, 0, "watcher", []string{gateFlag}},
	{"news [--unspoilt] [--all]", 0, 0, "player", []string{"--unspoilt", "--all", formatFlag}},
	{"replay RACE [--meet N]", 1, 1, "watcher", []string{"--meet N", gateFlag}},
	{"bet TYPE AMOUNT POSTS", 3, 9, "player", []string{"--race N"}},
	{"balance", 0, 0, "player", []string{formatFlag}},
	{"tickets", 0, 0, "player", []string{formatFlag}},
	{"card [RACE]", 0, 1, "watcher", []string{formatFlag, gateFlag}},
	{"standings", 0, 0, "watcher", []string{"--rows N", "--from N = 1", formatFlag, gateFlag}},
	{"results [RACE]", 0, 1, "watcher", []string{"--meet N", formatFlag, gateFlag}},
	{"print WHAT [--format F]", 1, 1, "either", []string{
		`--format F = "text"`, "--class LO-HI", "--owner TAG", "--changed", "--tonight", "--meet N", "--race N",
		"--horse NAME", "--place N", "--copies N", "--text WORDS", "--form LENGTH",
		"--pc437", "--wide", "--lf-only", "--pictures",
	}},
	{"ready", 0, 0, "player", nil},
	{"horse [HORSE]", 0, 9, "watcher", []string{"--races", formatFlag, gateFlag}},
	{"stable", 0, 0, "player", []string{formatFlag}},
	{"auction [HORSE] [--race N]", 0, 9, "player", []string{"--race N", formatFlag}},
	{"bid [AMOUNT [HORSE]] [--yes]", 0, 9, "player", []string{"--yes", "--for TAG"}},
	{"enter [HORSE [RACE]] [--yes]", 0, 9, "player", []string{"--yes", formatFlag}},
	{"scratch [HORSE] [--yes]", 0, 9, "player", []string{"--yes", formatFlag}},
	{"claim [POST] [--yes]", 0, 9, "player", []string{"--yes", "--race N", formatFlag}},
	{"ride [CHOICE [POST]]", 0, 9, "player", []string{"--move N", formatFlag}},
	{"sell [HORSE] [--yes]", 0, 9, "player", []string{"--yes", formatFlag}},
	{"offer [HORSE PRICE [TAG]]", 0, 9, "player", []string{"--yes", formatFlag}},
	{"accept [OFFER]", 0, 1, "player", []string{formatFlag}},
	{"decline [OFFER]", 0, 1, "player", []string{formatFlag}},
	{"pick [POST]", 0, 9, "player", []string{formatFlag}},
	{"say [TEXT]", 0, 9, "either", nil},
	{"mail [TAG TEXT]", 0, 9, "either", []string{"--all", "--marshall", formatFlag}},
	{"keys [drop NUMBER]", 0, 2, "player", []string{formatFlag}},
	{"code [TAG]", 0, 1, "either", nil},
	{"who", 0, 0, "marshall", []string{formatFlag}},
	{"gate [open|close|new]", 0, 1, "marshall", nil},
	{"lastcall SECONDS", 1, 1, "marshall", nil},
	{"mute TAG", 1, 1, "marshall", nil},
	{"unmute TAG", 1, 1, "marshall", nil},
	{"remove TAG", 1, 1, "marshall", nil},
	{"ban TAG [--address]", 1, 1, "marshall", []string{"--address"}},
	{"pardon TAG", 1, 1, "marshall", nil},
	{"seats", 0, 0, "marshall", []string{formatFlag}},
	{"seat NUMBER [--refuse]", 1, 1, "marshall", []string{"--refuse"}},
	{"hostkeys", 0, 0, "marshall", nil},
	{"motd [TEXT|off]", 0, 9, "marshall", nil},
	{"pause", 0, 0, "marshall", nil},
	{"resume", 0, 0, "marshall", nil},
	{"postpone [WHEN] [--yes]", 0, 3, "marshall", []string{"--yes"}},
	{"rivals [add N|remove TAG]", 0, 3, "marshall", []string{"--yes", formatFlag}},
	{"help [COMMAND]", 0, 1, "anyone", nil},
}

// A track has one player, AMY, and its betting is open.
type track struct {
	office   *office.Office
	presence *presence.Tracker
	logins   *logins.Store
	folder   *disk.Memory
}

func newTrack(t testing.TB) track {
	t.Helper()
	return newTrackAfter(t, game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}})
}

// newTrackAfter opens the betting after a command that seats AMY.
func newTrackAfter(t testing.TB, seat game.Command) track {
	t.Helper()
	state := must.Get(starter.Track())
	state.Horses = state.Horses.Select(func(h engine.Horse) bool { return h.Class <= 400 })
	folder := new(disk.Memory)
	o := must.Get(office.Open(must.Get(store.Create(folder, state)), office.Options{}))
	people := presence.NewTracker(o, 0)
	stop := bots.Play(o, people.Readiness, 0)
	book := must.Get(logins.Open(disk.At(t.TempDir()), nil, slog.New(slog.DiscardHandler)))
	t.Cleanup(func() {
		stop()
		must.Do(t, o.Close())
	})
	for _, c := range []game.Command{seat, game.CloseEntries{RoundOut: true}, game.OpenBetting{}} {
		must.Get(o.Client(game.Marshall).Do(c))
	}
	news, cancel := o.Subscribe()
	defer cancel()
	for !o.View().Field.LineUp {
		<-news
	}
	return track{o, people, book, folder}
}

// A caller is AMY, the Marshall, both or neither.
type caller struct{ player, marshall bool }

// isOf reports whether the caller is of an audience in released, with no need of the gate word.
func (by caller) isOf(who string) bool {
	return map[string]bool{
		"anyone": true, "player": by.player, "marshall": by.marshall,
		"either": by.player || by.marshall, "watcher": by.player || by.marshall,
	}[who]
}

var both = caller{player: true, marshall: true}

func (tr track) run(by caller, line string) (code int, stdout, stderr string) {
	// A new one for each line, so that no limit is reached.
	d := auth.New(tr.office, tr.presence, tr.logins, 1, slog.New(slog.DiscardHandler))
	var out, errs strings.Builder
	call := &Call{Auth: d, Marshall: by.marshall, PTY: true}
	call.Streams = cli.Streams{Stdin: strings.NewReader(""), Stdout: &out, Stderr: &errs}
	if by.player {
		_ = auth.Admin{Service: d}.Pardon("AMY") // in case an earlier line banned her
		amy, _ := d.Proved("AMY")
		call.Grant = must.Get(d.Admit(auth.Caller{}, amy, presence.Visitor{Screen: true}))
		defer call.Grant.Visit.Leave()
	}
	if strings.Contains(strings.ToLower(line), "watch") { // the caller hangs up, or it would wait for a race
		ctx, hangUp := context.WithCancel(context.Background())
		hangUp()
		call.Context = ctx
	}
	code = call.Run(line)
	return code, out.String(), errs.String()
}

// expect wants the exit code, and the text on one stream alone: standard output
// for a success, and otherwise standard error. It returns all that the stream got.
func (tr track) expect(t *testing.T, by caller, line string, code int, text string) string {
	t.Helper()
	got, said, other := tr.run(by, line)
	if code != 0 {
		said, other = other, said
	}
	if got != code || !strings.Contains(said, text) || other != "" {
		t.Errorf("%s: exit %d, %q and %q; want exit %d and %q", line, got, said, other, code, text)
	}
	return said
}

func TestHelpListsWhatTheCallerMayAskFor(t *testing.T) {
	tr := newTrack(t)
	entry := regexp.MustCompile(`(?m)^  (.{28}) `)
	for _, by := range []caller{{}, {player: true}, {marshall: true}, both} {
		var got, want []string
		help := tr.expect(t, by, "help", 0, "The exit code is 0 if it was done")
		for _, m := range entry.FindAllStringSubmatch(help, -1) {
			got = append(got, strings.TrimSpace(m[1]))
		}
		for _, c := range released {
			leagueOnly := strings.HasPrefix(c.usage, "postpone")
			if (by.isOf(c.who) || c.who == "watcher") && !leagueOnly {
				want = append(want, c.usage)
			}
		}
		want = append(want, "play [--charset C] [--mono]", "play --picture full|simple", "play --sound S | --silent",
			"play --baud N", "play --lines", "play --watch")
		slices.Sort(want)
		slices.Sort(got)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		for _, line := range []string{"", "HELP", "--help", "-h", "-?", "-? bet"} {
			tr.expect(t, by, line, 0, help)
		}
	}
}

func TestHelpOnACommandListsItsFlags(t *testing.T) {
	tr := newTrack(t)
	entry := regexp.MustCompile(`(?m)^ +(--[a-z0-9-]+(?: \S+)?)\S*  (?:.*\(default (\S+)\))?`)
	for _, c := range released {
		name := strings.Fields(c.usage)[0]
		help := tr.expect(t, caller{}, "help "+name, 0, c.usage)
		var flags []string
		for _, m := range entry.FindAllStringSubmatch(help, -1) {
			flags = append(flags, strings.TrimSuffix(m[1]+" = "+m[2], " = "))
		}
		if diff := cmp.Diff(c.flags, flags); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		if name != "say" {
			tr.expect(t, caller{}, name+" --help", 0, help)
			tr.expect(t, caller{}, strings.ToUpper(name)+" -h", 0, help)
		}
		for _, flag := range c.flags {
			if long, _, takesValue := strings.Cut(flag, " "); takesValue {
				tr.expect(t, caller{}, name+" "+long, 2, "flag needs an argument: "+long)
			} else {
				tr.expect(t, caller{}, name+" "+long+" --help", 0, help)
			}
		}
	}
}

func TestEveryCommandChecksItsWordsAndItsCaller(t *testing.T) {
	tr := newTrack(t)
	for _, c := range released {
		line := func(words int) string { return strings.Fields(c.usage)[0] + strings.Repeat(" open", words) }
		usage := "usage: " + c.usage + "\r\nTry 'help'.\r\n"
		if c.least > 0 {
			tr.expect(t, both, line(c.least-1), 2, usage)
		}
		if c.most < 9 {
			tr.expect(t, both, line(c.most+1), 2, usage)
		}
		for _, by := range []caller{{}, {player: true}, {marshall: true}} {
			_, _, message := tr.run(by, line(c.most))
			refused := strings.Contains(message, "If you are new here: join") ||
				strings.Contains(message, "can do that")
			if refused == by.isOf(c.who) || message == usage {
				t.Errorf("%s by %+v: %q", line(c.most), by, message)
			}
		}
	}
}

func TestExitCodesAndMessages(t *testing.T) {
	tr := newTrack(t)
	for _, tt := range []struct {
		line string
		code int
		want string
	}{
		{"Odds", 0, "Meet 1, race 1"},
		{"odds", 0, "\r\nPP HORSE                     LINE  ODDS   WIN POOL OWNER\r\n 1 "},
		{"odds", 0, "\r\n\r\nFront-runners: "},
		{"odds", 0, "\r\nLikely pace: "},
		{"bet --race 1 W 2 1", 0, "Ticket 1, race 1"},
		{"bet 2 W 1 --race=1", 0, "Ticket 2, race 1"},
		{"say --help -x", 0, ""},
		{"say", 0, "--help -x"},
		{"help print", 0, "\r\n  register    Horse Register\r\n"},
		{"bet W 2 1 --race 2", 1, "NO BET"},
		{"results", 1, "no race has been run yet\r\n"},
		{"ls -l", 2, "there is no command \"ls\", and no shell here\r\nTry 'help'.\r\n"},
		{"help ls", 2, `no command "ls"`},
		{"bal", 2, `no command "bal"`},
		{"--version", 2, `no command "--version"`},
		{"--race 1 bet W 2 1", 2, `no command "--race"`},
		{"odds -?", 0, "odds: the race at hand"},
		{"odds --dir x", 2, "unknown flag: --dir"},
		{"print slips --to x", 2, "unknown flag: --to"},
		{"completion bash", 2, `no command "completion"`},
		{"__complete b", 2, `no command "__complete"`},
		{"__completeNoDesc b", 2, `no command "__completeNoDesc"`},
		{"odds __complete b", 2, "usage: odds"},
	} {
		tr.expect(t, both, tt.line, tt.code, tt.want)
	}
}

func TestCallsAtOnceKeepTheirOwnFlags(t *testing.T) {
	tr := newTrack(t)
	var calls sync.WaitGroup
	for _, format := range strings.Fields("a b c d e f g h") {
		calls.Go(func() { tr.expect(t, caller{marshall: true}, "print test --format "+format, 2, `"`+format+`"`) })
	}
	calls.Wait()
}

// FuzzRun gives any line as a player who is also the Marshall. Whatever it is, the
// answer is plain text, and a failure comes with a reason.
func FuzzRun(f *testing.F) {
	for _, c := range released {
		name := strings.Fields(c.usage)[0]
		f.Add(name)
		f.Add(name + " --help")
		f.Add(name + " AMY \x1b[2J")
	}
	f.Add("bet x $2 3 w --race=1")
	f.Add("print register --class 100-200 --owner \x9b")
	f.Add("keys drop 99999999999999999999")

	tr := newTrack(f)
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\r' && r != '\n' }
	f.Fuzz(func(t *testing.T, line string) {
		code, stdout, stderr := tr.run(both, line)
		if (code == 0) != (stderr == "") {
			t.Errorf("exit %d came with %q", code, stderr)
		}
		if strings.ContainsFunc(stdout+stderr, isControl) {
			t.Errorf("controls in %q and %q", stdout, stderr)
		}
	})
}

func TestEveryCommandSaysThatTheTrackIsStopped(t *testing.T) {
	const stopped = "he track is stopped: its disk is full"
	tr, amy := newTrack(t), caller{player: true}
	tr.folder.SetFault(func(string, string) error { return syscall.ENOSPC })
	tr.expect(t, amy, "bet W 2 1", 1, "NO BET: t"+stopped)
	tr.expect(t, amy, "odds", 0, stopped)
	tr.expect(t, both, "odds", 0, "memory: the disk is full")
	for _, line := range []string{"balance", "tickets", "results", "print program", "ready", "say", "keys", "help"} {
		_, stdout, stderr := tr.run(amy, line)
		told := strings.Count(stderr, stopped) == 1 && !strings.Contains(stdout, stopped)
		if !told || strings.Contains(stderr, "memory") {
			t.Errorf("%s wrote %q and %q", line, stdout, stderr)
		}
	}
	tr.folder.SetFault(nil)
	tr.expect(t, amy, "bet W 2 1", 0, "Ticket 1")
	tr.expect(t, amy, "odds", 0, "The betting is open")
}
