package screen

import (
	"hhr/engine/race"
	"hhr/internal/clubhouse/stewards"
)

const (
	picturesAMove = 12
	fine          = 1000 // parts of a column
)

// How a gap behind the leader is drawn, in columns.
const (
	leastGap = 2                              // for one that the judge can split
	mostGap  = leaderColumn - horseLength - 1 // which keeps the last horse on the screen
	halfway  = 20 * race.Length               // the gap that is drawn midway between those
)

// A picture holds the column just in front of each horse's nose.
type picture [stewards.Stables]int

// animate turns a race's frames into pictures.
func animate(frames []race.Frame) []picture {
	at := func(f race.Frame, horse int) int {
		h, _ := f.Horse(horse + 1)
		leader := fine*startLine + fine*(finishLine+1-startLine)*f.Move/f.Moves
		return leader - drawnGap(h.Behind)
	}
	var last picture
	var pictures []picture
	for i := range (len(frames)-1)*picturesAMove + 1 {
		from, to := frames[i/picturesAMove], frames[min(i/picturesAMove+1, len(frames)-1)]
		for horse := range last {
			x := at(from, horse) + (at(to, horse)-at(from, horse))*(i%picturesAMove)/picturesAMove
			last[horse] = max(last[horse], startLine, (x+fine-1)/fine)
		}
		pictures = append(pictures, last)
	}
	return pictures
}

// drawnGap returns how far behind the leader a horse is drawn, in parts of a column.
// Only horses that the judge cannot split are level. Small gaps are drawn larger
// than long ones, so that a nose can be seen and the whole field stays in view.
func drawnGap(behind race.Distance) int {
	if behind <= stewards.TooClose {
		return 0
	}
	return fine*leastGap + int(fine*(mostGap-leastGap)*behind/(behind+halfway))
}
