package track

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestSimulate(t *testing.T) {
	dir := t.TempDir()
	run := []string{"simulate", "--dir", dir, "--seed", "5", "--warm", "3", "--meets", "1"}
	unbuilt := track(t, "", run...).want(t, 0, "No track has been built", "meet,race,furlongs,", "\n1,10,8,")
	if files, err := os.ReadDir(dir); err != nil || len(files) > 0 {
		t.Errorf("it left %v, %v", files, err)
	}

	track(t, "", "init", "--dir", dir).want(t, 0)
	horses := track(t, "", "export", "horses", "--dir", dir).stdout
	if built := track(t, "", run...).want(t, 0); built.stdout != unbuilt.stdout || built.stderr != "" {
		t.Errorf("a new track gave other races, or a message: %s", built.stderr)
	}
	if track(t, "", "export", "horses", "--dir", dir).stdout != horses {
		t.Error("the Register was changed")
	}
}

func TestSimulateRefusesBadNumbers(t *testing.T) {
	for _, args := range []string{"--meets 0", "--meets 1000001", "--meets 2.5", "--warm -1"} {
		words := strings.Fields(args)
		track(t, "", append([]string{"simulate", "--dir", t.TempDir()}, words...)...).want(t, 2, words[0])
	}
}

func TestSimulateExplainsEveryColumn(t *testing.T) {
	rows := track(t, "", "simulate", "--dir", t.TempDir()).want(t, 0).stdout
	help := track(t, "", "simulate", "--help").want(t, 0).stdout
	for column := range strings.SplitSeq(strings.Fields(rows)[0], ",") {
		if !regexp.MustCompile(`(?m)^  (\w+, )*` + column + `(,|  )`).MatchString(help) {
			t.Errorf("the help does not explain %s", column)
		}
	}
}
