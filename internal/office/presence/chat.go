package presence

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"hhr/internal/game"
	"hhr/internal/text/cp437"
)

const (
	// MaxChat is the most characters in a line of chat.
	MaxChat = 68
	// KeptLines is how many lines of it are kept, until the track stops.
	KeptLines = 100
)

// A Line is one line of chat. Its text is safe to show.
type Line struct {
	By   game.Actor
	Text string
	At   time.Time // on the office's clock
}

type chat struct {
	mu    sync.RWMutex
	lines []Line // replaced and never changed, so that readers may keep it
}

// Chat returns the latest lines, the newest last. The caller must not change them.
func (t *Tracker) Chat() []Line {
	t.chat.mu.RLock()
	defer t.chat.mu.RUnlock()
	return t.chat.lines
}

// Lines returns the tracker's Chat.
func (v *Visit) Lines() []Line { return v.tracker.Chat() }

// Say adds a line of the player's to the chat.
func (v *Visit) Say(text string) error {
	if v.MaySay != nil {
		if err := v.MaySay(); err != nil {
			return err
		}
	}
	return v.tracker.say(game.As(v.Tag), text)
}

// Announce adds a line of the Marshall's to the chat.
func (t *Tracker) Announce(text string) error { return t.say(game.Marshall, text) }

func (t *Tracker) say(by game.Actor, text string) error {
	text = cp437.Tidy(text)
	switch {
	case text == "":
		return errors.New("there is nothing to say")
	case utf8.RuneCountInString(text) > MaxChat:
		return fmt.Errorf("the limit for a line of chat is %d characters", MaxChat)
	}
	defer t.office.Notify()
	t.chat.mu.Lock()
	defer t.chat.mu.Unlock()
	line := Line{By: by, Text: text, At: t.office.Now()}
	old := t.chat.lines
	t.chat.lines = append(slices.Clip(old[max(0, len(old)-KeptLines+1):]), line)
	return nil
}

// Unsay takes all that a player has said out of the chat.
func (t *Tracker) Unsay(by game.Actor) {
	defer t.office.Notify()
	t.chat.mu.Lock()
	defer t.chat.mu.Unlock()
	t.chat.lines = slices.DeleteFunc(slices.Clone(t.chat.lines), func(l Line) bool { return l.By == by })
}
