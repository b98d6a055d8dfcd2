package poster

import (
	"slices"
	"strings"
)

// With returns the picture with another laid over it, whose top left pixel is at x, y.
// The other's dots are clear, and what falls outside is cut off.
func (p Picture) With(other Picture, x, y int) Picture {
	both := slices.Clone(p)
	for row := max(y, 0); row < min(y+len(other), len(p)); row++ {
		pixels := []byte(p[row])
		for column := max(x, 0); column < min(x+other.Width(), p.Width()); column++ {
			pixel := other[row-y][column-x]
			if pixel != '.' {
				pixels[column] = pixel
			}
		}
		both[row] = string(pixels)
	}
	return both
}

// Striped returns big letters in bands of equal height, one for each of some paints.
func (p Picture) Striped(paints string) (striped Picture) {
	for i, row := range p {
		paint := paints[i*len(paints)/len(p)]
		striped = append(striped, strings.ReplaceAll(row, "#", string(paint)))
	}
	return striped
}

// Doubled returns big letters at twice their size, with the steps between dots that touch at a corner filled in.
func (p Picture) Doubled() Picture {
	large := p.enlarged(size{2, 2})
	for y := range len(p) - 1 {
		for x := range p.Width() - 1 {
			corner := p[y][x:x+2] + p[y+1][x:x+2]
			if corner == "#..#" || corner == ".##." {
				large = large.With(Picture{"##", "##"}, 2*x+1, 2*y+1)
			}
		}
	}
	return large
}

// widened returns the picture in the middle of a wider one.
func (p Picture) widened(width int) (wide Picture) {
	spare := width - p.Width()
	for _, row := range p {
		wide = append(wide, strings.Repeat(".", spare/2)+row+strings.Repeat(".", spare-spare/2))
	}
	return wide
}

func (p Picture) enlarged(by size) (large Picture) {
	for _, row := range p {
		var wide strings.Builder
		for _, dot := range row {
			wide.WriteString(strings.Repeat(string(dot), by.wide))
		}
		large = append(large, slices.Repeat(Picture{wide.String()}, by.high)...)
	}
	return large
}
