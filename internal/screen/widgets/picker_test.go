package widgets_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/screen/widgets"
)

func listOf(names ...string) *crt.List {
	row := func(name string) crt.Row { return crt.Row{Text: name} }
	return &crt.List{Area: crt.Rows(1, 2), Fetch: widgets.Rows(func() []string { return names }, row)}
}

func TestPickHandsOverKeysAsTyped(t *testing.T) {
	var got []string
	list := listOf("Omaha", "Citation", "Affirmed")
	s := crttest.Start(t, func(c *crt.Console) error {
		draw := func() { c.Line(0, crt.White, fmt.Sprint(len(got), " so far")) }
		return widgets.Pick(c, list, draw, func(key crt.Key) error {
			got = append(got, fmt.Sprint(key, " on ", list.At))
			return crt.ErrEsc
		})
	})
	s.Press('a', crt.End, crt.Enter)
	s.Want("2 so far", "Citation", "►Affirmed")
	s.Press(crt.Esc)
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) {
		t.Errorf("Esc gave %v", err)
	}
	if want := []string{"a on 0", "Enter on 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestActionEndsAPicker(t *testing.T) {
	broken := errors.New("broken")
	for returned, want := range map[error]error{widgets.ErrDone: nil, broken: broken} {
		s := crttest.Start(t, func(c *crt.Console) error {
			return widgets.Pick(c, listOf("Omaha"), func() {}, func(crt.Key) error { return returned })
		})
		s.Press(crt.Enter)
		if err := s.Result(); !errors.Is(err, want) {
			t.Errorf("after %v: got %v, want %v", returned, err, want)
		}
	}
}

func TestNewsKeepsTheListBehindAQuestion(t *testing.T) {
	title := "before"
	s := crttest.Start(t, func(c *crt.Console) error {
		draw := func() {
			c.Clear(crt.LightGray)
			c.Title(title, "")
		}
		return widgets.Pick(c, listOf("Omaha"), draw, func(crt.Key) error {
			_, err := c.Ask(crt.Prompt{Y: 10, Label: "Price?"})
			return err
		})
	})
	s.Press(crt.Enter)
	title = "after"
	s.Press(crt.News)
	s.Want("after", "Omaha", "Price?")
}

func TestPickMenuRedrawsAfterEachChoice(t *testing.T) {
	sound := false
	s := crttest.Start(t, func(c *crt.Console) error {
		menu := &crt.Menu{Width: 30}
		draw := func() {
			menu.Items = []crt.Item{{Key: 'S', Label: fmt.Sprint("Sound ", sound)}, {Key: 'Q', Label: "Quit"}}
		}
		return widgets.PickMenu(c, menu, draw, func(key crt.Key) error {
			if key == 'Q' {
				return widgets.ErrDone
			}
			sound = !sound
			return nil
		})
	})
	s.Want("Sound false")
	s.Press('s')
	s.Want("Sound true")
	s.Press('q')
	must.Do(t, s.Result())
}

func TestPopup(t *testing.T) {
	for key, wantErr := range map[crt.Key]error{'B': nil, crt.Esc: crt.ErrEsc} {
		var got crt.Key
		s := crttest.Start(t, func(c *crt.Console) (err error) {
			got, err = widgets.Popup(c, "MORE", []crt.Item{{Key: 'B', Label: "Bet", Note: "At the window."}})
			return err
		})
		s.Want("MORE", "B  Bet", "At the window.")
		s.Press(key)
		if err := s.Result(); got != key || !errors.Is(err, wantErr) {
			t.Errorf("%v: got %v and the error %v", key, got, err)
		}
		s.WantNot("MORE")
	}
}

func TestNumbered(t *testing.T) {
	tests := []struct {
		name   string
		events []crt.Event
		key    crt.Key
		at     int
	}{
		{"digit", []crt.Event{{Key: '2'}}, crt.Enter, 1},
		{"click", []crt.Event{{Key: crt.Click, Y: 7}}, crt.Enter, 2},
		{"up goes round", []crt.Event{{Key: crt.Up}, {Key: crt.Enter}}, crt.Enter, 2},
		{"another key", []crt.Event{{Key: crt.Down}, {Key: 'n'}}, 'N', 1},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var key crt.Key
			rows := widgets.Numbered{Rows: 3, Also: []crt.Key{'N'}}
			rows.Place = func(row int) crt.Rect { return crt.Rows(5+row, 1) }
			s := crttest.Start(t, func(c *crt.Console) (err error) {
				rows.Draw = func(at int) { c.Line(0, crt.White, fmt.Sprint("At ", at)) }
				rows.Wrong = func(message string) { c.Line(1, crt.White, message) }
				key, err = rows.Pick(c)
				return err
			})
			s.Press('4')
			s.Want("Press a number from 1 to 3.")
			for _, ev := range test.events {
				s.Send(ev)
			}
			must.Do(t, s.Result())
			s.Want(fmt.Sprint("At ", test.at))
			if key != test.key {
				t.Errorf("got %v, want %v", key, test.key)
			}
		})
	}
}
