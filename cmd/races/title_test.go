package main

import (
	"os/exec"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

func TestKeysTypedAheadGoThroughTheTitlePage(t *testing.T) {
	for keys, want := range map[string]string{
		"n":                          "A RANDOM FIELD",
		ptytest.Enter:                "A RANDOM FIELD",
		ptytest.Down + ptytest.Enter: "ID#",
		"*Amy\r":                     "1 guest",
		"f":                          "Your name",
		"c\r":                        "CLASS",
		ptytest.Esc:                  "► N",
		" ":                          "► N",
	} {
		g := launch(t, t.TempDir())
		g.play("TRACK MENU", keys, want, "")
		g.Kill()
	}
}

func TestTheTitlePageOpensUntilSomethingHappens(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, exec.Command(ptytest.Build(t, "hhr/cmd/track"), "init", "--dir", dir).Run())
	g := launch(t, dir)
	g.WaitFor(titleKeys)
	g.quit()

	g = launch(t, dir, "--listen", "127.0.0.1:0")
	g.WaitFor("Gate word")
	g.quit()

	g = launch(t, dir)
	g.play(titleKeys, "n\r", "Jockey?", "n", "PARI-MUTUAL MENU", "r", "Enter Go on", "")
	g.Kill()

	launch(t, dir).WaitFor("► N")
}
