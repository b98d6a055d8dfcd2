package raceview

import "strings"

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
	large = &horseSize{width: 15, length: 13, clothX: 5, below: 3, poses: largeHorses}
	small = &horseSize{width: 12, length: 11, clothX: 4, below: 2, poses: smallHorses}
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

// largeHorses face right. H is the coat, S the jockey's silks, c the cap and W
// the breeches.
var largeHorses = []bitmap{
	stretched: {
		".......cc......",
		"....SSSS...H...",
		"....WW..S.HHHH.",
		"HH.HHHHHHHHH.HH",
		"..HHHHHHHHH....",
		"..HH.....HHH...",
		"HH..........HH.",
		"...............",
	},
	landing: {
		".......cc......",
		"....SSSS...H...",
		"H...WW..S.HHH..",
		".HHHHHHHHHHHHH.",
		"..HHHHHHHHH..HH",
		"..HH....HH.....",
		".H.......HH....",
		"H........H.H...",
	},
	gathered: {
		".......cc......",
		"....SSSS...H...",
		"....WW..S.HHH..",
		".HHHHHHHHHHHHH.",
		"H.HHHHHHHH...H.",
		"..HH....HH.....",
		"...H.....H.....",
		"....HH.HH......",
	},
	pushing: {
		".......cc..H...",
		"....SSSS..HHHH.",
		"....WW..SHHH.HH",
		"HH.HHHHHHHH....",
		"..HHHHHHHH.....",
		"..HH....HHHH...",
		"..HH.......H...",
		".H..H..........",
	},
	standing: {
		"......cc..H....",
		"......S...HHH..",
		".....WSS.HHHHH.",
		".HHHHHHHHHH..H.",
		"H.HHHHHHHHH....",
		"H.HH.....H.....",
		"..H......H.....",
		"..H......H.....",
	},
	walking: {
		"......cc..H....",
		"......S...HHH..",
		".....WSS.HHHHH.",
		".HHHHHHHHHH..H.",
		"H.HHHHHHHHH....",
		"H.HH.....HH....",
		"..H.H....H.H...",
		".H..H....H.....",
	},
}

// smallHorses are the same, smaller.
var smallHorses = []bitmap{
	stretched: {
		"......c..H..",
		"...SSS..HHHH",
		"HH.HHHHHH..H",
		"..HHHHHHH...",
		".HH.....HHH.",
		"H...........",
	},
	landing: {
		"......c..H..",
		"H..SSS..HHH.",
		".HHHHHHHHHHH",
		"..HHHHHH....",
		".H.....HH...",
		"H......H.H..",
	},
	gathered: {
		"......c..H..",
		"...SSS..HHH.",
		".HHHHHHHH.HH",
		"H.HHHHHH....",
		"..H....H....",
		"...HH.H.....",
	},
	pushing: {
		"......c..H..",
		"...SSS..HHHH",
		"HH.HHHHHH..H",
		"..HHHHHH....",
		"..HH...HHH..",
		".H.H.....H..",
	},
	standing: {
		".....c..H...",
		"....SS..HHH.",
		".HHHHHHHH.H.",
		"H.HHHHHH....",
		"..H....H....",
		"..H....H....",
	},
	walking: {
		".....c..H...",
		"....SS..HHH.",
		".HHHHHHHH.H.",
		"H.HHHHHH....",
		"..HH...HH...",
		".H.H...H.H..",
	},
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
