package screen

import (
	_ "embed" // for the pictures
	"time"

	"hhr/crt"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
)

var credits = []struct{ role, name string }{
	{"Starring", "THE HORSES"},
	{"Going by", "THE BRITISH WEATHER"},
	{"Music by", "ONE SMALL LOUDSPEAKER"},
	{"Paid for by", "YOU"},
}

var (
	//go:embed pictures/stretched.txt
	stretched string
	//go:embed pictures/gathered.txt
	gathered string

	strides = [...]poster.Picture{poster.Parse(stretched), poster.Parse(gathered)}
)

var horsePalette = poster.Palette{
	'H': {Color: crt.Brown},                  // coat
	'm': {Color: crt.DarkGray},               // mane and tail
	'b': {Color: crt.White},                  // blaze and socks
	'Y': {Color: crt.Yellow},                 // cap
	'R': {Color: crt.LightBlue},              // silks
	'f': {Color: crt.LightRed},               // face and hands
	'W': {Color: crt.White},                  // breeches
	'k': {Color: crt.DarkGray, Hollow: true}, // boot
}

// The horse gallops in from the left, and is at the post in the last frame.
var gallop = poster.Flipbook{Last: 24, PageTime: time.Second / 8}

const (
	strideLength = 2 // in columns
	postColumn   = 56
	turfRow      = 21
)

// showCredits shows the opening credits until a key or a click. The key is kept
// for the title page, so that a player who knows the way need not stop here.
func (s *session) showCredits() error {
	if s.env.Pace == 0 {
		return nil
	}
	s.Help(title, help("rules"))
	sound.Play(s.Console, sound.PunterTheme)
	defer sound.Stop(s.Console)
	key, err := s.rollCredits()
	if key != crt.Click {
		s.Unread(crt.Event{Key: key})
	}
	return err
}

// rollCredits returns the key that ends the credits.
func (s *session) rollCredits() (crt.Key, error) {
	began := s.Now()
	for {
		frame, next := gallop.Page(began, s.Now())
		if s.env.Quality().Interval > 0 { // the line is too slow for the gallop
			frame, next = gallop.Last, time.Time{}
		}
		s.drawCredits(frame)
		ev, err := s.WaitUntil(next)
		if err != nil || ev.Key.Pressed() {
			return ev.Key, err
		}
	}
}

func (s *session) drawCredits(frame int) {
	s.Clear(crt.White)
	s.Center(0, crt.LightGreen, "T U R F A X   p r e s e n t s")
	poster.Write(s.Console, crt.Rows(2, 5), crt.Yellow, title)
	s.Center(8, crt.LightGray, "A season against the bookmaker")
	shown := len(credits) * frame / gallop.Last
	for i, credit := range credits[:shown] {
		s.Right(crt.Width/2-1, 10+i, crt.LightCyan, credit.role)
		s.Print(crt.Width/2+1, 10+i, crt.White, credit.name)
	}
	s.drawGallop(frame)
	s.Center(22, crt.Yellow, "Click the mouse, or press Space")
	enter := "Enter New game"
	if s.game != nil {
		enter = "Enter Carry on"
	}
	s.showKeys("Space Title page", enter, "F1 How to play", "Esc Leave")
}

func (s *session) drawGallop(frame int) {
	horse := strides[frame%len(strides)]
	top := turfRow - horse.Rows()
	s.Fill(crt.Rows(turfRow, 1), crt.Green, '▀')
	s.Fill(crt.Area(postColumn, top, 1, horse.Rows()), crt.White, '│')
	s.Print(postColumn-1, top, crt.LightRed, "(O)")
	nose := postColumn - (gallop.Last-frame)*strideLength
	horse.Draw(s.Console, nose-horse.Width(), top, horsePalette)
}
