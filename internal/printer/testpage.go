package printer

import (
	"fmt"
	"strings"

	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// TestPage returns one page that shows whether the settings suit the printer,
// and says what to change if they do not.
func TestPage(s Settings) *paper.Doc {
	d := &paper.Doc{Title: "PRINTER TEST", Bare: true}
	text := func(paragraph string) {
		for _, l := range paper.Wrap(paragraph, 77) {
			d.Text("   " + l)
		}
	}
	section := func(name string) { d.Add(paper.Line{}, paper.Styled(paper.Bold, name)) }

	d.Add(paper.Styled(paper.Wide, "PRINTER TEST"))
	d.Textf("Format: %s   Form: %s   PC437: %s   Wide carriage: %s   LF only: %s",
		s.Resolved(), s.Form, english.YesNo(s.PC437), english.YesNo(s.WideCarriage), english.YesNo(s.BareLF))
	d.Text("Change them under Printer set-up in the print shop, or see track print --help.")

	section("1. PITCH")
	text("Each ruler should end in its own number, on one line.")
	for _, pitch := range []paper.Pitch{paper.Pica, paper.Elite, paper.Condensed} {
		if pitch == paper.Pica || !s.Narrow() {
			d.SetPitch(pitch)
			d.Text(ruler(pitch.Columns()))
		}
	}
	d.SetPitch(paper.Pica)
	text("If one runs over, set Wide carriage to no. If it still does, or you see stray " +
		"letters, the printer is not in Epson mode: switch it over, or set Format to text.")

	section("2. EMPHASIS")
	d.Add(paper.Mixed(
		paper.Span{Text: "   Plain, "}, paper.Span{Text: "bold", Style: paper.Bold}, paper.Span{Text: ", "},
		paper.Span{Text: "underlined", Style: paper.Underline}, paper.Span{Text: " and "},
		paper.Span{Text: "wide", Style: paper.Wide}))
	text("Each should look as it says, except in the text format, which has no emphasis.")

	section("3. CHARACTERS")
	d.Text(`   Number sign #   Dollar $   At @   Brackets [ ]   Backslash \   Bar |`)
	text("If one is wrong, such as a pound for the number sign, " +
		"set the printer's own switches to the USA character set.")
	d.Add(paper.Plain("   ┌─────────────────────┐"),
		paper.Plain("   │ Señor Piñata ░▒▓█ ½ │"),
		paper.Plain("   └─────────────────────┘"))
	if s.PC437 {
		text("That should be a ruled box. If it is made of italic letters, set PC437 to no.")
	} else {
		text("On a printer, that box is made of plain characters, which every model has. " +
			"If yours is newer than an FX-80, try PC437 for ruled lines and accents.")
	}

	section("4. LINE ENDS")
	d.Add(paper.Plain("   HHHHHHHH  These three lines"),
		paper.Plain("   HHHHHHHH  should stand close,"),
		paper.Plain("   HHHHHHHH  each under the last."))
	text("If they are double-spaced, set LF only to yes. If they step to the right, set it to no.")

	section("5. FORM LENGTH")
	text("The paper should stop with the head as far below a perforation as it began. If it stops " +
		"short, set a longer Form; if it goes past, a shorter. From short to long: 11 in, A4, 12 in.")
	last := s.Form.PageLines()
	for range last - 1 - len(d.Rows()) {
		d.Add(paper.Line{})
	}
	d.Textf("--- Line %d, the last of a page. It belongs on the same sheet as the title. ---", last)
	return d
}

// ruler returns a scale of n columns that ends in n.
func ruler(n int) string {
	end := fmt.Sprintf(">%d", n)
	return strings.Repeat("....:....|", n/10+1)[:n-len(end)] + end
}
