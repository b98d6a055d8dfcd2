package report

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/printer/pdf"
	"hhr/internal/text/paper"
)

// BenchmarkPicturePages builds and renders each report that has pictures. It gives the mean
// time of a page, and the bytes of the largest.
func BenchmarkPicturePages(b *testing.B) {
	for _, o := range ordersWithPictures(b) {
		o.opt.Copies = 0 // further copies share their pictures, and would lower the mean
		for _, format := range []printer.Format{printer.Epson, printer.PDF} {
			s := printer.Settings{Format: format}
			d := o.doc(b, s)
			b.Run(o.name+"/"+format.String(), func(b *testing.B) {
				var out *printer.Output
				for b.Loop() {
					out = must.Get(printer.Render(o.doc(b, s), s))
				}
				perPage := b.Elapsed() / time.Duration(b.N*out.Pages)
				b.ReportMetric(float64(perPage)/float64(time.Millisecond), "ms/page")
				b.ReportMetric(float64(out.Pages), "pages")
				if format == printer.PDF {
					b.ReportMetric(float64(largestPDFPage(b, d, s.Form)), "bytes/page")
				} else {
					b.ReportMetric(float64(largestSheet(b, d, out)), "bytes/page")
				}
			})
		}
	}
}

func largestSheet(b *testing.B, d *paper.Doc, out *printer.Output) int {
	p := fx80test.Printer{Banner: d.Banner}
	must.Do(b, p.Print(out.Bytes))
	return slices.Max(p.Bytes)
}

// largestPDFPage returns the size of the largest page as a PDF of its own, with the fonts that pages share.
func largestPDFPage(b *testing.B, d *paper.Doc, form printer.Form) (largest int) {
	drawn := d.Drawn(form.PageLines())
	pages := drawn.Pages(form.PageLines())
	if d.Banner {
		bandsPerSheet := form.Lines() * 3 / 2
		pages = slices.Collect(slices.Chunk(drawn.Pages(0)[0], bandsPerSheet))
	}
	for _, page := range pages {
		var file bytes.Buffer
		must.Do(b, pdf.Write(&file, []paper.Page{page}, pdf.Options{FormLines: form.Lines(), Banner: d.Banner}))
		largest = max(largest, file.Len())
	}
	return largest
}

// BenchmarkHardestPictures has the slowest page and the longest job, which everyOrder lacks.
func BenchmarkHardestPictures(b *testing.B) {
	photoOf := func(p photograph) func() *paper.Doc {
		return func() *paper.Doc { return newPhotograph(p.Result, p.meetName, p.owners).doc() }
	}
	night := nightsMoney(b)
	for _, job := range []struct {
		name string
		doc  func() *paper.Doc
	}{
		{"blanket finish", photoOf(fullField(2, 16))},
		{"strung-out finish", photoOf(fullField(130, 5))},
		{"most money", func() *paper.Doc { return build(b, "money", night, Options{Copies: MaxCopies}) }},
	} {
		for _, format := range []printer.Format{printer.Epson, printer.PDF} {
			b.Run(job.name+"/"+format.String(), func(b *testing.B) {
				var out *printer.Output
				for b.Loop() {
					out = must.Get(printer.Render(job.doc(), printer.Settings{Format: format}))
				}
				b.ReportMetric(float64(len(out.Bytes)), "bytes")
			})
		}
	}
}
