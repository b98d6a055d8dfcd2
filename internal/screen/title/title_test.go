package title

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
)

// open shows the page, and then takes one key as the TRACK MENU would.
func open(t *testing.T, look crt.Look, next *crt.Key) *crttest.Session {
	return crttest.StartWith(t, look, func(c *crt.Console) (err error) {
		if err := Show(c); err != nil {
			return err
		}
		*next, err = c.Key()
		return err
	})
}

func TestTheHorseGallopsInAndStops(t *testing.T) {
	for name, look := range map[string]crt.Look{"title": {}, "title-mono": {Mono: true}, "title-ascii": {ASCII: true}} {
		s := open(t, look, new(crt.Key))
		s.Want("RACE NIGHT", "PLAY ALONE", "TRACK MENU", "F9 Sound")
		s.Advance(time.Duration(gallop.Last-1) * gallop.PageTime)
		running := *s.Screen()
		s.Advance(gallop.PageTime)
		if *s.Screen() == running {
			t.Errorf("%s: the last frame is like the one before", name)
		}
		s.Golden(name)
		s.Advance(time.Minute + gallop.PageTime)
		s.Golden(name)
	}
}

func TestWhatTheMenuGets(t *testing.T) {
	for _, tt := range []struct {
		keys []crt.Key
		want crt.Key
	}{
		{[]crt.Key{'c'}, 'c'},
		{[]crt.Key{crt.F2}, crt.F2},
		{[]crt.Key{crt.Enter}, crt.Enter},
		{[]crt.Key{crt.Down}, crt.Down},
		{[]crt.Key{crt.Esc}, crt.Esc},
		{[]crt.Key{crt.F1, crt.Esc, 'n'}, 'n'},
		{[]crt.Key{crt.Paste, crt.WheelDown, crt.Click, 'n'}, 'n'},
		{[]crt.Key{crt.Right, crt.Enter}, '*'},
		{[]crt.Key{crt.Right, crt.Right, crt.Enter}, 'F'},
		{[]crt.Key{crt.Left, crt.Enter}, crt.Space},
		{[]crt.Key{crt.Left, crt.Right, crt.Enter}, '*'},
		{[]crt.Key{crt.Right, 'u'}, 'u'},
	} {
		var got crt.Key
		s := open(t, crt.Look{}, &got)
		s.Press(tt.keys...) // with the clock stopped, so the horse is still running
		must.Do(t, s.Result())
		if got != tt.want {
			t.Errorf("after %v it gets %v, not %v", tt.keys, got, tt.want)
		}
	}
}

func TestTheTuneStopsOnLeaving(t *testing.T) {
	s := open(t, crt.Look{}, new(crt.Key))
	s.Press(crt.Right, crt.F1, crt.Esc)
	if crttest.Played(s, sound.Title) != 1 || s.LastTune() != string(sound.Title) {
		t.Errorf("the page has played %q", s.Tunes())
	}
	s.Press(crt.Space)
	if tune := s.LastTune(); tune != "" {
		t.Errorf("%s plays on", tune)
	}
}

func TestEachChoiceTakesAClick(t *testing.T) {
	for _, ch := range choices {
		var got crt.Key
		s := open(t, crt.Look{}, &got)
		s.ClickOn(ch.label)
		must.Do(t, s.Result())
		if got != ch.key {
			t.Errorf("a click on %s gives %v", ch.label, got)
		}
	}
}

func TestEveryPictureIsARectangleInKnownPaints(t *testing.T) {
	const black = "eo" // the eye, and the shade in the grandstand
	for _, p := range append([]poster.Picture{course, horse}, stride...) {
		for _, row := range p {
			if len(row) != p.Width() {
				t.Errorf("%s is not %d wide", row, p.Width())
			}
			for _, pixel := range row {
				if _, ok := palette[byte(pixel)]; !ok && !strings.ContainsRune("."+black, pixel) {
					t.Errorf("%s: %c has no paint", row, pixel)
				}
			}
		}
	}
}

func TestATrackIsNewUntilSomethingHappens(t *testing.T) {
	if k := meettest.New(t); !IsDue(k.Query(game.Marshall)) {
		t.Error("a track that was just built is not new")
	}
	for _, command := range []game.Command{
		game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}},
		game.CloseEntries{Random: true},
		game.CloseMeet{},
	} {
		k := meettest.New(t)
		k.Must(command)
		if IsDue(k.Query(game.Marshall)) {
			t.Errorf("a track is still new after %T", command)
		}
	}
}
