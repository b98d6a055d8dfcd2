package session

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/office/presence"
)

type oneRemark presence.Line

func (r oneRemark) Lines() []presence.Line { return []presence.Line{presence.Line(r)} }
func (oneRemark) Say(string) error         { return nil }

func TestChatKeepsToItsRoom(t *testing.T) {
	for width, want := range map[int]string{
		0:  "................",
		4:  "................",
		7:  ". BOB: go ......",
		12: ". BOB: go on ...",
	} {
		s := &Session{C: crt.New(nil), Chat: oneRemark{By: "BOB", Text: "go on"}}
		s.C.Fill(crt.Area(0, 0, len(want), 1), crt.White, '.')
		s.DrawChat(crt.Area(2, 0, width, 1))
		if got := strings.TrimSpace(s.C.String()); got != want {
			t.Errorf("in %d columns: %q, want %q", width, got, want)
		}
	}
}
