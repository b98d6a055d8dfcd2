package port

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Kind is a sort of destination.
type Kind uint8

// The kinds of destination.
const (
	None     Kind = iota // none has been chosen
	Device               // a printer port, by path or by its DOS name
	File                 // one file
	Folder               // a folder, in which each job gets a file of its own
	Stdout               // standard output
	CUPS                 // a queue of CUPS
	TCP                  // a print server
	Terminal             // the printer port of the user's own terminal
	Queue                // a queue of the Windows spooler, written queue:NAME
)

// A Dest is a place that print-outs go to.
type Dest struct {
	Kind Kind
	Name string // a path, a DOS name such as LPT1 or COM1, a queue, or host:port
}

// IsPrinter reports whether the destination makes paper, and not a file.
func (d Dest) IsPrinter() bool {
	return d.Kind == Device || d.Kind == CUPS || d.Kind == Queue || d.Kind == TCP || d.Kind == Terminal
}

// MaxDest is the most bytes that a destination may be written in.
const MaxDest = 255

var (
	dosPort    = regexp.MustCompile(`^(LPT|COM)([0-9]+)$`)
	usablePort = regexp.MustCompile(`^(LPT[1-3]|COM[1-9][0-9]{0,2})$`)
	scheme     = regexp.MustCompile(`^([A-Za-z]{2,}):(//)?(.*)$`)
	queue      = regexp.MustCompile(`^[^-\s#][^\s#]*$`)
	host       = regexp.MustCompile(`^[\w.:%-]+$`)
	hostPort   = regexp.MustCompile(`^[\w.-]{2,}:[0-9]+$`) // one letter would be a drive
)

// Parse reads a destination as a person writes it. It looks at the file system
// to tell devices and folders from files, and makes a path absolute, so that
// a remembered destination means the same from any folder. On Windows, a printer's
// name, its USB port or its share stands for its queue.
func Parse(text string) (Dest, error) { return parse(text, systemSpooler) }

// parse is Parse for a system with the given spooler, which is nil unless it is Windows.
func parse(text string, sp spooler) (Dest, error) {
	text = strings.Trim(strings.TrimSpace(text), `"`)
	word := strings.ToUpper(strings.TrimSuffix(text, ":"))
	switch {
	case text == "":
		return Dest{}, errors.New("no destination: give LPT1, COM1, a device, a file, queue:NAME, tcp:HOST or terminal")
	case len(text) > MaxDest:
		return Dest{}, fmt.Errorf("a destination has at most %d characters", MaxDest)
	case strings.ContainsFunc(text, unicode.IsControl):
		return Dest{}, fmt.Errorf("destination %q has a control character in it", text)
	case text == "-" || text == "/dev/stdout":
		return Dest{Kind: Stdout}, nil
	case word == "TERMINAL":
		return Dest{Kind: Terminal}, nil
	case word == "PRN":
		return Dest{Device, "LPT1"}, nil
	case usablePort.MatchString(word):
		return Dest{Device, word}, nil
	case dosPort.MatchString(word):
		return Dest{}, fmt.Errorf("%s is not a printer port: give LPT1 to LPT3, COM1 to COM999, or a path", word)
	case sp == nil && (queuePort.MatchString(word) || share.MatchString(text)):
		return Dest{}, fmt.Errorf("%s is how Windows names a printer: here, give LPT1 or cups:QUEUE", text)
	case queuePort.MatchString(word):
		return queueOnPort(sp, word)
	case sp != nil && share.MatchString(filepath.FromSlash(text)):
		return Dest{Queue, filepath.FromSlash(text)}, nil
	}
	if m := scheme.FindStringSubmatch(text); m != nil {
		d, err := parseService(strings.ToLower(m[1]), strings.TrimSpace(m[3]), sp)
		if errors.Is(err, errNoService) && isAddress(text) {
			err = addressError(text)
		}
		return d, err
	}
	if sp != nil && !strings.Contains(text, `\`) { // a queue's name may have a slash, as in ESC/P
		if d, ok := queueNamed(sp, text); ok {
			return d, nil
		}
	}
	if isAddress(text) {
		return Dest{}, addressError(text)
	}
	return parsePath(text)
}

// isAddress reports whether text is plainly meant for a print server, though it lacks the tcp: of one.
func isAddress(text string) bool {
	_, alone := netip.ParseAddr(strings.Trim(text, "[]"))
	_, withPort := netip.ParseAddrPort(text)
	return alone == nil || withPort == nil || hostPort.MatchString(text)
}

func addressError(address string) error {
	return fmt.Errorf("that is an address: give tcp:%[1]s for a print server, or ./%[1]s for a file", address)
}

var errNoService = errors.New("not a kind of destination: there are queue:NAME, cups:QUEUE and tcp:HOST[:PORT]")

func parseService(service, name string, sp spooler) (Dest, error) {
	switch service {
	case "cups":
		if !queue.MatchString(name) {
			return Dest{}, fmt.Errorf("%q is not the name of a CUPS queue: `lpstat -e` lists them", name)
		}
		return Dest{CUPS, name}, nil
	case "queue":
		if sp == nil {
			return parseService("cups", name, nil)
		}
		name = strings.Trim(name, `" `)
		if name == "" {
			return Dest{}, errors.New("queue: needs the name that Windows has for the printer")
		}
		return Dest{Queue, name}, nil
	case "tcp":
		h, p, err := net.SplitHostPort(name)
		if err != nil { // no port, or a bare IPv6 address
			h, p = strings.Trim(name, "[]"), "9100"
		}
		if n, err := strconv.Atoi(p); err != nil || n < 1 || n > 65535 || !host.MatchString(h) {
			const advice = "give its name or address, and then :PORT (1 to 65535) unless that is 9100"
			return Dest{}, fmt.Errorf("%q is not a print server: %s", name, advice)
		}
		return Dest{TCP, net.JoinHostPort(h, p)}, nil
	}
	return Dest{}, fmt.Errorf("%s: is %w", service, errNoService)
}

func parsePath(path string) (Dest, error) {
	if isDevicePath(path) {
		return Dest{Device, path}, nil
	}
	if path == "~" || strings.HasPrefix(path, "~/") { // no shell has seen what is typed at a prompt
		home, err := os.UserHomeDir()
		if err != nil {
			return Dest{}, err
		}
		path = home + path[1:]
	}
	abs, err := filepath.Abs(path)
	if err != nil {
		return Dest{}, err
	}
	if len(abs) >= MaxDest || strings.TrimSpace(strings.Trim(abs, `"`)) != abs {
		const rule = "%q will not do: a path has under %d characters, and ends in no blank or quotation mark"
		return Dest{}, fmt.Errorf(rule, abs, MaxDest)
	}
	if isDevicePath(abs) {
		return Dest{Device, abs}, nil
	}
	info, err := os.Stat(abs)
	switch {
	case err == nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0:
		return Dest{Device, abs}, nil
	case err == nil && info.IsDir(), os.IsPathSeparator(path[len(path)-1]):
		return Dest{Folder, abs}, nil
	}
	return Dest{File, abs}, nil
}

// String returns the destination as Parse reads it.
func (d Dest) String() string {
	switch d.Kind {
	case Stdout:
		return "-"
	case Terminal:
		return "terminal"
	case CUPS:
		return "cups:" + d.Name
	case Queue:
		return "queue:" + d.Name
	case TCP:
		return "tcp:" + d.Name
	case Folder:
		return strings.TrimSuffix(d.Name, string(filepath.Separator)) + string(filepath.Separator)
	}
	return d.Name
}
