package crt

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"
)

const piece = 100 // bytes, once a second

// A slowTerminal fails its test if it is sent more than a piece a second.
type slowTerminal struct {
	*vt.Emulator
	t    *testing.T
	free time.Time
}

func (s *slowTerminal) Write(p []byte) (int, error) {
	if len(p) > piece || time.Now().Before(s.free) {
		s.t.Errorf("%d bytes came %v early", len(p), time.Until(s.free))
	}
	s.free = time.Now().Add(time.Second)
	return s.Emulator.Write(p)
}

func openRationed(t *testing.T, o StreamOptions) (*Console, *slowTerminal, io.Writer) {
	term := &slowTerminal{Emulator: vt.NewEmulator(o.Cols, o.Rows), t: t}
	c, s, keys := open(t, term, o)
	s.SetRation(&Ration{Next: func() (int, time.Time) { return piece, term.free }})
	return c, term, keys
}

func pause(t *testing.T, c *Console, d time.Duration) {
	t.Helper()
	if _, err := c.Pause(d); err != nil {
		t.Fatal(err)
	}
}

// paintErased gives erased cells the black background that most terminals would, and the emulator does not.
func paintErased(term *vt.Emulator, o StreamOptions) {
	sample := vt.NewEmulator(1, 1)
	e := encoder{depth: depthOf(o.Term), pen: sgr{style: styleUnknown}}
	_, _ = sample.Write(append(e.setPen(nil, sgrs[e.depth][LightGray]), ' ')) // it cannot fail
	for i := range o.Cols * o.Rows {
		cell := *term.CellAt(i%o.Cols, i/o.Cols)
		if cell.Style.Bg == nil {
			cell.Style.Bg = sample.CellAt(0, 0).Style.Bg
			term.SetCell(i%o.Cols, i/o.Cols, &cell)
		}
	}
}

func TestPiecesAddUp(t *testing.T) {
	for _, o := range []StreamOptions{
		{Term: "xterm-256color", Cols: 80, Rows: 24}, {Term: "rxvt", Cols: 100, Rows: 31},
		{Term: "vt100", Cols: 80, Rows: 25},
	} {
		synctest.Test(t, func(t *testing.T) {
			c, term, _ := openRationed(t, o)
			chance := rand.New(rand.NewPCG(1, 2))
			for i := range 60 {
				if i == 30 {
					c.Clear(LightGray)
				}
				c.Line(chance.IntN(Height), LightGray, "")
				scribble(c, chance)
				pause(t, c, 5*time.Second)
			}
			c.Print(0, 23, White, "so that the strip is not raised")
			pause(t, c, time.Hour)
			paintErased(term.Emulator, o)
			compareWithWhole(t, c, term.Emulator, o)
		})
	}
}

func TestWhatMattersMostIsSentFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, term, keys := openRationed(t, StreamOptions{Term: "xterm", Cols: 80, Rows: 25})
		showsNext := func(y int, text string) {
			t.Helper()
			c.Line(y, LightGray, text)
			pause(t, c, time.Second+time.Millisecond)
			if shown := term.String(); !strings.Contains(shown, text) || strings.Count(shown, "x") > 6*Width {
				t.Errorf("waiting for %q, the terminal shows\n%s", text, shown)
			}
		}
		c.Fill(Rows(0, 15), LightGray, 'x')
		showsNext(22, "A prompt")
		showsNext(18, "59")
		go func() { _, _ = io.WriteString(keys, "k") }() // the pause below would fail to end
		pause(t, c, time.Hour)
		showsNext(16, "What the key asked for")
	})
}
