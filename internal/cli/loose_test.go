package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestLooseFlagsTakeOnlyWordsThatHaveNoOtherUse(t *testing.T) {
	cmd := &cobra.Command{Use: "print WHAT"}
	cmd.Flags().String("text", "", "")
	cmd.Flags().String("to", "", "")
	cmd.Flags().Bool("pictures", true, "")
	cmd.Flags().Bool("force", false, "")
	Loosen(cmd, "text", "pictures")
	for line, want := range map[string]string{
		"banner --text Happy birthday --to -": "banner|--text=Happy birthday|--to=-",
		"banner --text=Go - go -n":            "banner|--text=Go - go|-n",
		"banner --text -5 up":                 "banner|--text=-5 up",
		"banner --text":                       "banner|--text",
		"--text Happy banner":                 "--text=Happy|banner",
		"test --pictures no extra":            "test|--pictures=no|extra",
		"test --pictures off":                 "test|--pictures=off",
		"--pictures No test":                  "--pictures=No|test",
		"--pictures test":                     "--pictures|test",
		"test --pictures --force no":          "test|--pictures|--force|no",
		"test --to my file":                   "test|--to=my|file",
		"test --to --text a":                  "test|--to=--text|a",
		"test -- --text a b":                  "test|--|--text|a|b",
	} {
		if got := strings.Join(joinLoose(cmd, strings.Fields("print "+line), 2)[1:], "|"); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}
