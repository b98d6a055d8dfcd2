package printer

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

const indent = "   "

// TestPage returns a page that shows whether the settings suit the printer,
// and says what to change if they do not. A short form needs several sheets for it.
func TestPage(s Settings) *paper.Doc {
	t := &testPage{doc: &paper.Doc{Title: "PRINTER TEST", Bare: true}, settings: s}
	t.title()
	if s.Dest.IsSerial() {
		t.serialLine()
	}
	t.pitch()
	t.emphasis()
	t.characters()
	t.lineEnds()
	t.pictures()
	t.formLength()
	return t.doc
}

type testPage struct {
	doc      *paper.Doc
	settings Settings
	sections int
}

// section starts the next section, on a new sheet unless this one has room for so many lines under its name.
func (t *testPage) section(name string, lines int) {
	if t.linesLeft() < lines+2 {
		t.doc.Break()
	}
	t.sections++
	t.doc.Gap()
	t.doc.Add(paper.Styled(paper.Bold, fmt.Sprintf("%d. %s", t.sections, name)))
}

// add adds a section that has some samples of pica type, and advice under them.
func (t *testPage) add(name string, samples []paper.Line, advice string) {
	lines := append(samples, indented(advice)...)
	t.section(name, len(lines))
	t.doc.Add(lines...)
}

func (t *testPage) pages() []paper.Page { return t.doc.Pages(t.settings.Form.PageLines()) }

func (t *testPage) linesLeft() int {
	pages := t.pages()
	return t.settings.Form.PageLines() - len(pages[len(pages)-1])
}

func indented(paragraph string) []paper.Line {
	return plainLines(paper.Wrap(paragraph, paper.Pica.Columns()-len(indent))...)
}

func (t *testPage) title() {
	t.doc.Add(paper.Styled(paper.Wide, t.doc.Title))
	s := t.settings
	s.Format = s.Resolved()
	fields := append([]Field{FormatField}, PaperFields...)
	if s.Dest.IsSerial() {
		fields = append(fields, SerialFields...)
	}
	for row := range slices.Chunk(fields, 3) {
		var line strings.Builder
		for _, f := range row {
			line.WriteString(paper.Left(f.Label+": "+f.Get(s), 26))
		}
		t.doc.Text(line.String())
	}
	t.doc.Text("Change them under Printer set-up in the print shop, or see track print --help.")
}

func (t *testPage) serialLine() {
	t.add("SERIAL LINE", nil, "If the letters are garbled, set Baud and Bits as the printer's switches are. "+
		"If a print-out starts well and then loses lines, try another Flow control.")
}

func (t *testPage) pitch() {
	pitches := []paper.Pitch{paper.Pica, paper.Elite, paper.Condensed}
	if t.settings.Narrow() {
		pitches = pitches[:1]
	}
	advice := indented("Each ruler should end in its own number, on one line. If one runs over, set Wide carriage " +
		"to no. If it still does, or you see stray letters, the printer is not in Epson mode: " +
		"switch it over, or set Format to text.")
	t.section("PITCH", len(pitches)+len(advice))
	for _, pitch := range pitches {
		t.doc.SetPitch(pitch)
		t.doc.Text(ruler(pitch.Columns()))
	}
	t.doc.SetPitch(paper.Pica)
	t.doc.Add(advice...)
}

// ruler returns a scale of n columns that ends in n.
func ruler(n int) string {
	end := fmt.Sprintf(">%d", n)
	return strings.Repeat("....:....|", n/10+1)[:n-len(end)] + end
}

func (t *testPage) emphasis() {
	sample := paper.Mixed(
		paper.Span{Text: indent + "Plain, "}, paper.Span{Text: "bold", Style: paper.Bold}, paper.Span{Text: ", "},
		paper.Span{Text: "underlined", Style: paper.Underline}, paper.Span{Text: " and "},
		paper.Span{Text: "wide", Style: paper.Wide})
	t.add("EMPHASIS", []paper.Line{sample},
		"Each should look as it says, except in the text format, which has no emphasis.")
}

func (t *testPage) characters() {
	remedy := "the printer is not in Epson mode: switch it over."
	if t.settings.Resolved() == Text || t.settings.Dest.Kind == port.Terminal { // these cannot choose a national set
		remedy = "set the printer's own switches to the USA character set."
	}
	samples := slices.Concat(
		plainLines(`Number sign #   Dollar $   At @   Brackets [ ]   Backslash \   Bar |`),
		indented("If one is wrong, such as a pound for the number sign, "+remedy),
		plainLines(
			"┌───────────────────┐",
			"│ Señor Piñata ░▒▓█ │",
			"└───────────────────┘"))
	advice := "On a printer, that box is made of plain characters, which every model has. " +
		"If yours is newer than an FX-80, try PC437 for ruled lines and accents."
	switch {
	case t.settings.SevenBit():
		advice = "That box is made of plain characters, because the way to the printer has only seven bits."
	case t.settings.PC437:
		advice = "That should be a ruled box. If it is made of italic letters, set PC437 to no."
	}
	t.add("CHARACTERS", samples, advice)
}

func plainLines(texts ...string) (lines []paper.Line) {
	for _, text := range texts {
		lines = append(lines, paper.Plain(indent+text))
	}
	return lines
}

func (t *testPage) lineEnds() {
	samples := plainLines(
		"HHHHHHHH  These three lines",
		"HHHHHHHH  should stand close,",
		"HHHHHHHH  each under the last.")
	t.add("LINE ENDS", samples,
		"If they are double-spaced, set LF only to yes. If they step to the right, set it to no.")
}

func (t *testPage) pictures() {
	s := t.settings
	switch {
	case s.Resolved() == Text:
		t.add("PICTURES", nil, "Type stands in for them, because the text format has none.")
	case s.SevenBit():
		t.add("PICTURES", nil, "Type stands in for them, because the way to the printer has only seven bits.")
	case s.NoPictures:
		t.add("PICTURES", nil, "Type stands in for them. To try them, set Pictures to yes.")
	default:
		advice := indented("That should be five boxes: a ring, black, stripes, diagonals and specks. " +
			"If they are cut into strips that stand apart, set LF only to yes. If white lines cross the black, " +
			"or you see stray letters, bytes are changed on the way: use an 8-bit link, or set Pictures to no.")
		t.section("PICTURES", len(typedTestPicture)+len(advice))
		t.doc.Illustrate(
			func(d *paper.Doc, _ int) { d.Keep(testPicture().Lines()...) },
			func(d *paper.Doc) { d.Keep(plainLines(typedTestPicture...)...) })
		t.doc.Add(advice...)
	}
}

func (t *testPage) formLength() {
	advice := indented("The paper should stop with the head as far below a perforation as it began. " +
		"If it stops short, or goes past, measure from one perforation to the next, " +
		"and set Form length to that: 11 in, 12 in, 8.5 in, 305 mm or A4, say.")
	t.section("FORM LENGTH", len(advice)+1)
	t.doc.Add(advice...)
	for range t.linesLeft() - 1 {
		t.doc.Add(paper.Line{})
	}
	top := "the title"
	if len(t.pages()) > 1 {
		top = fmt.Sprint("section ", t.sections)
	}
	t.doc.Textf("--- The last line of a page. It belongs on the same sheet as %s. ---", top)
}
