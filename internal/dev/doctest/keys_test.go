package doctest

import (
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/ptytest"
)

// These match a key and its label: in the manual or a pop-up, and on the TRACK MENU itself.
var (
	listItem = regexp.MustCompile(`[ ►] (\S)  (\S+(?: \S+)*)`)
	menuItem = regexp.MustCompile(`[ ►] ([^\s║])   (\w\S*(?: \S+)*)`)
)

func items(item *regexp.Regexp, text string) map[string]string {
	labels := map[string]string{}
	for _, m := range item.FindAllStringSubmatch(text, -1) {
		labels[m[1]] = m[2]
	}
	return labels
}

// realMenu reads the TRACK MENU off the screen of RACES, with the lists that F2 to F5 open.
func realMenu(t *testing.T, flags ...string) map[string]string {
	t.Helper()
	races := ptytest.Build(t, "hhr/cmd/races")
	term := ptytest.Start(t, exec.Command(races, append(flags, "--dir", t.TempDir())...))
	const keyRow = "Enter Choose" // which is drawn last
	inFrame := func() string {
		_, menu, _ := strings.Cut(term.Text(), "TRACK MENU")
		menu, _, _ = strings.Cut(menu, "╚")
		return menu
	}
	waitForBoxes := func(n int) {
		term.Until(fmt.Sprint(n, " boxes"), func() bool { return strings.Count(term.Text(), "╝") == n })
	}
	term.WaitFor("TRACK MENU")
	term.Send(" ") // past the title page
	term.WaitFor(keyRow)
	shown := items(menuItem, inFrame())
	for _, key := range []string{"\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[15~"} {
		term.Send(key)
		waitForBoxes(2)
		maps.Copy(shown, items(listItem, inFrame()))
		term.Send(ptytest.Esc)
		waitForBoxes(1)
	}
	return shown
}

// shareAWord reports whether two labels have a word of some length in common.
func shareAWord(a, b string) bool {
	return slices.ContainsFunc(regexp.MustCompile(`\w{4,}`).FindAllString(strings.ToLower(a), -1), func(w string) bool {
		return strings.Contains(strings.ToLower(b), w)
	})
}

func TestTheManualListsTheTrackMenu(t *testing.T) {
	table := find("README.HRI", regexp.MustCompile(`(?m)^[\d. ]*THE TRACK MENU\n\n((?:  .*\n)+)`))
	if len(table) != 1 {
		t.Fatal("README.HRI has no table of keys under the heading THE TRACK MENU")
	}
	listed, shown := items(listItem, table[0].text), realMenu(t)
	either := maps.Clone(listed)
	maps.Copy(either, shown)
	for key := range either {
		if !shareAWord(listed[key], shown[key]) {
			t.Errorf("%s: %s is %q in the manual, but %q on the menu", table[0].where, key, listed[key], shown[key])
		}
	}
}

func TestKeysNamedInProseAreOnTheTrackMenu(t *testing.T) {
	shown, checked := realMenu(t, "--listen", "127.0.0.1:0"), 0 // a track that listens has every key
	mention := regexp.MustCompile("[\\s(`*]([A-Z\\d$]|[a-z]`)[`*]*\\s(?:at|on|from)\\sthe\\s(?i:TRACK\\sMENU)")
	for _, page := range append(markdown(), "README.HRI") {
		for _, q := range find(page, mention) {
			checked++
			if shown[q.text[:1]] == "" {
				t.Errorf("%s: the TRACK MENU has no key %s", q.where, q.text[:1])
			}
		}
	}
	if checked == 0 {
		t.Error("found no key that is said to be at the TRACK MENU")
	}
}
