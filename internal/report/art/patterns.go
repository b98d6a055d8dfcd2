package art

// A pattern repeats within so many fine dots.
const tileColumns, tileRows = 12, 6

// The patterns for the border of a note.
var (
	Bars     = tile("###...")
	Beads    = tile("............", "....####....", "...######...", "...######...", "....####....", "............")
	Bricks   = tile("############", "##..........", "##..........", "############", "......##....", "......##....")
	Chain    = tile("...######...", ".##......##.", "##........##", "##........##", ".##......##.", "...######...")
	Checks   = tile("######......", "######......", "######......", "......######", "......######", "......######")
	Crosses  = tile("....####....", "....####....", ".##########.", ".##########.", "....####....", "....####....")
	Diamonds = tile(".....##.....", "...######...", ".##########.", ".##########.", "...######...", ".....##.....")
	Lattice  = tile("##........##", "..##....##..", "....####....", "....####....", "..##....##..", "##........##")
	Rope     = tile("######......", "..######....", "....######..", "......######", "##......####", "####......##")
	Studs    = tile("############", "############", "####....####", "####....####", "############", "############")
	Teeth    = tile("############", ".##########.", "..########..", "...######...", "....####....", ".....##.....")
	Waves    = tile("###......###", "..###..###..", "....####....")
)

// tile returns an ink that repeats some rows of one length, in which # is black.
func tile(rows ...string) Ink {
	return func(x, y int) bool { return rows[y%len(rows)][x%len(rows[0])] == '#' }
}

// from returns an ink whose pattern begins at a dot above and to the left of all that it is to paint.
func (ink Ink) from(left, top int) Ink { return func(x, y int) bool { return ink(x-left, y-top) } }
