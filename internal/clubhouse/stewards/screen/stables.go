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
)

// readStables reads the stable files, and shows whatever is wrong with them. It
// puts out a stock file for each one that is missing, for the players to edit.
func (p *party) readStables() error {
	files := p.visit.Files
	var faults []string
	for stable := range p.names {
		name := stewards.StableFile(stable)
		text, err := files.Read(name)
		if errors.Is(err, fs.ErrNotExist) {
			if text, err = stewards.StockFile(stable), nil; !files.ReadOnly() {
				err = files.Write(name, text)
			}
		}
		horses, errs := []string(nil), []error{err}
		if err == nil {
			horses, errs = stewards.ReadStable(name, text)
		}
		for _, err := range errs {
			faults = append(faults, err.Error())
		}
		if len(horses) == 0 {
			horses = stewards.StockHorses(stable)
			faults = append(faults, stewards.StableName(stable)+" runs the horses that came with the game.")
		}
		p.names[stable] = horses
	}
	if p.game != nil {
		p.game.Names = p.names
	}
	if len(faults) == 0 {
		return nil
	}
	return p.Page("STABLE FILES", "The game can go on, and no file has been changed.\n"+p.whereFiles()+"\n\n"+strings.Join(faults, "\n"))
}

func checkStable(files *clubhouse.Storage, name string) error {
	text, err := files.Read(name)
	if err != nil {
		return err
	}
	_, faults := stewards.ReadStable(files.Where(name), text)
	return errors.Join(faults...)
}

func (p *party) whereFiles() string {
	if p.visit.Files.ReadOnly() {
		return "The stable files can be edited only at the track's own computer."
	}
	return "The stable files are in " + p.visit.Files.Where("")
}

// showStables lists each stable's horses, as its file has them just now.
func (p *party) showStables() error {
	if err := p.readStables(); err != nil {
		return err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", filesHelp, p.whereFiles())
	for stable, horses := range p.names {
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
	return p.Page("STABLES AND THEIR HORSES", text.String())
}

// offerStable lets one player buy a stable, or pass.
func (p *party) offerStable() error {
	g := p.game
	p.page("STABLES FOR SALE", fmt.Sprintf("PLAYER %d / %d", g.Turn+1, len(g.Players)), stablesHelp)
	list := p.board(crt.Area(2, 3, 76, 11), "")
	p.Printf(list.X+5, list.Y, crt.LightCyan, " %-10s%-8s%-36s%s", "STABLE", "JACKET", "HOME OF", "OWNER")
	ask := p.board(crt.Area(2, 15, 76, 7), g.Player().Name+" has "+bookie.Pounds(g.Player().Cash))
	p.Printf(ask.X, ask.Y, crt.White, "%s, would you like a stable for %s?", g.Player().Name, bookie.Pounds(stewards.StablePrice))
	p.Printf(ask.X, ask.Y+1, crt.LightGray, "It brings in a little now and then, and %s if it has most winners.", bookie.Pounds(stewards.Bonus))
	x := p.Print(ask.X, ask.Y+3, crt.White, "Press its number, 1 to 8, or ")
	betscreen.Button(p.Console, x, ask.Y+3, crt.Black.On(crt.Yellow), "N No, thank you", 'N')
	p.foot("Enter Buy", "N Pass", "F1 Help", "Esc Title page")

	wrong := func(message string) { p.Print(ask.X, ask.Y+4, crt.LightRed, crt.Fit(message, ask.W)) }
	picker := betscreen.Picker{
		Rows: stewards.Stables, Also: []crt.Key{'N', '0'}, Wrong: wrong,
		Place: func(row int) crt.Rect { return crt.Area(list.X, list.Y+1+row, list.W, 1) },
		Draw: func(at int) {
			for stable, horses := range p.names {
				a, owner := crt.White, "For sale"
				if g.Owner(stable) != stewards.None {
					a, owner = crt.Yellow, p.ownerName(stable)
				}
				p.line(list.X, list.Y+1+stable, stable, stable == at, a, fmt.Sprintf(" %-10s%-8s%-36s%-12s",
					stewards.StableName(stable), jackets[stable].name, strings.Join(horses[:min(2, len(horses))], ", "), owner))
			}
		},
	}
	for picker.At < stewards.Stables-1 && g.Owner(picker.At) != stewards.None {
		picker.At++
	}
	for {
		key, err := picker.Pick(p.Console)
		if err != nil {
			return err
		}
		stable := picker.At
		if key != crt.Enter {
			stable = stewards.None
		}
		if err = g.Buy(stable); err == nil {
			return p.save()
		}
		wrong(err.Error())
	}
}
