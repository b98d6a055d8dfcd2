package textcmd

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"hhr/internal/cli"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
)

func TestTheMarshallAnswersForSeats(t *testing.T) {
	tr := newTrackAfter(t, game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Chips: true}})
	service := auth.New(tr.office, tr.presence, tr.logins, 1, slog.New(slog.DiscardHandler))
	want := func(line string, code int, words string) {
		t.Helper()
		var out strings.Builder
		call := &Call{Auth: service, Marshall: true, Streams: cli.Streams{Stdout: &out, Stderr: &out}}
		got := call.Run(line)
		if got != code || !strings.Contains(strings.Join(strings.Fields(out.String()), " "), words) {
			t.Errorf("%s: exit %d, and %q; want %d and %q", line, got, &out, code, words)
		}
	}
	ask := func(phone auth.Caller) int {
		must.Do(t, service.AskForSeat(phone, tr.logins.Gate().Word, "AMY"))
		request, _ := service.SeatRequest(phone)
		return request.Number
	}
	want("seats", 0, "No phone is asking")
	hers, other := auth.Caller{Key: "hers"}, auth.Caller{Key: "other"}
	right, wrong := ask(hers), ask(other)
	want("seats", 0, fmt.Sprintf("%d AMY Amy The same seat is wanted by %d.", right, wrong))
	want("seat amy", 2, "usage: seat NUMBER")
	want("seat 1", 1, "obody with the number 1")
	want(fmt.Sprint("seat --refuse ", wrong), 0, "is refused")
	want(fmt.Sprint("seat ", right), 0, "is in, as Amy. Collect $1,000,000 in chips")
	_, hersIn := service.ByKey(hers)
	_, otherIn := service.ByKey(other)
	if !hersIn || otherIn {
		t.Errorf("her phone is in: %v; the other: %v", hersIn, otherIn)
	}
}
