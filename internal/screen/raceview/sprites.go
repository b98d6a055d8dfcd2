package raceview

import (
	_ "embed" // for the horses
	"strings"
)

// A horseSize is one of the sizes in which horses are drawn. A horse's row is that of its number.
type horseSize struct {
	width       int // of a horse
	clothX      int // where on a horse its number is
	chest       int // the column just ahead of its body
	above       int // pixels over its row
	top, bottom int // the rows that it may have
	passing     int // the fewest rows between horses as one passes the other
	near        int // and the fewest when they run side by side
	clear       int // the rows between them at which a cap and a hoof no longer meet
	poses       []bitmap
}

var (
	small = &horseSize{
		width: 12, clothX: 4, chest: 9, above: 2,
		top: laneRow, bottom: callRow - 2, passing: 2, near: 2, clear: 3, poses: parsePoses(smallHorses),
	}
	// A sketch is in whole cells, and cannot share a row with another.
	sketchSize = &horseSize{
		width: 12, clothX: 4, chest: 9, above: 2,
		top: laneRow, bottom: callRow - 2, passing: 3, near: 3, clear: 3, poses: small.poses,
	}
	large = &horseSize{
		width: 15, clothX: 5, chest: 11, above: 3,
		top: laneRow + 1, bottom: callRow - 3, passing: 2, near: 3, clear: 4, poses: parsePoses(largeHorses),
	}
)

// length returns the columns from nose to nose, of one horse on another's heels.
func (size *horseSize) length() int { return size.width + 1 }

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
