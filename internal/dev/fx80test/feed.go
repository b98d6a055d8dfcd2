package fx80test

import (
	"errors"
	"fmt"
)

const (
	lineHeight = Inch / 6
	topMargin  = Inch / 2 // from a perforation to the top of the form
)

func (p *Printer) sheetLength() Length { return Length(p.PaperLines) * lineHeight }

// SheetsFed returns how many whole sheets have gone through the printer, blank ones too.
func (p *Printer) SheetsFed() int { return int(p.y / p.sheetLength()) }

// feedStep returns the unit of ESC 3, which on either head is a third of the distance between a band's dots.
func (p *Printer) feedStep() Length {
	if p.Pins == 24 {
		return Inch / 180
	}
	return Inch / 216
}

func (p *Printer) lineFeed() error {
	if err := p.printLine(); err != nil {
		return err
	}
	spacing, sheet := p.modes.spacing, p.SheetsFed()
	switch {
	case spacing == switches.spacing || p.modes.skip:
		return errors.New("the line spacing or the skip over the perforation is left to the switches")
	case p.hasType() && spacing != lineHeight:
		return errors.New("type is fed at a picture's line spacing")
	case p.Banner && p.ejected:
		return errors.New("the banner goes on after a form feed")
	}
	if err := p.feedPicture(spacing); err != nil {
		return err
	}
	p.y += spacing
	if p.SheetsFed() > sheet && !p.Tickets && !p.Banner {
		return errors.New("the page runs over the perforation")
	}
	return nil
}

func (p *Printer) formFeed() error {
	if err := p.printLine(); err != nil {
		return err
	}
	if p.Banner && p.ejected {
		return errors.New("the banner has a second form feed")
	}
	p.y += p.modes.form - (p.y-p.top)%p.modes.form
	p.ejected, p.picture = true, picture{}
	creep := p.y % p.sheetLength()
	if creep != 0 {
		return fmt.Errorf("the form feed ends %.3g lines down the sheet", float64(creep)/float64(lineHeight))
	}
	return nil
}

// checkPlace reports whether something of the given height may be printed where the paper is.
func (p *Printer) checkPlace(what string, height Length) error {
	switch {
	case p.Banner && p.ejected:
		return errors.New("the banner goes on after a form feed")
	case !p.Banner && !p.Tickets && topMargin+p.y%p.sheetLength()+height > p.sheetLength():
		return fmt.Errorf("%s is printed over the perforation", what)
	}
	return nil
}

func (p *Printer) setForm() error {
	if p.modes.spacing != lineHeight {
		return errors.New("the form's length is given in lines that are not a sixth of an inch")
	}
	return p.setTop()
}

func (p *Printer) setTop() error {
	p.top = p.y
	if p.y%p.sheetLength() != 0 || p.line.x > 0 {
		return errors.New("the top of form is set in the middle of a sheet")
	}
	return nil
}
