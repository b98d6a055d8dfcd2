package builder

import (
	"os/exec"
	"testing"

	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/store"
)

func TestRacesRunsWhatTrackBuilt(t *testing.T) {
	const f2 = "\x1bOQ"
	dir := t.TempDir()
	term := ptytest.StartSize(t, exec.Command(ptytest.Build(t, "hhr/cmd/track"), "--dir", dir), 80, 24)
	term.WaitFor("BUILDER MENU")
	term.Send("cnBack Yard\rl2640\rw" + f2)
	term.WaitFor("The course is saved.")
	term.Send("pnPicnic\r\rnThe Egg and Spoon\rd5\r" + f2 + f2 + "u")
	term.WaitFor("It is in use")
	term.Send(ptytest.CtrlC)
	if code := term.Wait(); code != 0 || !term.Restored() {
		t.Fatalf("track ended with %d:\n%s", code, term.Text())
	}

	term = ptytest.Start(t, exec.Command(ptytest.Build(t, "hhr/cmd/races"), "--dir", dir, "--pace", "0", "--seed", "1"))
	term.ClickOn("TRACK MENU")
	term.WaitFor("Back Yard")
	term.WaitFor("RACE 1  The Egg and Spoon   5 furlongs   $40,000")
	for _, step := range [][2]string{
		{"n", "RANDOM FIELD"}, {ptytest.Enter, "be the Jockey"}, {"n", "PARI-MUTUAL MENU"}, {"r", "wins by"},
	} {
		term.Send(step[0])
		term.WaitFor(step[1])
	}
	term.Send(ptytest.CtrlC)
	equal(t, "exit code", term.Wait(), 0)

	result := must.Get(store.Read(disk.At(dir)).Result(1, 1))
	equal(t, "race", result.Conditions.Name, "The Egg and Spoon")
	equal(t, "course", result.Course.Shape, race.Course{Lap: 2640, Straight: 660, Finish: 578, Clockwise: true})
}
