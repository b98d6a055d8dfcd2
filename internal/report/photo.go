package report

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// A photograph is the finish of a race, and what its caption needs.
type photograph struct {
	game.Result
	meetName string
	owners   map[engine.Tag]string // their names, where those are known
	finish   art.Finish
	strips   []art.Strip
}

func photo(src Source, opt Options) (*paper.Doc, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	r, err := src.photographedRace(v, opt)
	if err != nil {
		return nil, err
	}
	owners, _, err := look(src, func(q game.Query) (map[engine.Tag]string, error) {
		names := map[engine.Tag]string{}
		for _, f := range r.Finishers {
			names[f.Horse.Owner] = q.OwnerName(f.Horse.Owner)
		}
		return names, nil
	})
	if err != nil {
		return nil, err
	}
	return newPhotograph(r, v.MeetName(r.Meet), owners).doc(), nil
}

func newPhotograph(r game.Result, meetName string, owners map[engine.Tag]string) photograph {
	finish := finishOf(r)
	return photograph{Result: r, meetName: meetName, owners: owners, finish: finish, strips: finish.Strips()}
}

func (p photograph) doc() *paper.Doc {
	d := &paper.Doc{Title: "PHOTO FINISH", Note: p.meetName}
	d.Illustrate(p.draw, p.typeOut)
	return d
}

// The heights of the pictures, which leave room on an 11-inch form for the longest caption.
const photoTitleRows, closeUpRows, fieldRows = 32, 216, 208

// orderRows is the most rows that the order of finish takes under the pictures.
const orderRows = 6

func (p photograph) draw(d *paper.Doc, pageRows int) {
	if pageRows < photoTitleRows+closeUpRows { // a form of under 5.5 inches
		p.typeOut(d)
		return
	}
	d.Masthead(p.title())
	d.Keep(p.finish.CloseUp(p.placards(), closeUpRows).Lines()...)
	for _, s := range p.strips {
		d.Gap()
		d.Keep(p.finish.Field(s, fieldRows/len(p.strips)).Lines()...)
	}
	d.Gap()
	d.Keep(p.heading()...)
	if len(p.Finishers) <= 2*orderRows {
		d.SetPitch(paper.Elite)
		d.Keep(p.order(min(len(p.Finishers), 2), d.Columns())...)
	} else {
		d.SetPitch(paper.Condensed)
		d.Keep(p.order(3, d.Columns())...)
	}
	d.SetPitch(paper.Condensed)
	d.Paragraph(p.closeUpNote() + " " + p.fieldNote())
}

// title draws the winner's name, between the words that say what the sheet is.
func (p photograph) title() *paper.Picture {
	const side = 76
	c := art.NewCanvas(paper.Fine, photoTitleRows)
	beside := func(x float64, upper, lower string) {
		c.Fill(art.Italic.Centered(art.Rect{X: x, Y: 1, W: side, H: 10}, upper), art.Black)
		c.Fill(art.Italic.Centered(art.Rect{X: x, Y: 15, W: side, H: 10}, lower), art.Black)
	}
	beside(0, "PHOTO", "FINISH")
	beside(art.Width-side, fmt.Sprint("RACE ", p.Race), p.Finishers[0].Time.String())
	name := art.Rect{X: side + 8, Y: 3, W: art.Width - 2*(side+8), H: 22}
	c.Fill(art.Slab.Centered(name, strings.ToUpper(p.Finishers[0].Horse.Name)), art.Black)
	return c.Picture()
}

// finishOf returns where the horses were. The distances are the result's, which the chart has too.
// Only the frames have lanes, so without them each horse takes the first in which there is room.
func finishOf(r game.Result) art.Finish {
	var finish art.Finish
	for _, f := range r.Finishers {
		h := art.Finisher{Number: f.Post, Silks: f.Silks, Behind: f.Behind}
		if len(r.Frames) > 0 {
			at, _ := r.Frames[len(r.Frames)-1].Horse(f.Post)
			h.Lane = at.Lane
		} else {
			h.Lane = freeLane(finish, f.Behind)
		}
		finish = append(finish, h)
	}
	return finish
}

// freeLane returns the lane nearest the rail in which a horse is clear of those ahead.
func freeLane(ahead art.Finish, behind race.Distance) int {
	lane := 0
	inTheWay := func(h art.Finisher) bool { return h.Lane == lane && behind < h.Behind+race.Length }
	for slices.ContainsFunc(ahead, inTheWay) {
		lane++
	}
	return lane
}

// photographedRace returns the race that the options name, or else the latest that was not void.
func (s Source) photographedRace(v *game.View, opt Options) (game.Result, error) {
	wasRun := func(r game.Result) bool { return !r.Void() }
	if opt.Meet == 0 && opt.Race == 0 && v.LastMeet != nil && !slices.ContainsFunc(v.Results, wasRun) {
		opt.Meet = v.LastMeet.Number
	}
	races, err := s.racesAsked(v, opt)
	if err != nil {
		return game.Result{}, err
	}
	for _, r := range slices.Backward(races) {
		if wasRun(r) {
			return r, nil
		}
	}
	void := races[0]
	return game.Result{}, fmt.Errorf("race %d of meet %d was void, so it has no photograph", void.Race, void.Meet)
}
