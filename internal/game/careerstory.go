package game

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
	"hhr/internal/text/english"
)

// How much of a career is remembered.
const (
	maxMilestones = 60
	maxStars      = 40
)

// A Milestone is one line of a career's story.
type Milestone struct {
	Meet  int           `json:"meet"`
	Kind  MilestoneKind `json:"kind"`
	Words string        `json:"words"` // a sentence with no subject: Won a first race.
}

// A MilestoneKind is a kind of milestone.
type MilestoneKind string

// The kinds of milestone. All but the last five happen at most once a career, or once a grade.
const (
	Began       MilestoneKind = "began"
	FirstWin    MilestoneKind = "win"
	Promoted    MilestoneKind = "grade"
	FirstFoal   MilestoneKind = "foal"
	HomeBredWin MilestoneKind = "homebred"
	Ended       MilestoneKind = "ended"
	RichestWin  MilestoneKind = "richest"
	ClassicRun  MilestoneKind = "classic"
	ToFarm      MilestoneKind = "farm"
	Debut       MilestoneKind = "debut"
	SoldUp      MilestoneKind = "sold"
)

// A Star is what one horse has done for a career.
type Star struct {
	No       studbook.No `json:"no"`
	Name     string      `json:"name"`
	HomeBred bool        `json:"homebred,omitzero"`
	Starts   int         `json:"starts"`
	Wins     int         `json:"wins,omitzero"`
	Purses   money.Cents `json:"purses,omitzero"`
	Richest  money.Cents `json:"richest,omitzero"` // the purse of the best race that it won
}

// note adds to the story. A long one loses the oldest of the milestones that can come again.
func (c *Career) note(meet int, kind MilestoneKind, words string) {
	minor := []MilestoneKind{RichestWin, ClassicRun, ToFarm, Debut, SoldUp}
	i := slices.IndexFunc(c.Story, func(m Milestone) bool { return slices.Contains(minor, m.Kind) })
	if len(c.Story) >= maxMilestones && i >= 0 {
		c.Story = slices.Delete(c.Story, i, i+1)
	}
	c.Story = append(c.Story, Milestone{meet, kind, words})
}

func (c *Career) has(kind MilestoneKind) bool {
	return slices.ContainsFunc(c.Story, func(m Milestone) bool { return m.Kind == kind })
}

// HomeBred reports whether a horse's owner bred it. One from an earlier career under the same tag does not count.
func (t *Time) HomeBred(h engine.Horse) bool {
	r, _ := t.Racer(h.ID)
	if t != nil && t.Career != nil && t.Career.Tag == h.Owner && r.Born <= YearOf(t.Career.Began) {
		return false
	}
	return r.Breeder != "" && r.Breeder == h.Owner
}

// IsDebut reports whether a horse is a home-bred that has yet to run.
func (t *Time) IsDebut(h engine.Horse) bool { return h.Starts == 0 && t.HomeBred(h) }

// followCareer brings the licences and the story up to date with a race that is being settled.
func (t *turn) followCareer(r Result) []Event {
	if !t.inCareer() {
		return nil
	}
	c, winner := t.time.Career.clone(), r.Finishers[0].Horse
	win := licence.Win{
		Purse: r.Conditions.Purse, HomeBred: t.time.HomeBred(winner), Classic: r.Race == t.classic(),
	}
	var changed bool
	for i, f := range r.Finishers {
		if f.Horse.Owner == c.Tag && !c.Over() {
			t.noteRun(c, r, i, win)
			changed = true
		}
	}
	was, licensed := t.time.Licence(winner.Owner)
	now := was.After(win)
	if licensed && now != was {
		c.Licences[winner.Owner], changed = now, true
	}
	own := winner.Owner == c.Tag && !c.Over()
	switch {
	case !changed:
		return nil
	case own && now.Grade > was.Grade:
		c.Grade = now.Grade
		words := fmt.Sprintf("Earned the %v licence, when %s won %s.", c.Grade, winner.Name, r.Conditions.Name)
		c.note(r.Meet, Promoted, words)
		return append(t.tellMilestone(c, GradeEarned), careerSet{c})
	case own && now.Met():
		c.note(r.Meet, Ended, fmt.Sprintf("Won the Classic with the home-bred %s.", winner.Name))
	}
	return []Event{careerSet{c}}
}

