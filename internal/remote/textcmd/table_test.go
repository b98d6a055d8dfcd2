package textcmd

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine/money"
	"hhr/internal/text/paper"
)

func sampleTable() table {
	t := table{columns: []column{
		postColumn, horseColumn,
		{key: "odds", text: paper.Figures("ODDS", 5)},
		{key: "pool", text: paper.Figures("POOL", 10), spare: 2},
		{key: "owner", text: paper.Column{Head: "OWNER", Width: 5}, spare: 1, folds: true},
		{key: "out"},
	}}
	t.add(number(1), text("Señor Blue Plate Special"), toOne(250),
		dollars(1234*money.Dollar), text("007"), truth(false, ""))
	t.add(number(12), text(`=1+1, "x"`))
	return t
}

func TestATableGivesWayToTheWidth(t *testing.T) {
	for width, want := range map[int][]string{
		79: {
			"PP HORSE                     ODDS       POOL OWNER",
			" 1 Señor Blue Plate Special   5-2     $1,234 007",
			`12 =1+1, "x"`,
		},
		45: {
			"PP HORSE                    ODDS   POOL OWNER",
			" 1 Señor Blue Plate Special  5-2 $1,234 007",
			`12 =1+1, "x"`,
		},
		39: {"PP HORSE                    ODDS OWNER", " 1 Señor Blue Plate Special  5-2 007", `12 =1+1, "x"`},
		29: {"PP HORSE                 ODDS", " 1 Señor Blue Plate Spec  5-2", "   owner 007", `12 =1+1, "x"`},
		10: {"PP HORSE        ODDS", " 1 Señor Blue P  5-2", "   owner 007", `12 =1+1, "x"`},
	} {
		if diff := cmp.Diff(want, sampleTable().lines(width)); diff != "" {
			t.Errorf("in %d columns: %s", width, diff)
		}
	}
}

func TestATableForAProgram(t *testing.T) {
	const (
		header = "post,name,odds,pool,owner,out\n"
		rows   = "1,Señor Blue Plate Special,2.50,1234.00,'007,false\n" + `12,"'=1+1, ""x""",,,,` + "\n"
		array  = `[
{"post":1,"name":"Señor Blue Plate Special","odds":2.50,"pool":1234.00,"owner":"007","out":false},
{"post":12,"name":"=1+1, \"x\"","odds":null,"pool":null,"owner":null,"out":null}
]
`
	)
	full := sampleTable()
	empty := table{columns: full.columns}
	for _, tt := range []struct {
		table  table
		format format
		want   string
	}{{full, asCSV, header + rows}, {full, asJSON, array}, {empty, asCSV, header}, {empty, asJSON, "[]\n"}} {
		c := Call{ASCII: true, Width: 30, answer: answer{format: tt.format}}
		c.printf("Prose.")
		c.list(tt.table)
		if diff := cmp.Diff(tt.want, string(c.answer.unsent)); diff != "" {
			t.Error(diff)
		}
	}
}
