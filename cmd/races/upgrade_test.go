package main

import (
	"os"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/disk/upgrade"
)

func TestAnUpgradeIsToldOnceAndTakesNoKey(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.CopyFS(dir, os.DirFS("../../internal/store/testdata/v1")))
	g := launch(t, dir)
	g.WaitFor(upgrade.Brief)
	g.play("WELCOME BACK", "\x1b")
	g.home("t")
	g.play("STANDINGS", "\x1b")
	g.WaitFor(" NEXT ")
	g.quit()

	g = launch(t, dir)
	g.WaitFor(" NEXT ")
}
