package stables

import (
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

func (st stable) jacket() crt.Attr { return crt.Attr(st.manager().Silks.Body) }

// colors returns the stable's colours, for text that must be read.
func (st stable) colors(c *crt.Console) crt.Attr { return widgets.Badge(c.Look(), st.jacket()) }

// label returns the stable's name in at most a width. A guest's has the tag that they bet under, if that differs.
func (st stable) label(width int) string {
	tag := ""
	if !st.isTeam() && !strings.EqualFold(st.name, string(st.tag)) {
		tag = " (" + string(st.tag) + ")"
	}
	return strings.TrimRight(widgets.Abridge(st.name, width-len(tag)), " ") + tag
}

func (st stable) memberNames() (names []string) {
	for _, p := range st.members {
		names = append(names, p.Name)
	}
	return names
}

func (st stable) memberTags() (tags []string) {
	for _, p := range st.members {
		tags = append(tags, string(p.Tag))
	}
	return tags
}

// drawTags draws a label and some stables' tags in their colours, from row y. Twelve long tags take a second row.
func drawTags(c *crt.Console, y int, label string, stables []stable) {
	left := c.Print(1, y, widgets.Plain, label+" ")
	x := left
	for _, st := range stables {
		tag := " " + string(st.tag) + " "
		if x+len(tag) >= crt.Width {
			x, y = left, y+1
		}
		x = c.Print(x, y, st.colors(c), tag) + 1
	}
}

// listInLines sets names out with commas, in lines of a width. Unlike crt.Wrap, it breaks no name.
func listInLines(names []string, width int) (lines []string) {
	for i, name := range names {
		if i < len(names)-1 {
			name += ","
		}
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last]+" "+name) <= width {
			lines[last] += " " + name
		} else {
			lines = append(lines, name)
		}
	}
	return lines
}

// listInLine sets out as many names as fit in a width, and marks it if there are more.
func listInLine(names []string, width int) string {
	const more = " ..."
	if lines := listInLines(names, width-len(more)); len(lines) > 1 {
		return lines[0] + more
	}
	return strings.Join(names, ", ")
}
