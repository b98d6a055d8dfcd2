package pdf

import (
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/text/paper"
)

func written(t *testing.T, pages ...paper.Page) string {
	var file strings.Builder
	must.Do(t, Write(&file, pages, Options{FormLines: 66}))
	return file.String()
}

func TestPicturesGoOnLetterPaperAndTypeOnFanfold(t *testing.T) {
	picture := paper.NewPicture(paper.Fine, 96).Lines()
	if !strings.Contains(written(t, picture), "/MediaBox [0 0 612.00 792.00]") {
		t.Error("a page of pictures is not 8.5 by 11 inches")
	}
	headed := slices.Concat(picture, slices.Repeat([]paper.Line{paper.Plain("type")}, 40))
	if !strings.Contains(written(t, headed), "/MediaBox [0 0 684.00 792.00]") {
		t.Error("a page of type is not 9.5 by 11 inches")
	}
}

func TestAPictureIsStoredOnceForAllItsCopies(t *testing.T) {
	one, other := paper.NewPicture(paper.Fine, 16), paper.NewPicture(paper.Fine, 16)
	other.Set(0, 0, true)
	file := written(t, one.Lines(), other.Lines(), one.Lines())
	if n := strings.Count(file, "/Subtype /Image"); n != 2 {
		t.Errorf("there are %d images", n)
	}
}
