package screen

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// The track is two screens long. These are its columns and rows.
const (
	trackLength = 2 * crt.Width
	startLine   = horseLength + 1
	finishLine  = trackLength - 8
	firstLane   = 5

	leaderColumn = crt.Width * 3 / 4 // on the screen, while the track scrolls
)

// runRace settles and saves the race, and only then shows it.
func (s *session) runRace() error {
	frames, err := s.game.Run()
	if err != nil {
		return err
	}
	if err := s.save(); err != nil || s.env.Pace == 0 {
		return err
	}
	err = s.watch(frames)
	if err != nil {
		sound.Stop(s.Console)
	}
	return crt.SkipEsc(err)
}

// watch shows a race. Esc gives crt.ErrEsc.
func (s *session) watch(frames []race.Frame) error {
	pictures, step := animate(frames), s.env.Pace/picturesAMove
	hold := func(d time.Duration) error {
		key, err := widgets.EscAsError(s.Pause(d))
		if key == crt.Space || key == crt.Click {
			step = s.env.Pace / picturesAMove / 4
		}
		return err
	}
	s.drawRace(pictures[0], 0, "They're under starter's orders...")
	sound.Play(s.Console, sound.FirstCall)
	if err := hold(3 * s.env.Pace); err != nil { // the bugle's first phrase
		return err
	}
	for i, picture := range pictures {
		s.drawRace(picture, i/2, call(s.game, frames, i/picturesAMove))
		if i%picturesAMove == 0 {
			s.soundMove(frames[i/picturesAMove], picturesAMove*step)
		}
		if err := hold(step); err != nil {
			return err
		}
	}
	if err := hold(2 * picturesAMove * step); err != nil {
		return err
	}
	for _, shade := range "░▒▓█" {
		s.fade(shade)
		if err := hold(step); err != nil {
			return err
		}
	}
	s.Drain() // cheering on the keyboard must not dismiss the result
	return nil
}

// soundMove plays what is heard from a frame until the next, which is d later.
func (s *session) soundMove(f race.Frame, d time.Duration) {
	switch {
	case f.Move == 0:
		sound.Play(s.Console, sound.Gate)
	case f.Move < f.Moves:
		sound.Hoofbeats(s.Console, d, float64(f.Move)/float64(f.Moves-1))
	case len(s.game.Verdict.Photo) > 0:
		sound.Play(s.Console, sound.Shutter)
	default:
		sound.Play(s.Console, sound.Fanfare)
	}
}

// fade darkens the grass by one shade.
func (s *session) fade(shade rune) {
	if s.Look().Mono || s.Look().ASCII {
		shade = ' '
	}
	s.Fill(crt.Rows(2, 21), crt.Black.On(crt.Green), shade)
}

func (s *session) drawRace(noses picture, stride int, words string) {
	left := min(max(slices.Max(noses[:])-leaderColumn, 0), trackLength-crt.Width)
	s.page("THE RACE", s.raceNote(), help("race"))
	s.drawCourse(left, stride)
	for horse, nose := range noses {
		x, y := nose-horseLength-left, firstLane+2*horse
		s.drawHorse(x, y, horse, (stride+horse)*min(stride, 1))

		// The name runs behind the horse once there is room for it.
		for row, label := range []string{s.game.Card[horse].Name, s.backers(horse)} {
			a := s.onGrass([]crt.Attr{crt.White, crt.Yellow}[row])
			if x > stewards.HorseWidth+2 {
				s.Right(x-1, y+row, a, label)
			} else {
				s.Print(x+horseLength+2, y+row, a, label)
			}
		}
	}
	s.Line(22, crt.Yellow.On(crt.Blue), "")
	s.Center(22, crt.Yellow.On(crt.Blue), words)
	s.showKeys("Space Faster", "F1 Help", "Esc Skip to the result")
}

func (s *session) backers(horse int) string {
	var names []string
	for _, player := range s.game.Players {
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
func (s *session) drawCourse(left, stride int) {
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
			s.Put(x, y, crt.LightBlue+crt.Attr(seat%7), glyph)
		}
		rail := '═'
		if at%8 == 0 {
			rail = '╤'
		}
		s.Put(x, top, s.onGrass(crt.White), rail)
		s.Put(x, bottom, s.onGrass(crt.White), rail)
		for y := firstLane; y < bottom; y++ {
			switch {
			case at == startLine:
				s.Put(x, y, s.onGrass(crt.White), '│')
			case at == finishLine || at == finishLine+1:
				s.Put(x, y, crt.White, []rune("▀▄")[at%2])
			case (y-firstLane)%2 == 1 && at%6 == y/2%2*3:
				s.Put(x, y, s.onGrass(crt.LightGreen), '.')
			}
		}
	}
	const furlongs = 6
	for toGo := 1; toGo < furlongs; toGo++ {
		s.Printf(finishLine-toGo*(finishLine-startLine)/furlongs-left-1, top, crt.White.On(crt.Red), " %df ", toGo)
	}
	s.Print(startLine-left-3, top, crt.Black.On(crt.White), " START ")
	s.Print(finishLine-left-3, top, crt.Black.On(crt.Yellow), " FINISH ")
}
