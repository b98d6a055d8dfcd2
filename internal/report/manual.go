package report

import (
	"strings"

	"hhr"
	"hhr/internal/text/paper"
)

// manual lays out README.HRI. A paragraph of one line in capitals is a heading,
// and stays with the paragraph after it.
func manual(Source, Options) (*paper.Doc, error) {
	d := &paper.Doc{Title: "THE MANUAL"}
	var held []paper.Line
	text := strings.NewReplacer("\r", "", "\f", "").Replace(hhr.Manual)
	for para := range strings.SplitSeq(text, "\n\n") {
		para = strings.Trim(para, "\n")
		if para == "" {
			continue
		}
		if !strings.Contains(para, "\n") && para == strings.ToUpper(para) {
			held = append(held, paper.Styled(paper.Bold, para), paper.Line{})
			continue
		}
		for line := range strings.SplitSeq(para, "\n") {
			held = append(held, paper.Plain(line))
		}
		d.Keep(held...)
		d.Gap()
		held = nil
	}
	d.Keep(held...)
	return d, nil
}
