package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/must"
)

func TestTheSameRaceIsDrawnEachTime(t *testing.T) {
	var files [2][]byte
	for i := range files {
		name := filepath.Join(t.TempDir(), "race.png")
		err := run([]string{"--out", name})
		if err == nil {
			files[i], err = os.ReadFile(name)
		}
		must.Do(t, err)
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("two runs drew different pictures")
	}
	picture, err := png.Decode(bytes.NewReader(files[0]))
	must.Do(t, err)
	used := map[uint8]bool{}
	for _, index := range picture.(*image.Paletted).Pix {
		used[index] = true
	}
	if len(used) < 10 {
		t.Errorf("the picture has only %d colours", len(used))
	}
}

func TestTheScreenIsThatOfARace(t *testing.T) {
	screen, err := raceScreen(1, 3)
	must.Do(t, err)
	if text := screen.String(); !strings.Contains(text, "RACE 1") || !strings.Contains(text, "Faster") {
		t.Errorf("this is no race:\n%s", text)
	}
	if _, err := raceScreen(1, 100); err == nil || !strings.Contains(err.Error(), "is over") {
		t.Errorf("a move past the wire gives %v", err)
	}
}

func TestCellsHaveTheColoursOfTheCGA(t *testing.T) {
	var s crt.Screen
	s.Put(0, 0, crt.Brown.On(crt.LightBlue), '▀')
	picture, err := paint(&s)
	must.Do(t, err)
	for y, want := range map[int]color.RGBA{
		0: {0xaa, 0x55, 0, 0xff}, cellHeight - 1: {0x55, 0x55, 0xff, 0xff}, cellHeight: {0, 0, 0, 0xff},
	} {
		if got := picture.At(border, border+y); got != want {
			t.Errorf("pixel row %d is %v, want %v", y, got, want)
		}
	}
}
