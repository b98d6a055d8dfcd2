package printer

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Form is a length of continuous paper. It counts the lines by which that is
// longer than 11 inches, so that the zero value is the usual paper.
type Form int8

// The forms that have names, and the limits. An Epson takes a length of up to 127 lines.
const (
	Form11       Form = 0
	FormA4       Form = 70 - usualLines // as fanfold it is 11 2/3 inches
	Form12       Form = 72 - usualLines
	FormLegal    Form = 84 - usualLines
	ShortestForm Form = 21 - usualLines
	LongestForm  Form = 126 - usualLines
)

const (
	linesPerInch = 6
	linesPerMM   = linesPerInch / 25.4
	usualLines   = 11 * linesPerInch
)

// Lines returns the length of the form, at six lines an inch.
func (f Form) Lines() int { return usualLines + int(f) }

// PageLines returns how many of those are printed on. The other inch keeps
// the type off the perforation.
func (f Form) PageLines() int { return f.Lines() - linesPerInch }

// String returns the length as ParseForm reads it.
func (f Form) String() string {
	if f == FormA4 {
		return "A4"
	}
	fractions := [linesPerInch]string{"", " 1/6", " 1/3", ".5", " 2/3", " 5/6"}
	return fmt.Sprintf("%d%s in", f.Lines()/linesPerInch, fractions[f.Lines()%linesPerInch])
}

var (
	formNames = map[string]Form{"letter": Form11, "us letter": Form11, "a4": FormA4, "din a4": FormA4,
		"legal": FormLegal, "us legal": FormLegal}

	// unitLines has the lines in each unit of length.
	unitLines = map[string]float64{
		"": linesPerInch, `"`: linesPerInch, "in": linesPerInch, "ins": linesPerInch,
		"inch": linesPerInch, "inches": linesPerInch,
		"mm": linesPerMM, "cm": 10 * linesPerMM, "lines": 1,
	}

	plainLength = strings.NewReplacer(",", ".", "”", `"`, "″", `"`, "''", `"`, "⁄", "/",
		"½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4", "⅙", " 1/6", "⅚", " 5/6")

	// A length is a number, perhaps a fraction, and perhaps a unit.
	lengthPattern = regexp.MustCompile(`^(\d{1,4}(?:\.\d{1,8})?)(?:[ -](\d)/([1-9]))?[ -]?([a-z"]*)\.?$`)
)

// ParseForm reads a length as people write it: 11, 8.5, 8,5, 5 1/2, 5½, 12", 12 in,
// 305 mm, 30.5 cm, 72 lines, Letter, Legal or A4. A number alone is inches.
func ParseForm(text string) (Form, error) {
	plain := strings.Join(strings.Fields(plainLength.Replace(strings.ToLower(text))), " ")
	if form, ok := formNames[plain]; ok {
		return form, nil
	}
	lines, ok := parseLines(plain)
	if !ok {
		return Form11, notAForm(text, "write it as 11, 8.5, 5 1/2, 305 mm, Letter, Legal or A4")
	}
	whole := math.Round(lines)
	if whole < float64(ShortestForm.Lines()) || whole > float64(LongestForm.Lines()) {
		limits := fmt.Sprintf("a form is from %v to %v long, and a number alone is inches", ShortestForm, LongestForm)
		return Form11, notAForm(text, limits)
	}
	// A millimetre allows for a length that has been rounded. Any more would creep from page to page.
	if math.Abs(lines-whole) > linesPerMM {
		nearest := fmt.Sprintf("a printer counts in sixths of an inch, and the nearest is %v", Form(whole-usualLines))
		return Form11, notAForm(text, nearest)
	}
	return Form(whole - usualLines), nil
}

func notAForm(text, why string) error { return fmt.Errorf("%q is not a form length: %s", text, why) }

// parseLines returns a length in lines.
func parseLines(length string) (lines float64, ok bool) {
	m := lengthPattern.FindStringSubmatch(length)
	if m == nil {
		return 0, false
	}
	number := func(digits string) float64 {
		n, _ := strconv.ParseFloat(digits, 64) // 0 for a fraction that is left out
		return n
	}
	count := number(m[1]) + number(m[2])/max(number(m[3]), 1)
	unit, ok := unitLines[m[4]]
	return count * unit, ok
}
