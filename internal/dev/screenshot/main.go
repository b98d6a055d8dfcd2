// Screenshot runs a race on a new track, and draws the Marshall's screen in the
// middle of it as a PNG. Run from the top of a clone, it makes the README's picture:
//
//	go run ./internal/dev/screenshot [--seed N] [--move N] [--out FILE]
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"

	"github.com/spf13/pflag"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("screenshot: ")
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	fs := pflag.NewFlagSet("screenshot", pflag.ExitOnError)
	out := fs.String("out", "docs/race.png", "write the picture to `FILE`")
	seed := fs.Uint64("seed", 5, "run the race that comes of the number `N`")
	move := fs.Int("move", 9, "stop it in the `N`th sixteenth of a mile")
	if err := fs.Parse(args); err != nil {
		return err
	}
	screen, err := raceScreen(*seed, *move)
	if err != nil {
		return err
	}
	picture, err := paint(screen)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(*out, file.Bytes(), 0o644)
}
