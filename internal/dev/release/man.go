package main

import (
	_ "embed" // for closing
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"hhr/internal/cli"
)

//go:embed deb/closing.roff
var closing string // the last sections of both programs' pages

// manualPage returns the program's page for section 6. Cobra makes a page for
// each command, and they are joined into one. It rewrites the program's help.
func manualPage(p *cli.Program, date time.Time) (string, error) {
	p.Root.DisableAutoGenTag = true
	header := doc.GenManHeader{Section: "6", Date: &date, Source: "hhr " + cli.Release, Manual: "Handicap Horse Racing"}
	var page string
	for _, cmd := range p.Commands() {
		prepareForManual(cmd)
		var b strings.Builder
		if err := doc.GenMan(cmd, &header, &b); err != nil {
			return "", err
		}
		text := tidyRoff(b.String())
		switch {
		case cmd.HasParent():
			text, _, _ = strings.Cut(text, ".SH OPTIONS INHERITED")
			_, text, _ = strings.Cut(text, ".SH DESCRIPTION")
			page += ".SS " + cmd.UseLine() + strings.Replace(text, ".SH OPTIONS", ".PP", 1)
		case cmd.HasSubCommands():
			text, _, _ = strings.Cut(text, ".SH SEE ALSO")
			page = text + ".SH COMMANDS\nEach also takes the options above.\n"
		default:
			page = text
		}
	}
	return page + closing, nil
}

var (
	indentedLines = regexp.MustCompile(`(?m)(^ .*\n)+`)
	flagEntry     = regexp.MustCompile(`(?m)^(\\fB-.*?)(\[=false\])?\n\t`)
)

// tidyRoff hangs each flag's text under its name, drops the value that cobra
// shows for a switch, and keeps dashes as they are typed.
func tidyRoff(text string) string {
	return strings.ReplaceAll(flagEntry.ReplaceAllString(text, ".TP\n$1\n"), "-", `\-`)
}

// prepareForManual turns a command's help into the Markdown that cobra takes it for.
func prepareForManual(cmd *cobra.Command) {
	cmd.Long = cmd.Short + "\n\n" + indentedLines.ReplaceAllString(cmd.Long, "\n```\n$0```\n")
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		name, usage := pflag.UnquoteUsage(f)
		if name == "" {
			return
		}
		if choices := cli.Offered(cmd, f.Name); len(choices) > 0 && !strings.Contains(usage, choices[0]) {
			usage += " (" + strings.Join(choices, ", ") + ")"
		}
		if f.DefValue != "" && f.DefValue != "0" {
			usage += " (default " + f.DefValue + ")"
		}
		f.Usage, f.DefValue, f.Value = usage, name, unquoted{f.Value} // cobra shows DefValue after the flag's name
	})
}

// unquoted hides the type of a string flag, whose value cobra would put in quotes.
type unquoted struct{ pflag.Value }

func (unquoted) Type() string { return "" }
