package almanac

import (
	"strings"

	"hhr/crt"
	"hhr/internal/office"
	"hhr/internal/report/news"
	"hhr/internal/screen/session"
	"hhr/internal/text/paper"
)

var masthead = [...]string{
	"▀█▀ █ █ █▀▀   █▀▄ ▄▀▄ █ █   █▀▄ █ █▀▄ █▀▄",
	" █  █▀█ █▀    █▀▄ █▀█ █ █   █▀▄ █ █▀▄ █ █",
	" ▀  ▀ ▀ ▀▀▀   ▀ ▀ ▀ ▀ ▀ ▀▀▀ ▀▀  ▀ ▀ ▀ ▀▀ ",
}

// openNews is the paper, masthead and all.
func openNews(s *session.Session) *page {
	var lines []paper.Line
	centre := func(style paper.Style, text string) {
		lines = append(lines, paper.Styled(style, paper.Center(text, news.Width)))
	}
	centre(0, "")
	if s.C.Look().ASCII {
		centre(paper.Bold, strings.Join(strings.Split(news.Masthead, ""), " "))
	} else {
		for _, row := range masthead {
			centre(0, row)
		}
	}
	if facts := office.Ask(s.Office, news.Gather); facts.Meet == nil {
		centre(paper.Underline, "The first edition comes out when meet 1 closes.")
	} else {
		centre(paper.Underline, facts.Dateline())
		centre(0, "")
		lines = append(lines, facts.Page()...)
	}
	return scrolling(lines, func(shown []paper.Line) { drawNews(s.C, shown) })
}

func drawNews(c *crt.Console, lines []paper.Line) {
	mono := c.Look().Mono
	c.Fill(body, newsprint(0, mono), ' ')
	for i, line := range lines {
		x := 1
		for _, span := range line.Spans {
			x = c.Print(x, body.Y+i, newsprint(span.Style, mono), span.String())
		}
	}
}

// newsprint is dark on light. Without colour that would leave nothing for the headlines to stand out by.
func newsprint(style paper.Style, mono bool) crt.Attr {
	switch {
	case mono && style == 0:
		return crt.LightGray
	case mono || style == 0:
		return crt.Black.On(crt.LightGray)
	case style&paper.Wide != 0:
		return crt.White.On(crt.Red)
	case style&paper.Bold != 0:
		return crt.Red.On(crt.LightGray)
	}
	return crt.White.On(crt.Blue)
}
