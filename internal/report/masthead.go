package report

import (
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// masthead heads the first page with a picture. Where there is none, the page keeps
// its title, and typed, which may be nil, adds whatever else the dateline says.
func masthead(d *paper.Doc, font art.Font, title, dateline string, typed func(*paper.Doc)) {
	d.Illustrate(func(d *paper.Doc, _ int) { d.Masthead(art.Masthead(font, title, dateline)) }, typed)
}
