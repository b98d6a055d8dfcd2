// Proof reads an ESC/P job as a strict printer would, and draws each sheet as a PNG:
//
//	go run ./internal/dev/proof [--pins 24] [--form INCHES] [--pc437] [--banner] [--pdf FILE.PDF] FILE.PRN OUTDIR
//
// With --pdf, which needs pdftoppm, each PNG has the sheet from 9 pins, from 24 pins and from the PDF, left to right.
// A job with a fault is drawn as far as the fault, and the exit status is 1.
package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/dev/fx80test"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("proof: ")
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, stdout io.Writer) error {
	var model fx80test.Printer
	fs := pflag.NewFlagSet("proof", pflag.ExitOnError)
	fs.IntVar(&model.Pins, "pins", 9, "print with a head of `N` pins, 9 or 24")
	fs.BoolVar(&model.PC437, "pc437", false, "the printer has the IBM PC's characters")
	fs.BoolVar(&model.Banner, "banner", false, "the job runs on over the perforations")
	form := fs.Float64("form", 11, "a sheet is so many `INCHES` long; A4 is 11.7")
	pdf := fs.String("pdf", "", "draw 9 pins, 24 pins and the pages of `FILE` side by side")
	if err := fs.Parse(args); err != nil {
		return err
	}
	if fs.NArg() != 2 {
		return errors.New("give a file of ESC/P, and a folder for its pictures")
	}
	if !(1 <= *form && *form <= 22) {
		return fmt.Errorf("a form is 1 to 22 inches long, not %v", *form)
	}
	model.PaperLines = int(math.Round(*form * 6))
	job, err := os.ReadFile(fs.Arg(0))
	if err != nil {
		return err
	}
	heads := []int{model.Pins}
	if *pdf != "" {
		heads = []int{9, 24}
	}
	var versions [][]image.Image
	var faults error
	for _, pins := range heads {
		model.Pins = pins
		sheets, err := proof(model, job, stdout)
		versions, faults = append(versions, sheets), errors.Join(faults, err)
	}
	if *pdf != "" {
		pages, err := drawPDF(*pdf)
		if err != nil {
			return errors.Join(faults, err)
		}
		versions = append(versions, pages)
	}
	name := strings.TrimSuffix(filepath.Base(fs.Arg(0)), filepath.Ext(fs.Arg(0)))
	return errors.Join(faults, save(versions, fs.Arg(1), name, stdout))
}

// proof prints a job and says what it took. It returns the sheets even if there is a fault.
func proof(p fx80test.Printer, job []byte, stdout io.Writer) ([]image.Image, error) {
	fault := p.Print(job)
	if fault == nil && !p.Initialised() {
		fault = errors.New("the job does not leave the printer reset at the top of a sheet")
	}
	drawn, err := p.Draw()
	if err != nil {
		return nil, err
	}
	var sheets []image.Image
	for _, sheet := range drawn {
		sheets = append(sheets, sheet)
	}
	if fault != nil {
		return sheets, fmt.Errorf("%d pins: %w", p.Pins, fault)
	}
	_, err = fmt.Fprintf(stdout, "%d pins: bytes a sheet %v; blank columns: %d at bands' ends, at most %d together\n",
		p.Pins, p.Bytes[:p.SheetsFed()], p.Blanks.AtEnds, p.Blanks.Longest)
	return sheets, err
}
