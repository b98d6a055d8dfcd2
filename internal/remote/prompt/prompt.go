// Package prompt is the way in for a small window, a dumb terminal or a screen reader: the one-line
// commands at a prompt, as on a bulletin board, with the track's news told as it comes.
//
// It sends no escape sequences, and decides nothing about the game. Package textcmd runs
// the commands, and package bulletin finds the news.
package prompt

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/bulletin"
	"hhr/internal/remote/line"
	"hhr/internal/remote/textcmd"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/recap"
	"hhr/internal/text/english"
)

// ErrScreen ends the prompt, for the full screen.
var ErrScreen = errors.New("to the full screen")

// errQuit ends the prompt, for good.
var errQuit = errors.New("goodbye")

// A Terminal is the user's keyboard and window.
type Terminal interface {
	io.Writer
	// Read is a crt.Driver's. It reports crt.Redraw when the window changes.
	Read(news <-chan struct{}, alarm <-chan time.Time) (crt.Event, error)
	// Window returns its size, or zeros if that is not known.
	Window() (cols, rows int)
	// Style may change when a player signs in.
	Style() Style
}

// A Style is how a terminal is written to.
type Style struct {
	Echo    bool // it is a terminal; a pipe gets only whole lines
	Charset crt.Charset
	Silent  bool
	Baud    line.Baud // which the terminal's Write keeps to
}

// A Door lets a stranger in for the rest of their connection.
type Door interface {
	// Admit lets in a player whom the caller has proved to be.
	Admit(game.Player) (*auth.Grant, error)
	// AdmitWatcher lets the caller watch, if the gate word allows.
	AdmitWatcher(word string) error
}

// An Arrival is how the user has come to the prompt.
type Arrival uint8

// The arrivals.
const (
	Connected Arrival = iota
	Asked             // at the full screen
	Shrunk            // their window became too small for it
)

// Config says who is at the prompt.
type Config struct {
	Terminal Terminal
	Door     Door
	// Call runs the commands. It needs a Context, and the prompt sets where its answers go.
	Call *textcmd.Call

	// Farewell returns what is said to a player who leaves.
	Farewell func(*auth.Grant) string

	Known      game.Player // whom the caller has proved to be, if anyone, though they may only be watching
	Arrival    Arrival
	WouldWatch bool // a stranger has said so, and need only give the gate word
	HasScreen  bool // the terminal could show the full screen, given a large enough window
}

// A prompt is one user's stay at it.
type prompt struct {
	Config
	out    teletype
	editor editor
	fits   bool // the window has room for the full screen

	wake    <-chan struct{}
	news    *bulletin.Reader // nil until the user is in
	mail    []mailWatch
	riding  riding
	begunAt situation // when the line at hand was
	hinted  map[string]bool

	typedAhead string   // a command that came in place of a yes or a no
	unread     []string // the rows of an answer that await "More?"

	whenPaged func() error // is due if the last of those rows is shown
	whenSent  func() error // is due once what has been printed is sent
	live      recap.Shown
}

// Run serves the prompt until the user leaves, with nil, or goes to the full screen, with ErrScreen.
// Any other error is the terminal's, or says why the user cannot stay.
func Run(config Config) error {
	var following sync.WaitGroup
	defer following.Wait()
	ctx, stop := context.WithCancel(config.Call.Context)
	defer stop()
	wake := make(chan struct{}, 1)
	following.Go(func() {
		for range config.Call.Auth.Shown.Follow(ctx) {
			select {
			case wake <- struct{}{}:
			default:
			}
		}
	})

	p := &prompt{Config: config, wake: wake, hinted: map[string]bool{}, out: teletype{w: config.Terminal}}
	p.Call.Stdin, p.Call.Prompt, p.Call.PTY = strings.NewReader(""), true, true
	p.fitWindow()
	if p.Arrival == Shrunk && p.fits { // it has grown again already, so no resize is to come
		return ErrScreen
	}
	err := p.serve()
	p.out.keep()
	if errors.Is(err, errQuit) {
		p.attend()
		if p.Call.Grant != nil {
			p.out.print(p.Farewell(p.Call.Grant))
		}
		err = nil
	}
	return cmp.Or(p.out.flush(), err)
}

func (p *prompt) serve() error {
	p.welcome()
	if p.isStranger() {
		if err := p.leadIn(); err != nil {
			return err
		}
	}
	p.follow()
	if err := p.catchUp(); err != nil {
		return err
	}
	for {
		typed, err := p.nextCommand()
		if err == nil {
			err = p.obey(typed)
		}
		if err != nil {
			return err
		}
	}
}

func (p *prompt) nextCommand() (string, error) {
	typed := p.typedAhead
	p.typedAhead = ""
	if typed != "" {
		return typed, nil
	}
	return p.readLine(question{command: true})
}

// fitWindow takes up the terminal's size and style.
func (p *prompt) fitWindow() {
	cols, rows := p.Terminal.Window()
	p.fits = p.HasScreen && Fits(cols, rows)
	p.out.Style = p.Terminal.Style()
	p.out.resize(cols)
	p.Call.Width, p.Call.ASCII = p.out.width, p.out.Charset == crt.ASCII
}

// Fits reports whether a window has room for the full screen. One of unknown size is taken to.
func Fits(cols, rows int) bool {
	return cols == 0 || rows == 0 || cols >= crt.Width && rows >= crt.Height-1
}

func (p *prompt) isStranger() bool { return p.Call.Grant == nil && !p.Call.Marshall && !p.Call.Watcher }

func (p *prompt) user() verbs.User { return verbs.User{Track: p.Call.Auth, Grant: p.Call.Grant} }

func (p *prompt) refuse(err error) { p.out.print(english.Sentence(err)) }
