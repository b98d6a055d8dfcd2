package page

import (
	"html/template"
	"strings"
	"sync"
)

// maxLaidOut is room for every row of several fields, at a few prices each.
const maxLaidOut = 1000

// laidOut keeps runners' rows. They are most of the work of a page, and nearly the same on every phone.
var laidOut = struct {
	sync.Mutex
	rows map[runner]template.HTML
}{rows: map[runner]template.HTML{}}

// Row is what the template "runner" makes of it.
func (r runner) Row() (template.HTML, error) {
	laidOut.Lock()
	defer laidOut.Unlock()
	if row, ok := laidOut.rows[r]; ok {
		return row, nil
	}
	var row strings.Builder
	if err := templates.ExecuteTemplate(&row, "runner", r); err != nil {
		return "", err
	}
	if len(laidOut.rows) >= maxLaidOut {
		clear(laidOut.rows)
	}
	laidOut.rows[r] = template.HTML(row.String()) // which the template has escaped
	return laidOut.rows[r], nil
}
