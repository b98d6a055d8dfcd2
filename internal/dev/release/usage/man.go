package usage

import (
	"fmt"
	"strings"
	"time"

	"hhr/internal/cli"
)

// closing is the end of both programs' pages.
const closing = `.SH ENVIRONMENT
.TP
.B HHR_DIR
The track's folder, unless a flag chooses another.
.TP
.B NO_COLOR
If set, the screen has no colour.
.TP
.B XDG_DATA_HOME
Stands in for
.IR \(ti/.local/share .
.SH FILES
.TP
.I \(ti/.local/share/hhr
The usual track.
The current folder is used instead if it has a REGISTER.
.TP
.I /usr/share/doc/hhr/README.HRI
The player's manual.
.TP
.I /etc/default/hhr
Flags for
.BR hhr.service ,
an unattended track kept in
.IR /var/lib/hhr .
It runs only once it has been enabled.
.SH EXIT STATUS
0 for success, 1 for a failure, and 2 for a wrong call.
.SH SEE ALSO
.BR races (6),
.BR track (6)
`

// Man returns the program's page for section 6 of the manual.
func Man(p *cli.Program, date time.Time) string {
	var page roff
	root := &p.Root
	page.macro(`TH %s 6 %s "hhr %s" "Handicap Horse Racing"`, strings.ToUpper(root.Name), date.Format(time.DateOnly), cli.Release)
	page.macro("SH NAME")
	page.text(root.Name + ", " + strings.ToUpper(root.Name) + " - " + strings.TrimSuffix(root.Summary, "."))
	page.macro("SH SYNOPSIS")
	page.synopsis(p, root)
	page.macro("SH DESCRIPTION")
	page.describe(root)
	page.macro("SH OPTIONS")
	page.flags(flagsOf(root))
	if len(p.Commands) > 0 {
		page.macro("SH COMMANDS")
		page.text("Each also takes the options above.")
	}
	for i := range p.Commands {
		c := &p.Commands[i]
		page.macro("SS %s", escape(p.Synopsis(c)))
		page.describe(c)
		page.flags(flagsIn(c.FlagSet()))
	}
	return page.String() + closing
}

// roff is a manual page being written.
type roff struct{ strings.Builder }

var escape = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`).Replace

func (r *roff) macro(format string, args ...any) { fmt.Fprintf(&r.Builder, "."+format+"\n", args...) }

// text writes a line, which a leading dot cannot turn into a macro.
func (r *roff) text(line string) { r.WriteString(`\&` + escape(line) + "\n") }

func (r *roff) synopsis(p *cli.Program, c *cli.Command) {
	r.macro("B %s", p.FullName(c))
	r.text(strings.TrimPrefix(p.Synopsis(c), p.FullName(c)+" "))
}

// describe writes a command's prose. A paragraph with indented lines is a table, and is left as it is.
func (r *roff) describe(c *cli.Command) {
	r.text(c.Summary)
	for paragraph := range strings.SplitSeq(c.Details, "\n\n") {
		if paragraph == "" {
			continue
		}
		r.macro("PP")
		table := strings.Contains(paragraph, "\n ")
		if table {
			r.macro("nf")
		}
		for line := range strings.Lines(paragraph) {
			r.text(strings.TrimRight(line, "\n"))
		}
		if table {
			r.macro("fi")
		}
	}
}

func (r *roff) flags(flags []flag) {
	for _, f := range flags {
		r.macro("TP")
		head := `\fB` + escape(strings.Join(f.spellings(), ", ")) + `\fR`
		if f.name != "" {
			head += ` \fI` + escape(f.name) + `\fR`
		}
		r.WriteString(head + "\n")
		r.text(f.help)
		if len(f.choices) > 0 && !strings.Contains(f.help, f.choices[0]) {
			r.text("(" + strings.Join(f.choices, ", ") + ")")
		}
		if f.usual != "" {
			r.text("(default " + f.usual + ")")
		}
	}
}
