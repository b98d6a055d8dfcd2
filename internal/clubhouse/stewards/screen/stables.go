package screen

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// readStable reads a stable's file. If there is none, it writes the stock one
// for the players to edit.
func readStable(files *clubhouse.Storage, stable int) (horses []string, faults []error) {
	name := stewards.StableFile(stable)
	text, err := files.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = stewards.StockFile(stable), nil
		if !files.ReadOnly() {
			err = files.Write(name, text)
		}
	}
	if err != nil {
		return nil, []error{err}
	}
	horses, faults = stewards.ReadStable(name, text)
	if guess := stewards.StableGuess(name, text); guess != nil {
		faults = append(faults, errors.New(guess.OnScreen()))
	}
	return horses, faults
}

// readStables reads the stable files, and shows whatever is wrong with them.
func (s *session) readStables() error {
	var faults []string
	for stable := range s.names {
		horses, errs := readStable(s.env.Files, stable)
		for _, err := range errs {
			faults = append(faults, err.Error())
		}
		if len(horses) == 0 {
			horses = stewards.StockHorses(stable)
			faults = append(faults, stewards.StableName(stable)+" runs the horses that came with the game.")
		}
		s.names[stable] = horses
	}
	if len(faults) == 0 {
		return nil
	}
	preface := "The game can go on, and no file has been changed.\n" + s.whereFiles()
	return s.Page("STABLE FILES", preface+"\n\n"+strings.Join(faults, "\n"))
}

func checkStable(files *clubhouse.Storage, name string) error {
	text, err := files.Read(name)
	if err != nil {
		return err
	}
	_, faults := stewards.ReadStable(files.Where(name), text)
	if guess := stewards.StableGuess(files.Where(name), text); guess != nil && len(faults) == 0 {
		return guess
	}
	return errors.Join(faults...)
}

func (s *session) whereFiles() string {
	if s.env.Files.ReadOnly() {
		return "The stable files can be edited only at the track's own computer."
	}
	return "The stable files are in " + s.env.Files.Where("")
}

// showStables lists each stable's horses, as its file has them just now.
func (s *session) showStables() error {
	if err := s.readStables(); err != nil {
		return err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", help("files"), s.whereFiles())
	for stable, horses := range s.names {
		fmt.Fprintf(&text, "\n%d  %s, in %s jackets: %s", stable+1, stewards.StableName(stable),
			strings.ToLower(jackets[stable].name), stewards.StableFile(stable))
		for i, name := range horses {
			if i%4 == 0 {
				text.WriteString("\n   ")
			}
			text.WriteString(crt.Fit(name, stewards.HorseWidth+3))
		}
		text.WriteString("\n")
	}
	return s.Page("STABLES AND THEIR HORSES", text.String())
}

var saleTable = paper.Table{
	{Head: "STABLE", Width: 9, Gap: 1}, {Head: "JACKET", Width: 7}, {Head: "HOME OF", Width: 35},
	{Head: "OWNER", Width: 12},
}

// offerStable lets one player buy a stable, or pass.
func (s *session) offerStable() error {
	g := s.game
	s.page("STABLES FOR SALE", fmt.Sprintf("PLAYER %d / %d", g.Turn+1, len(g.Players)), help("stables"))
	list := s.panel(crt.Area(2, 3, 76, 11), "")
	s.Print(list.X+5, list.Y, crt.LightCyan, saleTable.FormatHead())
	name, price, bonus := g.Player().Name, bookie.Pounds(stewards.StablePrice), bookie.Pounds(stewards.Bonus)
	ask := s.panel(crt.Area(2, 15, 76, 7), name+" has "+bookie.Pounds(g.Player().Cash))
	s.Printf(ask.X, ask.Y, crt.White, "%s, would you like a stable for %s?", name, price)
	s.Printf(ask.X, ask.Y+1, crt.LightGray, "It brings in a little now and then, and %s if it has most winners.", bonus)
	x := s.Print(ask.X, ask.Y+3, crt.White, "Press its number, 1 to 8, or ")
	betscreen.Button(s.Console, x, ask.Y+3, crt.Black.On(crt.Yellow), "N No, thank you", 'N')
	s.showKeys("Enter Buy", "F1 Help", "Esc Title page")

	wrong := func(message string) { s.Print(ask.X, ask.Y+4, crt.LightRed, crt.Fit(message, ask.W)) }
	picker := widgets.Numbered{
		Rows: stewards.Stables, Also: []crt.Key{'N', '0'}, Wrong: wrong,
		Place: func(row int) crt.Rect { return crt.Area(list.X, list.Y+1+row, list.W, 1) },
		Draw: func(at int) {
			for stable, horses := range s.names {
				a, owner := crt.White, "For sale"
				if g.Owner(stable) != stewards.None {
					a, owner = crt.Yellow, s.ownerName(stable)
				}
				homeOf := strings.Join(horses[:min(2, len(horses))], ", ")
				row := saleTable.Format(stewards.StableName(stable), jackets[stable].name, homeOf, owner)
				s.drawRow(list.X, list.Y+1+stable, stable, stable == at, a, row)
			}
		},
	}
	for picker.At < stewards.Stables-1 && g.Owner(picker.At) != stewards.None {
		picker.At++
	}
	for {
		key, err := picker.Pick(s.Console)
		if err != nil {
			return err
		}
		stable := picker.At
		if key != crt.Enter {
			stable = stewards.None
		}
		if err := g.Buy(stable); err != nil {
			wrong(err.Error())
			continue
		}
		if stable != stewards.None {
			sound.Play(s.Console, sound.Gavel)
		}
		return s.save()
	}
}
