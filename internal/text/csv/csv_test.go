package csv

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"hhr/internal/dev/must"
	"hhr/internal/text/textfile"
)

var testColumns = []Column{
	{Name: "name", Aliases: []string{"horse name"}, Required: true},
	{Name: "price", Required: true},
}

func parse(data string) (*Table, error) {
	text, err := textfile.GuessOrRefuse("T.CSV", []byte(data))
	if err != nil {
		return nil, err
	}
	return Layout{Columns: testColumns, MaxRows: 5}.Parse("T.CSV", text)
}

func encode(t *testing.T, enc encoding.Encoding, text string) string {
	t.Helper()
	data, err := enc.NewEncoder().String(text)
	must.Do(t, err)
	return data
}

func TestSavedFormsReadAlike(t *testing.T) {
	const clean = "name,price\nCrème Brûlée,12500\n\"Hare, Jr.\",2\n"
	for name, data := range map[string]string{
		"clean":            clean,
		"CR LF and Ctrl-Z": strings.ReplaceAll(clean, "\n", "\r\n") + "\x1A",
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":              "\uFEFF" + clean,
		"UTF-16":           encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean) + "\x1A",
		"UTF-16, no mark":  encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Windows-1252":     encode(t, charmap.Windows1252, clean),
		"CP437":            encode(t, charmap.CodePage437, clean),
		"semicolons":       "sep=;\nname;price\nCrème Brûlée;12.500,00\nHare, Jr.;2,00",
		"tabs":             "note\tname\tprice\n\tCrème Brûlée\t$12,500\n\tHare, Jr.\t2",
		"title and gaps": "My \"stable, by name\n,,\nname,price,,\n\n" +
			"Crème Brûlée,12500,,\n,,\n# sold\nname,price\n\"Hare, Jr.\",2\n",
		"other headings": "Price ($), Notes, HORSE NAME\n" +
			"12500 ,\"two\nlines\", Crème Brûlée\n2,5' 2\", \"Hare, Jr.\" \n",
	} {
		table, err := parse(data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got string
		for _, row := range table.Rows {
			cents, err := row.Cents("price")
			got += fmt.Sprintf("%s|%d|%v ", row.Text("name"), cents, err)
		}
		if want := "Crème Brûlée|1250000|<nil> Hare, Jr.|200|<nil> "; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestRefusalsNameThePlace(t *testing.T) {
	for data, want := range map[string]string{
		"":                                               "T.CSV: no header found; start with the line name,price",
		"title\nname,cost\n":                             "T.CSV, line 2: the header has no column for price",
		"name,price,Price\n":                             "line 1: columns 2 and 3 are both headed",
		"name,price\nA,$12,500\n":                        "line 2: it has 3 cells and the header 2",
		"name,price\n\"A,1\nB,2\n":                       "line 2: a quote is opened",
		"name,price\n\"A,1\n\"B\",2\n":                   "line 2: a quote is opened",
		"name,price\n1\n2\n3\n4\n5\n6\n":                 "line 7: more rows than the limit of 5",
		"name,price\nCaf\xC3\xA9\nCaf\xE9\n":             "line 3: the file is partly UTF-8",
		"\uFEFFname,price\nCaf\xE9\n":                    "line 2: byte 0xE9 is not UTF-8",
		"name,price\n" + strings.Repeat("x", maxCell+1):  "line 2: a cell is longer",
		"name,price\n" + strings.Repeat(",", maxColumns): "line 2: more cells than the limit",
		"name;price" + strings.Repeat(";x", maxColumns):  "line 1: more cells than the limit of 16384",
		"name,price," + strings.Repeat("x", maxCell+1):   "line 1: a cell is longer",
		"PK\x03\x04":                                     "save it as CSV",
		"\xFF\xFEn\x00a":                                 "cut short",

		"name,price\r\nCo\xE1l,1": `line 2: cannot tell the character set: ` +
			`say --encoding windows-1252 for "Coál", or --encoding cp437 for "Coßl"`,
	} {
		if _, err := parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", data, err, want)
		}
	}
}

// firstRow makes a table whose price column holds the cells, which are separated by "&".
func firstRow(t *testing.T, cells string) Row {
	t.Helper()
	table, err := parse("name\tprice\nx\t" + strings.ReplaceAll(cells, "&", "\nx\t"))
	must.Do(t, err)
	return table.Rows[0]
}

func TestCents(t *testing.T) {
	for cells, want := range map[string]int64{
		"2": 200, "2.5": 250, "2,5": 250, ".50": 50, "$12,500": 1250000, "12,501": 1250100, "12.500,00": 1250000,
		"12 500": 1250000, "12\u00A0500,25 $": 1250025, "12'500.25": 1250025,
		"1.250.000": 125000000, "1,25,000": 12500000, "1.250E+04": 1250000, "１２": 1200, "USD 7": 700,
		"$ -": 0, "(5.00)": -500, "-$5": -500, "5-": -500, "+5": 500, "'12": 1200, "2.0000": 200,
		"12.500&3,50": 1250000, "12.501&3,50": 1250100, "$12,500&3,50": 1250000,
		"£5": 500, "€5": 500, "5,50 €": 550, "GBP 7": 700, "-£5": -500, "£ -": 0, "£12,500&3,50": 1250000,
	} {
		if got, err := firstRow(t, cells).Cents("price"); got != want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", cells, got, err, want)
		}
	}
	for cells, want := range map[string]error{
		"12.500": ErrAmbiguous, "12.501": ErrAmbiguous, "2,000&3,50": ErrAmbiguous,
		"0.001": errTooFine, "1e99": errTooLarge, "99999999999999999999": errTooLarge,
		"two": errNotNumber, "1,2,3": errNotNumber, "--5": errNotNumber, "$": errNotNumber,
	} {
		if got, err := firstRow(t, cells).Cents("price"); !errors.Is(err, want) {
			t.Errorf("%s: got %d, %v; want %v", cells, got, err, want)
		}
	}
}

