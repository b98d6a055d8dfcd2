package scenery

import (
	"slices"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/game/studbook"
)

func TestPictures(t *testing.T) {
	foal := studbook.Record{No: 1, Dam: 2, Stage: studbook.Young}
	herd := slices.Repeat([]studbook.Record{{No: 3}, foal}, 10)
	for name, draw := range map[string]func(*crt.Console){
		"farms": func(c *crt.Console) {
			Farm(c, 5, nil)
			Farm(c, 12, herd[:2])
			Farm(c, 19, herd)
		},
		"newborn": func(c *crt.Console) { Foaling(c, 11, foal, false) },
		"foal":    func(c *crt.Console) { Foaling(c, 11, foal, true) },
		"ring":    func(c *crt.Console) { Ring(c, 11, foal.No) },
	} {
		crttest.Start(t, func(c *crt.Console) error {
			draw(c)
			_, err := c.Key()
			return err
		}).Golden(name)
	}
}
