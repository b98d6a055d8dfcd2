package crt

import (
	"fmt"
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"hhr/internal/text/locale"
)

// lookUpTerminal returns a private description of the terminal. One that the
// system has never heard of, as is common over ssh, is taken for an xterm.
func lookUpTerminal() (*terminfo.Terminfo, error) {
	name := os.Getenv("TERM")
	switch {
	case runtime.GOOS == "windows":
		name = "xterm-truecolor"
	case understates(name):
		name += "-256color"
	case name == "dumb":
		return nil, fmt.Errorf("TERM is %s, and a terminal that can move its cursor is needed", name)
	}
	shared, err := tcell.LookupTerminfo(name)
	if err != nil {
		shared, err = tcell.LookupTerminfo("xterm-256color")
	}
	if err != nil {
		return nil, err
	}
	info := *shared
	// Unless it knows of an xterm, tcell leaves the keyboard's protocol alone.
	info.Name, info.XTermLike = "", false
	// The keypad is to type what is printed on it. In application mode, PuTTY's NumLock, /, * and - are F1 to F4.
	info.EnterKeypad = info.ExitKeypad
	// tcell sleeps for padding while it fills its buffer, which delays a frame and gives the terminal no rest.
	info.PadChar = ""
	return &info, nil
}

// takesUTF8 reports whether the terminal does. A Windows console does in any locale.
func takesUTF8() bool {
	charset := locale.Charset(os.Getenv)
	return charset == "" || charset == "utf8" || runtime.GOOS == "windows"
}