// noteRun adds the run of Finishers[i], which is the career's own horse.
func (t *turn) noteRun(c *Career, r Result, i int, win licence.Win) {
	f := r.Finishers[i]
	var richest money.Cents
	for _, s := range c.Stars {
		richest = max(richest, s.Richest)
	}
	star := t.takeStar(c, f.Horse)
	c.Starts, c.Purses = c.Starts+1, c.Purses+f.Purse
	star.Starts, star.Purses = star.Starts+1, star.Purses+f.Purse
	if i == 0 {
		c.Wins++
		star.Wins, star.Richest = star.Wins+1, max(star.Richest, win.Purse)
	}
	c.Stars = append(c.Stars[:min(len(c.Stars), maxStars-1)], star)
	slices.SortStableFunc(c.Stars, func(a, b Star) int { return cmp.Compare(b.Purses, a.Purses) })

	name := f.Horse.Name
	if t.time.IsDebut(f.Horse) {
		const format = "Gave the home-bred %s a first run, and came %s."
		c.note(r.Meet, Debut, fmt.Sprintf(format, name, english.Ordinal(i+1)))
	}
	switch {
	case win.Classic && i > 0:
		c.note(r.Meet, ClassicRun, fmt.Sprintf("Ran %s in the Classic, and came %s.", name, english.Ordinal(i+1)))
	case i > 0:
	case c.Wins == 1:
		c.note(r.Meet, FirstWin, fmt.Sprintf("Won a first race, %s, with %s.", r.Conditions.Name, name))
	case win.HomeBred && !c.has(HomeBredWin):
		c.note(r.Meet, HomeBredWin, fmt.Sprintf("Had a first home-bred winner in %s.", name))
	case win.Purse >= 2*richest || win.Classic && !win.HomeBred:
		c.note(r.Meet, RichestWin, fmt.Sprintf("Won %s, worth %v, with %s.", r.Conditions.Name, win.Purse, name))
	}
}

// takeStar takes a horse out of a career's list, or starts its tally.
// One that has been added by hand during this meet has no number yet, and goes by its name.
func (t *turn) takeStar(c *Career, h engine.Horse) Star {
	r, _ := t.time.Racer(h.ID)
	i := slices.IndexFunc(c.Stars, func(s Star) bool { return s.No == r.No && (r.No != 0 || s.Name == h.Name) })
	if i < 0 {
		return Star{No: r.No, Name: h.Name, HomeBred: t.time.HomeBred(h)}
	}
	star := c.Stars[i]
	c.Stars = slices.Delete(c.Stars, i, i+1)
	return star
}

func (t *turn) noteRetirement(r studbook.Record) []Event {
	c, ok := t.careerOf(r.Owner)
	if !ok {
		return nil
	}
	where := "stud"
	if r.Female() {
		where = "the paddocks"
	}
	c.note(t.meet.Number, ToFarm, fmt.Sprintf("Retired %s to %s.", r.Name, where))
	return []Event{careerSet{c}}
}

// noteForcedSale tells of horses that went to pay the bills of a meet.
func (t *turn) noteForcedSale(tag engine.Tag, meet int, names ...string) []Event {
	const mostNamed = 2
	c, ok := t.careerOf(tag)
	if !ok || len(names) == 0 {
		return nil
	}
	c.note(meet, SoldUp, fmt.Sprintf("Had to sell %s, to pay the bills.", english.Some(names, mostNamed)))
	return []Event{careerSet{c}}
}

func (t *turn) noteFoals(foals []studbook.Record) []Event {
	if !t.inCareer() {
		return nil
	}
	c, ok := t.careerOf(t.time.Career.Tag)
	if !ok {
		return nil
	}
	for _, foal := range foals {
		if foal.Breeder != c.Tag {
			continue
		}
		c.Foals++
		if c.Foals == 1 {
			p := t.time.Book.Pedigree(foal)
			words := fmt.Sprintf("Bred a first foal, a %s by %s out of %s.", sexWord(foal.Sex), p[2].Name, p[3].Name)
			c.note(t.meet.Number, FirstFoal, words)
		}
	}
	return []Event{careerSet{c}}
}
