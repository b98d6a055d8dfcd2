package presence

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"hhr/internal/game"
	"hhr/internal/text/cp437"
)

const (
	// MaxChat is the most characters in a line of chat.
	MaxChat = 68

	keptLines = 100
)

// A Line is one line of chat. Its text is safe to show.
type Line struct {
	By   game.Actor
	Text string
	At   time.Time
}

type chat struct {
	mu    sync.RWMutex
	lines []Line // replaced and never changed, so that readers may keep it
}

// Chat returns the latest lines, the newest last. The caller must not change them.
func (h *Hall) Chat() []Line {
	h.chat.mu.RLock()
	defer h.chat.mu.RUnlock()
	return h.chat.lines
}

// Lines returns the hall's Chat.
func (s *Seat) Lines() []Line { return s.hall.Chat() }

// Say adds a line of the player's to the chat.
func (s *Seat) Say(text string) error {
	if s.MaySay != nil {
		if err := s.MaySay(); err != nil {
			return err
		}
	}
	return s.hall.say(game.As(s.Tag), text)
}

// Announce adds a line of the Marshall's to the chat.
func (h *Hall) Announce(text string) error { return h.say(game.Marshall, text) }

func (h *Hall) say(by game.Actor, text string) error {
	switch text = strings.Join(strings.Fields(cp437.Fold(text)), " "); {
	case text == "":
		return errors.New("there is nothing to say")
	case utf8.RuneCountInString(text) > MaxChat:
		return fmt.Errorf("the limit for a line of chat is %d characters", MaxChat)
	}
	defer h.office.Notify()
	h.chat.mu.Lock()
	defer h.chat.mu.Unlock()
	old := h.chat.lines
	h.chat.lines = append(slices.Clip(old[max(0, len(old)-keptLines+1):]), Line{by, text, h.office.Now()})
	return nil
}

// Unsay takes all that a player has said out of the chat.
func (h *Hall) Unsay(by game.Actor) {
	defer h.office.Notify()
	h.chat.mu.Lock()
	defer h.chat.mu.Unlock()
	h.chat.lines = slices.DeleteFunc(slices.Clone(h.chat.lines), func(l Line) bool { return l.By == by })
}
