// Package page makes the phone's pages, and reads their forms. It knows nothing of HTTP or of cookies.
//
// A page is a frame round one view, and a view is a value that its template lays out. What the user has opened
// or chosen is all in the page's address, so it can be made again at any time, and needs no script.
//
// The script finds its way by ids. It leaves alone what is marked data-keep, unless the user has asked for
// the page. When a form that is marked data-costly appears unasked, it disables its buttons for a moment.
package page

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"regexp"

	"hhr/internal/text/english"
)

//go:embed static templates
var sources embed.FS

// Static returns the files that go with every page, by their paths, without their comments and indents.
func Static() map[string][]byte {
	spare := regexp.MustCompile(`(?m)^ *(// .*)?\n|^ +| // .*`)
	files := map[string][]byte{}
	names, _ := fs.Glob(sources, "static/*") // the pattern is sound, and the files are embedded
	for _, name := range names {
		files[name], _ = sources.ReadFile(name)
	}
	files[script] = spare.ReplaceAll(files[script], nil)
	files[style] = regexp.MustCompile(`/\*.*\*/|\s*([{};,])\s*|(:) `).ReplaceAll(files[style], []byte("$1$2"))
	return files
}

const (
	script = "static/page.js"
	style  = "static/page.css"
)

var templates = parseTemplates()

// parseTemplates drops every line break with the indent after it, which would be a fifth of a page.
func parseTemplates() *template.Template {
	lineBreak := regexp.MustCompile(`\n\t*`)
	all := template.New("").Funcs(template.FuncMap{"ordinal": english.Ordinal})
	names, _ := fs.Glob(sources, "templates/*") // the pattern is sound, and the files are embedded
	for _, name := range names {
		text, _ := sources.ReadFile(name)
		template.Must(all.Parse(string(lineBreak.ReplaceAll(text, nil))))
	}
	return all
}

// A Note answers what was last asked for.
type Note struct {
	Text    string
	Refused bool
}

// A Page can write itself as a whole HTML document.
type Page interface {
	Write(w io.Writer) error
}

// A view is the main part of a page.
type view interface {
	// name is that of its template, and the id of its element.
	name() string
}

// A frame is what stands above and below a view, and what the script needs to know.
type frame struct {
	Who   string // the script opens the stream again when this changes; empty if there is none to open
	Place string // the address at which the page is made again
	Step  string // a note that has been read goes when this changes
	Buzz  string // the phone vibrates when this changes to anything
	View  string
	From  string // where the part of a long list begins, since each part is a view of its own

	Me       *me
	Calendar *postTime // nil but in a league
	Note     Note
	Confirm  *confirmation
	Message  string // of the day
	Call     string // what waits for the user on the first tab
	Tabs     []link
}

// stranger is the Who of anybody who is not a player. It cannot be a tag.
const stranger = "a stranger"

func (f frame) write(w io.Writer, v view) error {
	f.View, f.Place = v.name(), cmp.Or(f.Place, "/")
	if err := templates.ExecuteTemplate(w, "top", f); err != nil {
		return err
	}
	if err := templates.ExecuteTemplate(w, v.name(), v); err != nil {
		return err
	}
	return templates.ExecuteTemplate(w, "bottom", f)
}