func TestWhole(t *testing.T) {
	for cell, want := range map[string]int{
		"12.500": 12500, "2.000": 2000, "2,000": 2000, "150.0": 150, "99": 0, "150.5": 0, "100.000": 0,
	} {
		if got, err := firstRow(t, cell).Whole("price", 100, 999999); got != want || (err != nil) != (want == 0) {
			t.Errorf("%s: got %d, %v; want %d", cell, got, err, want)
		}
	}
}

func TestDate(t *testing.T) {
	for _, cells := range []string{
		"1989-05-06", "1989/5/6", "19890506", "32634", "6.5.1989", "06-May-89", "May 6th, 1989", "Saturday, 6 May 1989",
		"1989-05-06T17:33:00Z", "5/6/89 5:33 PM&5/20/89", "6/5/1989&20/5/1989",
	} {
		if got, err := firstRow(t, cells).Date("price"); got.Format(time.DateOnly) != "1989-05-06" {
			t.Errorf("%s: got %v, %v", cells, got, err)
		}
	}
	for _, cells := range []string{"5/6/89", "5/6/89&5/20/89&20/5/89", "1989-02-30", "May 1989", "soon", "13/13/89"} {
		if got, err := firstRow(t, cells).Date("price"); err == nil {
			t.Errorf("%s: got %v, want a refusal", cells, got)
		}
	}
	row := firstRow(t, "5/6/89")
	row.table.Order = DayFirst
	if got, err := row.Date("price"); got.Month() != time.June {
		t.Errorf("day first: got %v, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("title\nname;price\n\"A\"\"\";$1,5e3\nB;5/6/89\x1A")
	f.Add("\xFF\xFEn\x00")
	f.Add("name,price\nCaf\x82,(1.000)\n")
	f.Fuzz(func(t *testing.T, data string) {
		table, err := parse(data)
		if err != nil {
			if _, ok := errors.AsType[*textfile.Error](err); !ok {
				t.Fatalf("%v does not name the file", err)
			}
			return
		}
		for _, row := range table.Rows {
			if !utf8.ValidString(row.Text("name")) {
				t.Errorf("%q is not UTF-8", row.Text("name"))
			}
			if n, err := row.Whole("price", 1, 9); err == nil && (n < 1 || n > 9) {
				t.Errorf("%d is out of range", n)
			}
			signed := strings.ContainsAny(row.Text("price"), "-−(")
			if cents, err := row.Cents("price"); err == nil && cents < 0 && !signed {
				t.Errorf("%q overflows to %d", row.Text("price"), cents)
			}
			if day, err := row.Date("price"); err == nil && day.Year() < firstYear {
				t.Errorf("%q is read as %v", row.Text("price"), day)
			}
		}
	})
}

func FuzzTextComesBack(f *testing.F) {
	for _, s := range []string{"=1+1", "'=1+1", "'Tis", "-", "@A", "007", "1-2", `"Red", Jr.`, "TRUE"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		isText := utf8.ValidString(s) && !strings.ContainsAny(s, "\x00\r\x1A\uFEFF")
		if !isText || s != strings.TrimSpace(s) || len(s) >= maxCell {
			t.Skip()
		}
		if cell := Text(s); cell != "" && strings.Contains("=+-@", cell[:1]) {
			t.Errorf("%q would run as a formula", cell)
		}
		var file bytes.Buffer
		out := NewWriter(&file, "name", "price")
		out.Row(Text(s), "1")
		must.Do(t, out.Flush())
		table, err := parse(file.String())
		must.Do(t, err)
		if got := table.Rows[0].Text("name"); got != s {
			t.Errorf("%q came back as %q", s, got)
		}
	})
}

// If this fails, encoding/csv may be able to replace the scanner.
func TestScannerReadsWhatTheLibraryCannot(t *testing.T) {
	library := func(text string, lazy bool) ([][]string, error) {
		r := csv.NewReader(strings.NewReader(text))
		r.TrimLeadingSpace, r.LazyQuotes, r.FieldsPerRecord = true, lazy, -1
		return r.ReadAll()
	}
	for cell, want := range map[string]string{
		`"Hare, Jr." `: "Hare, Jr.", `5' 2"`: `5' 2"`, `"Big Red" Junior`: `"Big Red" Junior`,
	} {
		text := "name,price\n" + cell + ",1\nB,2\n"
		if rows := must.Get(parse(text)).Rows; len(rows) != 2 || rows[0].Text("name") != want {
			t.Errorf("%s: got %+v, want %q and one more row", cell, rows, want)
		}
		if _, err := library(text, false); err == nil {
			t.Errorf("%s: the library reads it", cell)
		}
		if rows, err := library(text, true); cell[0] == '"' && (err != nil || len(rows) != 2) {
			t.Errorf("%s: with LazyQuotes, the library no longer loses a row in silence: %q, %v", cell, rows, err)
		}
	}
}
