package report

import (
	"slices"

	"hhr/internal/game"
	"hhr/internal/text/paper"
)

// A careerPage is as much of a story as is to be printed.
type careerPage struct {
	story
	masthead    bool
	milestones  []game.Milestone
	horses      int
	chartHeight int
}

// The lines that the top of the page takes, with the blank one below it.
const (
	mastheadLines = 11
	titleLines    = 2
)

func wholePage(s story) careerPage {
	const horses, chartHeight = 8, 9
	return careerPage{s, true, slices.Clone(s.Story), min(len(s.Stars), horses), chartHeight}
}

// parts returns the blocks of the page, which have a blank line between them.
func (p careerPage) parts() [][]paper.Line {
	parts := [][]paper.Line{p.opening()}
	if len(p.milestones) > 0 {
		parts = append(parts, datedList(p.milestones, len(p.Story)-len(p.milestones)))
	}
	if p.horses > 0 {
		parts = append(parts, bestHorses(p.Stars[:p.horses]))
	}
	return append(parts, p.worthBySeason(p.chartHeight))
}

func (p careerPage) length() int {
	n := titleLines
	if p.masthead {
		n = mastheadLines
	}
	for _, part := range p.parts() {
		n += len(part) + 1
	}
	return n - 1
}

// within cuts the page down to so many lines. What matters least goes first.
func (p careerPage) within(lines int) careerPage {
	const fewHorses, lowChart = 5, 7
	for p.length() > lines {
		minor := p.leastMilestone()
		switch {
		case p.horses > fewHorses:
			p.horses--
		case p.chartHeight > lowChart:
			p.chartHeight = lowChart
		case minor >= 0:
			p.milestones = slices.Delete(p.milestones, minor, minor+1)
		case p.chartHeight > 0:
			p.chartHeight = 0
		case p.masthead:
			p.masthead = false
		case p.horses > 0:
			p.horses--
		case len(p.milestones) > 0:
			p.milestones = p.milestones[1:]
		default:
			return p
		}
	}
	return p
}

// leastMilestone returns the place of the oldest milestone of the least kind that can come again, or -1.
func (p careerPage) leastMilestone() int {
	for _, kind := range []game.MilestoneKind{game.ToFarm, game.Debut, game.SoldUp, game.ClassicRun, game.RichestWin} {
		i := slices.IndexFunc(p.milestones, func(m game.Milestone) bool { return m.Kind == kind })
		if i >= 0 {
			return i
		}
	}
	return -1
}
