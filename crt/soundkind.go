package crt

import (
	"fmt"
	"slices"
	"strings"
)

// A Sound is the way in which a terminal makes sound.
type Sound uint8

// The ways. A terminal that is sent ANSI music and does not know it prints it.
const (
	SoundAuto  Sound = iota // the bell, unless the terminal is known to do better
	SoundBell               // the bell alone
	SoundANSI               // ANSI music, as SyncTERM plays it
	SoundDECPS              // the VT520's notes, which Windows Terminal and mintty play too
	SoundNone
)

var soundNames = []string{"auto", "bell", "ansi", "decps", "none"}

// String returns the name that ParseSound takes.
func (s Sound) String() string { return soundNames[min(s, SoundNone)] }

// ParseSound returns the Sound with a name, in either case.
func ParseSound(name string) (Sound, error) {
	i := slices.Index(soundNames, strings.ToLower(name))
	if i < 0 {
		return SoundAuto, fmt.Errorf("%.20q is not one of %s", name, strings.Join(soundNames, ", "))
	}
	return Sound(i), nil
}

func (s Sound) musical() bool { return s == SoundANSI || s == SoundDECPS }

// SoundOf returns what a terminal's environment says of its sound, or SoundAuto if it says nothing.
func SoundOf(getenv func(name string) string) Sound {
	family, program := termFamily(getenv("TERM")), getenv("TERM_PROGRAM")
	switch {
	case family == "tmux", family == "screen", getenv("TMUX") != "", getenv("STY") != "", getenv("ZELLIJ") != "":
		return SoundBell // the other variables describe a terminal further out
	case program == "mintty", program == "" && getenv("WT_SESSION") != "":
		return SoundDECPS
	}
	return soundOfTerm(getenv("TERM"))
}

func soundOfTerm(term string) Sound {
	switch termFamily(term) {
	case "syncterm":
		return SoundANSI
	case "vt520", "vt525", "mintty":
		return SoundDECPS
	}
	return SoundAuto
}

// termFamily returns the first word of a terminal's name: "screen" for "screen.xterm-256color".
func termFamily(term string) string {
	family, _, _ := strings.Cut(strings.ToLower(term), "-")
	family, _, _ = strings.Cut(family, ".")
	return family
}

// The question "what are you?", and how the arguments of SyncTERM's answer begin: CTerm, in decimal.
const (
	askIdentity   = csi + "c"
	ctermIdentity = "=67;84;101;114;109;"
)

// questionFor returns askIdentity if term is a name that SyncTERM shares with terminals that play nothing.
func questionFor(term string) string {
	switch termFamily(term) {
	case "ansi", "pcansi":
		return askIdentity
	}
	return ""
}

// sound settles SoundAuto by the terminal's answer to askIdentity, if it has given one.
func (k *keyboard) sound(s Sound) Sound {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case s != SoundAuto:
		return s
	case k.parser.cterm:
		return SoundANSI
	}
	return SoundBell
}
