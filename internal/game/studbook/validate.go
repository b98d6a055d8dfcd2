package studbook

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
)

// maxScore is far beyond any horse, and keeps the sums that are made of a score from overflowing.
const maxScore breeding.Score = 50_000

// Validate says what, if anything, is wrong with a record that has been read in some year.
func (r Record) Validate(year int) error {
	racing := r.Stage == Racing
	switch {
	case r.No < 1 || r.Sire < 0 || r.Sire >= r.No || r.Dam < 0 || r.Dam >= r.No:
		return errors.New("it must have a number from 1, and higher than its parents'")
	case !racing && !r.Stage.OnFarm() && r.Stage != Gone:
		return fmt.Errorf("%.10q is not a stage of a horse's life", r.Stage)
	case r.Born < 1 || r.Born > year:
		return fmt.Errorf("it cannot have been born in %d", r.Born)
	case racing != (r.ID != 0):
		return errors.New("a horse has an ID# while it is in training, and only then")
	case r.InFoal != Mating{} && r.Stage != Broodmare:
		return errors.New("it is in foal, and is not a broodmare")
	case r.Looks < 0 || r.Looks > breeding.MaxLooks:
		return fmt.Errorf("%d is not a mark for looks", r.Looks)
	case min(r.Promise, r.Merit) < -maxScore || max(r.Promise, r.Merit) > maxScore:
		return errors.New("its promise or its merit is out of range")
	case r.Value < 0 || r.Value > money.Max:
		return fmt.Errorf("it cannot have been worth %v", r.Value)
	case min(r.Price, r.InFoal.Fee) < 0 || max(r.Price, r.InFoal.Fee) > money.Max:
		return errors.New("its price or its stud fee is out of range")
	case r.InFoal.Meet < 0:
		return fmt.Errorf("it cannot have been covered at meet %d", r.InFoal.Meet)
	}
	return r.validateLine()
}

// validateLine checks what goes into a horse's line of the Register.
func (r Record) validateLine() error {
	fits := strings.TrimSpace(r.Name) != "" && utf8.RuneCountInString(r.Name) <= engine.MaxNameLen
	switch {
	case !fits || strings.ContainsFunc(r.Name, unicode.IsControl):
		return fmt.Errorf("%.30q is not a horse's name", r.Name)
	case r.Sex.Word() == "":
		return fmt.Errorf("%.5q is not a sex", r.Sex)
	case r.Best < 0 || r.Best > engine.MaxClass:
		return fmt.Errorf("%d is not a class", r.Best)
	}
	return nil
}
