package remote

import (
	"io"
	"path/filepath"
	"strings"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/textcmd"
	"hhr/internal/text/cp437"
	"hhr/internal/text/wrap"
)

// A session is one login, with what is known of who is at the other end.
type session struct {
	Link
	Request
	server   *Server
	player   game.Player // if known
	known    bool
	marshall bool

	// These last from the prompt to the full screen, and back.
	grant           *auth.Grant // nil until the player has been admitted
	savePreferences func()
	watcher         watching
	marshallPlays   bool // they have chosen a player's screen
}

// Serve runs one session over a link, and returns its exit code.
func (s *Server) Serve(link Link, r Request) int {
	if s.config.observe != nil {
		s.config.observe(link, r)
	}
	ses := &session{Link: link, Request: r, server: s, marshall: s.isMarshall(r.Key)}
	if r.Tag != "" {
		ses.player, ses.known = s.auth.Proved(r.Tag)
	} else {
		ses.player, ses.known = s.auth.ByKey(r.Caller)
	}
	if !ses.known && !ses.marshall {
		if err := s.auth.Ready(); err != nil { // so they may be a player after all
			return ses.exit(err)
		}
	}
	if ses.marshall {
		link.Admit()
	}
	words := strings.Fields(r.Command)
	if len(words) == 0 || words[0] == "play" {
		if ses.marshall {
			s.config.Log.Info("the Marshall connected", "from", r.From.Addr(), "key", r.Key)
		}
		return ses.exit(ses.play(words[min(1, len(words)):]))
	}
	return ses.command()
}

// isMarshall reads the list afresh, so that a key can be removed while the track runs.
func (s *Server) isMarshall(key string) bool {
	keys, err := logins.ReadKeys(filepath.Join(s.config.Dir, logins.MarshallsFile))
	if err != nil {
		s.config.Log.Error("no key is the Marshall's until this is mended", "error", err)
	}
	return keys[key]
}

// admit marks the session's player as present, unless they are banned.
func (s *session) admit(screen bool) (*auth.Grant, error) {
	visitor := presence.Visitor{Screen: screen, End: s.End, Answers: s.Answers}
	grant, err := s.server.auth.Admit(s.Caller, s.player, visitor)
	if err == nil {
		s.Admit()
	}
	return grant, err
}

// exit tells the client why its session is over, and returns the exit code.
func (s *session) exit(err error) int {
	if err != nil {
		text := "Handicap Horse Racing: " + cp437.ASCII(err.Error()) + "."
		width := s.narrowWidth()
		if width > 0 {
			text = strings.Join(wrap.Lines(text, width), "\r\n")
		}
		_, _ = io.WriteString(s.Stderr(), text+"\r\n") // if this is lost, the client has gone
	}
	return cli.ExitCode(err)
}

// narrowWidth returns the columns that text may fill in a narrow window, and otherwise 0.
func (s *session) narrowWidth() int {
	cols, _ := s.Window()
	if !s.Terminal || cols <= 0 || cols >= crt.Width {
		return 0
	}
	return cols - 1 // some terminals start a new line on reaching the last column
}

func (s *session) newCall() *textcmd.Call {
	return &textcmd.Call{
		Streams: cli.Streams{Stdin: s, Stdout: s, Stderr: s.Stderr()},
		Caller:  s.Caller, Auth: s.server.auth, Result: s.server.config.Result, Context: s.Context(),
		Marshall: s.marshall, PTY: s.Terminal, ASCII: charsetOf(s.Env) != crt.UTF8,
	}
}

func (s *session) command() int {
	call := s.newCall()
	call.AdmitWatcher = s.startWatching
	defer s.stopWatching()
	call.Width = s.narrowWidth()
	if s.known {
		grant, err := s.admit(false)
		if err == nil {
			defer grant.Visit.Leave()
		} else if !s.marshall { // who must be able to lift a ban on their own player
			return s.exit(err)
		}
		call.Grant = grant
	}
	exit := call.Run(s.Command)
	name, official := call.Official(s.Command)
	if s.marshall && official { // only its name, since its words may be a letter
		log := s.server.config.Log
		log.Info("the Marshall's command", "name", name, "exit", exit, "from", s.From.Addr(), "key", s.Key)
	}
	return exit
}
