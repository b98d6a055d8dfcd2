package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"hhr/internal/dev/fx80test"
)

// gutter is the space round each sheet, in pixels.
const gutter = 16

// drawPDF returns the pages of a PDF, at the scale of a printer's sheets.
func drawPDF(name string) ([]image.Image, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	var complaint bytes.Buffer
	convert := exec.Command("pdftoppm", "-png", "-r", strconv.Itoa(fx80test.DPI), "-")
	convert.Stdin, convert.Stderr = file, &complaint
	out, err := convert.Output()
	if err != nil {
		return nil, fmt.Errorf("pdftoppm, of poppler-utils, cannot draw %s: %w\n%s", name, err, &complaint)
	}
	var pages []image.Image
	for stream := bytes.NewReader(out); stream.Len() > 0; {
		page, err := png.Decode(stream)
		if err != nil {
			return nil, fmt.Errorf("page %d of %s: %w", len(pages)+1, name, err)
		}
		pages = append(pages, page)
	}
	return pages, nil
}

// save writes a PNG for each sheet, which shows it in every version, and lists the files.
func save(versions [][]image.Image, dir, name string, stdout io.Writer) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	count := 0
	for _, sheets := range versions {
		count = max(count, len(sheets))
	}
	for n := range count {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, sideBySide(versions, n)); err != nil {
			return err
		}
		path := filepath.Join(dir, fmt.Sprintf("%s-%02d.png", name, n+1))
		if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(stdout, path); err != nil {
			return err
		}
	}
	return nil
}

// sideBySide lays out sheet n of each version. A version with fewer sheets leaves its place empty.
func sideBySide(versions [][]image.Image, n int) image.Image {
	places := make([]image.Rectangle, len(versions))
	size := image.Pt(gutter, 0)
	for i, sheets := range versions {
		if len(sheets) > 0 {
			places[i] = sheets[min(n, len(sheets)-1)].Bounds().Add(image.Pt(size.X, gutter))
			size = image.Pt(places[i].Max.X+gutter, max(size.Y, places[i].Max.Y+gutter))
		}
	}
	all := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(all, all.Rect, image.NewUniform(color.Gray{Y: 0xc8}), image.Point{}, draw.Src)
	for i, sheets := range versions {
		if n < len(sheets) {
			draw.Draw(all, places[i], sheets[n], image.Point{}, draw.Src)
		}
	}
	return all
}
