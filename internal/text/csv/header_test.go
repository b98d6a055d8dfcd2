package csv

import (
	"strings"
	"testing"
)

var listLayout = Layout{
	Columns: []Column{
		{Name: "name", Aliases: []string{"horse", "winner"}, Required: true},
		{Name: "sex", Usual: true},
		{Name: "id", Aliases: []string{"horse id"}},
	},
	MaxRows: 9,
	ListOf:  "name",
}

// read returns the rows of a text as "name/sex/id", or the error.
func read(text string, ignore ...string) string {
	layout := listLayout
	layout.Ignore = ignore
	table, err := layout.Parse("T", text)
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, r := range table.Rows {
		rows = append(rows, strings.TrimRight(r.Text("name")+"/"+r.Text("sex")+"/"+r.Text("id"), "/"))
	}
	return strings.Join(rows, " + ")
}

func TestOneColumnIsEnough(t *testing.T) {
	for name, text := range map[string]string{
		"header":            "Name\nTin Tack\n\"Hare, Jr\"\n",
		"no header":         "Tin Tack\n\n# sold\n\"Hare, Jr\"",
		"padded":            "sep=;\nname;;\nTin Tack;;\nHare, Jr;;\n",
		"padded, no header": "Tin Tack,,\n,,\n\"Hare, Jr\",,\n",
		"bare comma":        "name\nTin Tack\nHare, Jr\n",
		"bare, no header":   "Tin Tack\nHare, Jr\n",
		"Markdown":          "| Horse |\n|:---|\n| Tin Tack |\n| Hare, Jr |\n",
		"underlined":        "Name\n====\nTin Tack\nHare, Jr\n",
		"alias":             "Year\tWinner\n1901\tTin Tack\n1902\tHare, Jr\n",
		"alias as a title":  "Winner\nyear;horse\n1901;Tin Tack\n1902;Hare, Jr\n",
		"name in a title":   "Name,My stable\nname,sex\nTin Tack\n\"Hare, Jr\"\n",
	} {
		if got := read(text); got != "Tin Tack + Hare, Jr" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestATableIsNeverTakenForAList(t *testing.T) {
	for _, text := range []string{
		"", "Tin Tack,G\nHare,M\n", "My stable\nTin Tack;G\n", "Tin Tack\nHare\tM\n",
		"Ours\nTin Tack, G\nHare, M\n",
		"Tin Tack,Horse,5000\nHare,Mare,300\n", "Pferd,Art\nTin Tack,Horse\nHare,Mare\n",
	} {
		if got := read(text); got != `T: no column is headed "name"; the first line needs a heading for each column` {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestAHorseMayBeCalledWinner(t *testing.T) {
	if got := read("Tin Tack\nHare\nWinner\nWet Sock\n"); got != "Tin Tack + Hare + Winner + Wet Sock" {
		t.Errorf("got %s", got)
	}
}

func TestIgnore(t *testing.T) {
	const text = "Horse ID,Name,Winner,Sex\n7,The Cup,Tin Tack,G\n"
	for ignore, want := range map[string]string{
		"id":          "The Cup/G",
		"horse_id":    "The Cup/G",
		"NAME,sex":    "Tin Tack//7",
		"name,winner": "T, line 1: the column for name cannot be ignored",
		"onwer":       `T, line 1: there is no column "onwer" to ignore`,
	} {
		if got := read(text, strings.Split(ignore, ",")...); got != want {
			t.Errorf("--ignore %s: got %s, want %s", ignore, got, want)
		}
	}
}
