package port

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
)

// surroundings is what a process can learn of the programs that it runs inside.
type surroundings struct {
	getenv func(name string) string
	proc   fs.FS // Linux's /proc
}

func ownSurroundings() *surroundings { return &surroundings{os.Getenv, os.DirFS("/proc")} }

// obstacle returns an error if something is known to stand between us and the terminal's printer.
// Tmux can be told to pass bytes on, but drops them unannounced if the pane is hidden or the line is slow.
func (s *surroundings) obstacle() error {
	const advice = "%s would put the pages on the screen, and not pass them to your terminal's printer. %s"
	term := s.getenv("TERM") // the only one of these that ssh carries
	switch {
	case s.getenv("TMUX") != "", strings.HasPrefix(term, "tmux"):
		return fmt.Errorf(advice, "tmux", "Print from outside tmux, or to a file")
	case s.getenv("STY") != "":
		return fmt.Errorf(advice, "GNU screen", "Print from outside it, or to a file")
	case s.getenv("ZELLIJ") != "":
		return fmt.Errorf(advice, "Zellij", "Print from outside it, or to a file")
	case strings.HasPrefix(term, "screen"):
		return fmt.Errorf(advice, "tmux or GNU screen", "Print from outside it, or to a file")
	case s.underMosh():
		return fmt.Errorf(advice, "mosh", "Connect with ssh, or print to a file")
	case term == "linux":
		return errors.New("the Linux console has no printer port. For this computer's own printer, give LPT1")
	}
	return nil
}

// underMosh looks for mosh among the processes that started this one, as it sets no variable.
func (s *surroundings) underMosh() bool {
	const maxDepth = 64
	pid := "self"
	for range maxDepth {
		stat, err := fs.ReadFile(s.proc, pid+"/stat")
		m := procStat.FindStringSubmatch(string(stat))
		if err != nil || m == nil {
			return false
		}
		if m[1] == "mosh-server" {
			return true
		}
		pid = m[2]
	}
	return false
}

// procStat picks a process's name and its parent out of /proc/PID/stat.
var procStat = regexp.MustCompile(`^\d+ \((.*)\) \S (\d+) `)
