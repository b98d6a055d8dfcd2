package printing

import (
	"io"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

func TestTicketsForTheTerminalAreRefusedInTmuxAndCanBeSaved(t *testing.T) {
	t.Setenv("TMUX", "/tmp/tmux-0/default,1,0")
	service := New(t.TempDir(), port.Dest{Kind: port.Terminal})
	s := crttest.Start(t, func(c *crt.Console) error {
		for _, text := range []string{"one", "two"} {
			d := &paper.Doc{Title: "TICKETS", Continuous: true}
			d.Text(text)
			if err := service.QueueTicket(c, d); err != nil {
				return err
			}
		}
		return service.HandleFaults(c)
	})
	s.Until("tmux would put")
	s.WantNot("Retry")
	s.Type("s\r")
	must.Do(t, service.Finish(t.Context(), io.Discard))
	if got := read(t, service.dir, "TICKETS.TXT"); got != "one\ntwo\n" {
		t.Errorf("got %q", got)
	}
}
