package screen

import (
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/clubhouse/stewards"
)

// The track is two screens long. These are its columns and rows.
const (
	trackLength = 2 * crt.Width
	startLine   = horseLength + 1
	finishLine  = trackLength - 8
	firstLane   = 5

	glides = 12 // pictures to a move
)

// noses are the columns just in front of the horses.
type noses [stewards.Stables]int

// film turns a race's frames into pictures. Gaps are drawn far larger than life,
// so that only horses the judge cannot split share a column at the post.
func film(frames []race.Frame) []noses {
	const fine = 1000 // parts of a column
	at := func(f race.Frame, horse int) int {
		h, _ := f.Horse(horse + 1)
		return fine*startLine + fine*(finishLine+1-startLine)*f.Move/f.Moves - fine*int(h.Behind)/int(stewards.TooClose+1)
	}
	var last noses
	var pictures []noses
	for i := range (len(frames)-1)*glides + 1 {
		from, to := frames[i/glides], frames[min(i/glides+1, len(frames)-1)]
		for horse := range last {
			x := at(from, horse) + (at(to, horse)-at(from, horse))*(i%glides)/glides
			last[horse] = max(last[horse], startLine, (x+fine-1)/fine)
		}
		pictures = append(pictures, last)
	}
	return pictures
}

// call is the commentary on a frame.
func (p *party) call(frames []race.Frame, move int) string {
	f := frames[move]
	name := func(place int) string { return strings.ToUpper(p.game.Card[f.Horses[place].Post-1].Name) }
	near := f.Horses[1].Behind <= stewards.TooClose
	switch {
	case move == 0:
		return "They're off!"
	case move == f.Moves && near:
		return "They cross the line together! It's too close to call!"
	case move == f.Moves:
		return name(0) + " wins it!"
	case move > 1 && f.Horses[0].Post != frames[move-1].Horses[0].Post:
		return name(0) + " takes it up from " + name(1) + "!"
	case near:
		return name(0) + " and " + name(1) + ", neck and neck!"
	case move >= f.Moves-2:
		return "Inside the last furlong, and " + name(0) + " is hanging on from " + name(1) + "!"
	case f.Horses[1].Behind > 2*race.Length:
		return name(0) + " is well clear. Can anything catch it?"
	}
	return name(0) + " leads, from " + name(1) + " and " + name(2) + "."
}

// runRace settles and saves the race, and only then shows it.
func (p *party) runRace() error {
	frames, err := p.game.Run()
	if err == nil {
		err = p.save()
	}
	if err == nil && p.visit.Pace > 0 {
		err = p.watch(frames)
	}
	return err
}

func (p *party) watch(frames []race.Frame) error {
	pictures, step := film(frames), p.visit.Pace/glides
	hold := func(d time.Duration) (skip bool, err error) {
		key, err := p.Pause(d)
		if key == crt.Space || key == crt.Click {
			step = p.visit.Pace / glides / 4
		}
		return key == crt.Esc || err != nil, err
	}
	p.drawRace(pictures[0], 0, "They're under starter's orders...")
	if skip, err := hold(2 * p.visit.Pace); skip {
		return err
	}
	p.Bell()
	for i, picture := range pictures {
		p.drawRace(picture, i/2, p.call(frames, i/glides))
		if skip, err := hold(step); skip {
			return err
		}
	}
	if skip, err := hold(2 * glides * step); skip {
		return err
	}
	for _, shade := range "░▒▓█" {
		p.fade(shade)
		if skip, err := hold(step); skip {
			return err
		}
	}
	p.Drain() // cheering on the keyboard must not dismiss the result
	return nil
}

// fade veils the grass in black.
func (p *party) fade(shade rune) {
	if p.Look().Mono || p.Look().ASCII {
		shade = ' '
	}
	p.Fill(crt.Rows(2, 21), crt.Black.On(crt.Green), shade)
}

func (p *party) drawRace(picture noses, stride int, call string) {
	lead := 0
	for _, x := range picture {
		lead = max(lead, x)
	}
	left := min(max(lead-crt.Width*3/4, 0), trackLength-crt.Width)
	p.page("THE RACE", p.raceNote(), raceHelp)
	p.drawCourse(left, stride)
	for horse, nose := range picture {
		x, y := nose-horseLength-left, firstLane+2*horse
		p.drawHorse(x, y, horse, (stride+horse)*min(stride, 1))

		// The name runs behind the horse once there is room for it.
		for row, label := range []string{p.game.Card[horse].Name, p.backers(horse)} {
			a := p.ink([]crt.Attr{crt.White, crt.Yellow}[row])
			if x > stewards.HorseWidth+2 {
				p.Right(x-1, y+row, a, label)
			} else {
				p.Print(max(x+horseLength+2, 1), y+row, a, label)
			}
		}
		if x+saddle < 0 {
			p.Printf(0, y, p.silks(horse), "◄%d", horse+1)
		}
	}
	p.Line(22, crt.Yellow.On(crt.Blue), "")
	p.Center(22, crt.Yellow.On(crt.Blue), call)
	p.foot("Space Faster", "F1 Help", "Esc Skip to the result")
}

func (p *party) backers(horse int) string {
	var names []string
	for _, player := range p.game.Players {
		if player.Stake > 0 && player.Horse == horse {
			names = append(names, player.Name)
		}
	}
	if len(names) > 2 {
		return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	return strings.Join(names, ", ")
}

// drawCourse draws the screenful of track that begins at column left.
func (p *party) drawCourse(left, stride int) {
	const top, bottom = firstLane - 1, firstLane + 2*stewards.Stables
	for x := range crt.Width {
		at := left + x
		for y := 2; y < top; y++ {
			// The crowd thickens towards the post, and jumps about.
			seat := (at*at*7 + at*y*13 + y) % 23
			glyph := ' '
			if seat < 8+at/10 {
				glyph = []rune("☺☻")[(seat+stride/2*(at/100))%2]
			}
			p.Put(x, y, crt.LightBlue+crt.Attr(seat%7), glyph)
		}
		rail := '═'
		if at%8 == 0 {
			rail = '╤'
		}
		p.Put(x, top, p.ink(crt.White), rail)
		p.Put(x, bottom, p.ink(crt.White), rail)
		for y := firstLane; y < bottom; y++ {
			switch {
			case at == startLine:
				p.Put(x, y, p.ink(crt.White), '│')
			case at == finishLine || at == finishLine+1:
				p.Put(x, y, crt.White, []rune("▀▄")[at%2])
			case (y-firstLane)%2 == 1 && at%6 == y/2%2*3:
				p.Put(x, y, p.ink(crt.LightGreen), '.')
			}
		}
	}
	const furlongs = 6
	for toGo := 1; toGo < furlongs; toGo++ {
		p.Printf(finishLine-toGo*(finishLine-startLine)/furlongs-left-1, top, crt.White.On(crt.Red), " %df ", toGo)
	}
	p.Print(startLine-left-3, top, crt.Black.On(crt.White), " START ")
	p.Print(finishLine-left-3, top, crt.Black.On(crt.Yellow), " FINISH ")
}
