package textcmd

import (
	"io"
	"strings"
	"testing"
	"time"

	"hhr/internal/cli"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
)

// withMail has a third player, CY, at the table.
func withMail(t *testing.T, test func(k authtest.Track, amy, bob owner)) {
	withOwners(t, func(k *meettest.Track) { k.Must(game.Join{Player: game.Player{Tag: "CY", Name: "Cy"}}) }, test)
}

// asMarshall gives a line with the Marshall's key, which may be a player's too, and wants some words.
func asMarshall(t *testing.T, k authtest.Track, grant *auth.Grant, line, words string) {
	t.Helper()
	var out strings.Builder
	call := &Call{Auth: k.Service, Grant: grant, Marshall: true, Streams: cli.Streams{Stdout: &out, Stderr: &out}}
	if call.Run(line) != 0 || !strings.Contains(out.String(), words) {
		t.Errorf("%s: %q, want %q", line, out.String(), words)
	}
}

func TestALetterIsNewOnceAndThenKept(t *testing.T) {
	withMail(t, func(_ authtest.Track, amy, bob owner) {
		bob.want("mail", 0, "You have no mail.")
		amy.want("mail bob --all -h --format csv", 0, "Sent to BOB.")
		sent := time.Now()
		bob.want("mail", 0, "From AMY, "+sent.Format("15:04 MST")+" --all -h --format csv To reply: mail AMY TEXT")
		bob.want("mail", 0, "no new mail. For your 1 old letter: mail --all")
		amy.want("mail --all", 0, "You have no mail.")

		time.Sleep(24 * time.Hour)
		amy.want("mail BOB =1+1", 0, "Sent")
		bob.want("mail --all", 0, sent.Format("Mon 2 Jan 15:04 MST")+" --all -h --format csv From AMY,")
		row := "1," + sent.Format(time.RFC3339) + ",AMY,BOB,false,"
		bob.want("mail --all --format csv", 0, "number,at,from,to,new,text "+row)
		bob.want("mail --all --format csv", 0, "false,'=1+1")
		amy.want("mail BOB "+strings.Repeat("é", game.MaxLetter), 0, "Sent")
		bob.want("mail --format json", 0, `"new":true,"text":"`+strings.Repeat("é", game.MaxLetter)+`"`)
		bob.want("mail --format json", 0, "[]")
	})
}

func TestALetterThatWasNotWrittenOutStaysNew(t *testing.T) {
	withMail(t, func(k authtest.Track, amy, bob owner) {
		amy.want("mail bob hello", 0, "Sent")
		gone, line := io.Pipe()
		must.Do(t, gone.Close())
		call := &Call{Auth: k.Service, Grant: bob.grant, Streams: cli.Streams{Stdout: line, Stderr: line}}
		if code := call.Run("mail"); code != 1 {
			t.Errorf("exit %d on a dead line", code)
		}
		bob.want("mail", 0, "hello")
	})
}

func TestLettersThatAreRefused(t *testing.T) {
	withMail(t, func(_ authtest.Track, amy, _ owner) {
		amy.want("mail bob", 2, "usage: mail TAG TEXT")
		amy.want("mail --all bob hello", 2, "are for reading")
		amy.want("mail --marshall bob hello", 1, "only the Marshall")
		amy.want("mail --marshall", 1, "only the Marshall")
		amy.want("mail everyone hello", 1, "only the Marshall can write to everyone")
		amy.want("mail cy hello", 1, "CY plays at the table")
		amy.want("mail zed hello", 1, "ZED")
		amy.want("mail bob "+strings.Repeat("x", game.MaxLetter+1), 1, "at most 300 characters, and this has 301")
		amy.want("say hello", 0, "")
		amy.want("mail bob hello", 1, "5 letters and lines of chat in 15 seconds: try again")
	})
}

func TestTheMarshallsMail(t *testing.T) {
	withMail(t, func(k authtest.Track, amy, bob owner) {
		asMarshall(t, k, nil, "mail everyone No racing", "Sent to 2 players.")
		bob.want("mail", 0, "No racing To reply: mail MARSHALL TEXT")
		bob.want("mail marshall Why?", 0, "Sent to MARSHALL.")
		asMarshall(t, k, amy.grant, "mail", "  Why?\nTo reply: mail --marshall BOB TEXT\n")
		asMarshall(t, k, nil, "mail", "no new mail")
		amy.want("mail", 0, "no new mail")

		asMarshall(t, k, amy.grant, "mail bob Rain", "It is from AMY.")
		bob.want("mail", 0, "From AMY")
		asMarshall(t, k, amy.grant, "mail --marshall bob Rain", "Sent to BOB.")
		bob.want("mail", 0, "From MARSHALL")

		for range game.MaxLetters {
			asMarshall(t, k, nil, "mail bob Read this", "Sent to BOB.")
		}
		asMarshall(t, k, amy.grant, "mail everyone Racing is on", "Sent to 1 player. The box of BOB is full.")
	})
}

func TestMutesAndBansRecallUnreadLetters(t *testing.T) {
	withMail(t, func(k authtest.Track, amy, bob owner) {
		amy.want("mail bob first", 0, "Sent")
		bob.want("mail", 0, "first")
		amy.want("mail bob rude", 0, "Sent")
		asMarshall(t, k, nil, "mute amy", "")
		bob.want("mail", 0, "no new mail. For your 1 old letter")
		amy.want("mail bob ruder", 1, "muted you, so you can write only to MARSHALL")
		amy.want("mail marshall sorry", 0, "Sent")
		asMarshall(t, k, nil, "unmute amy", "")
		asMarshall(t, k, nil, "mail", "sorry")
		amy.want("mail bob rudest", 0, "Sent")
		asMarshall(t, k, nil, "ban amy", "")
		bob.want("mail", 0, "no new mail. For your 1 old letter")
	})
}

func TestChatHasTimes(t *testing.T) {
	withMail(t, func(_ authtest.Track, amy, bob owner) {
		amy.want("say hello", 0, "")
		said := time.Now()
		if got := bob.want("say", 0, ""); got != "AMY: hello\n" {
			t.Errorf("a script was given %q", got)
		}
		bob.want("say --format csv", 0, "by,text,at AMY,hello,"+said.Format(time.RFC3339))
		bob.want("say --format text", 0, said.Format("15:04 MST")+" AMY: hello")
		time.Sleep(24 * time.Hour)
		bob.prompt = true
		bob.want("say", 0, said.Format("Mon 2 Jan 15:04 MST")+" AMY: hello")
	})
}

func TestThePromptGivesAWindowfulOfLetters(t *testing.T) {
	withMail(t, func(_ authtest.Track, amy, bob owner) {
		for _, last := range []string{"one", "two", "three"} {
			amy.want("mail bob "+strings.Repeat("neigh ", 40)+last, 0, "Sent")
		}
		bob.prompt = true
		bob.want("mail", 0, "two For 1 more: mail")
		bob.want("mail", 0, "three To reply")
	})
}
