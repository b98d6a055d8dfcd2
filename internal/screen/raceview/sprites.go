package raceview

import (
	_ "embed" // for the horses
	"strings"
)

// A horseSize is one of the two sizes in which horses are drawn.
type horseSize struct {
	width  int // of a horse
	length int // nose to nose, of one horse on another's heels
	clothX int // where on a horse its number is
	below  int // pixels under the number, down to the hooves
	poses  []bitmap
}

const clothWidth = 2

var (
	large = &horseSize{width: 15, length: 13, clothX: 5, below: 3, poses: parsePoses(largeHorses)}
	small = &horseSize{width: 12, length: 11, clothX: 4, below: 2, poses: parsePoses(smallHorses)}
)

// A pose is one picture of a horse. The first strideLength make up a stride.
type pose int

const (
	stretched pose = iota
	landing
	gathered
	pushing
	standing
	walking

	strideLength = 4
)

// The horses face right. H is the coat, S the jockey's silks, c the cap and W the breeches.
var (
	//go:embed sprites/large.txt
	largeHorses string
	//go:embed sprites/small.txt
	smallHorses string
)

// parsePoses reads the poses that stand side by side, in order, below a line of their names.
func parsePoses(text string) []bitmap {
	names, pictures, _ := strings.Cut(text, "\n")
	poses := make([]bitmap, len(strings.Fields(names)))
	for line := range strings.Lines(pictures) {
		for i, row := range strings.Fields(line) {
			poses[i] = append(poses[i], row)
		}
	}
	return poses
}

// sketches are the small horses in text, for a display without half blocks. # is a
// cell filled with the coat, and e one with an eye in it.
var sketches = [...][3]string{
	stretched: {`    _o  #e#\`, `~~#######   `, `__/     \__ `},
	landing:   {`    _o  #e#\`, `-~#######   `, ` _/    |\   `},
	gathered:  {`    _o  #e#\`, `~-#######   `, `  \_  _/    `},
	pushing:   {`    _o  #e#\`, `~~#######   `, `  /|    '\  `},
	standing:  {`     o  #e#\`, ` /#######   `, `  ||   ||   `},
	walking:   {`     o  #e#\`, ` /#######   `, `  /\   |\   `},
}

// outlines are the same, unfilled.
var outlines = func() (all [len(sketches)][3]string) {
	hollow := strings.NewReplacer(`#e#\`, `,^-.`, `#######`, `(____)/`)
	for i, rows := range sketches {
		all[i] = [...]string{hollow.Replace(rows[0]), hollow.Replace(rows[1]), rows[2]}
	}
	return all
}()

// inStall is a horse and its jockey from the front. f is a face and b a blaze.
var inStall = bitmap{
	"..c..",
	"..f..",
	".SSS.",
	"SSSSS",
	"SHSHS",
	".HHH.",
	".HbH.",
	".HbH.",
	".HHH.",
	"..H..",
}

var stallSketch = [...]string{`  o  `, ` /|\ `, ` ^_^ `, ` e#e `, `  #  `}
