package art

import (
	"slices"

	"hhr/internal/text/paper"
)

// So many notes go on a sheet, which keeps it under 60,000 bytes for the printer.
const notesAcross, mostNotesDown = 4, 8

// NoteSheets lays out the pictures of some notes on pages of so many rows, with lines to cut along round each.
func NoteSheets(notes []*paper.Picture, pageRows int) (sheets []*paper.Picture) {
	down := min(max((pageRows-paper.BandRows)/noteRows, 1), mostNotesDown)
	for some := range slices.Chunk(notes, notesAcross*down) {
		rows := (len(some) + notesAcross - 1) / notesAcross
		sheet := paper.NewPicture(paper.Fine, rows*noteRows+1)
		bands := sheet.Lines()
		for i, note := range some {
			left, top := i%notesAcross*noteColumns, i/notesAcross*noteRows
			for j, l := range note.Lines() {
				copy(bands[top/paper.BandRows+j].Band.Columns[left:], l.Band.Columns[:noteColumns])
			}
			drawCutLines(sheet, left, top)
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

// drawCutLines puts dashes round the note that has its corner at a dot.
func drawCutLines(sheet *paper.Picture, left, top int) {
	for x := 0; x <= noteColumns; x++ {
		dash := (x+2)%12 < 5
		sheet.Set(left+x, top, dash)
		sheet.Set(left+x, top+noteRows, dash)
	}
	for y := 0; y <= noteRows; y++ {
		dash := (y+1)%8 < 3
		sheet.Set(left, top+y, dash)
		sheet.Set(left+noteColumns, top+y, dash)
	}
}
