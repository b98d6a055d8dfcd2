package builder

import (
	"fmt"
	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
)

// houseRules are the track's, with whether time passes there.
type houseRules struct {
	game.Rules
	timed bool
}

func (b *builder) rules() error {
	r := houseRules{b.View().Rules, b.View().Time != nil}
	save := func() error { return b.saveRules(r) }
	about := crt.Rows(14, 8)
	return b.edit(editor{
		draft: draftOf(&r, "the house rules", save),
		title: "HOUSE RULES", topic: "rules", top: 3, notes: about.Inset(2, 1),
		settings: func() []setting { return overridden(b.View(), ruleSettings(&r)) },
		draw: func() {
			b.C.Box(about, widgets.Frame, "WHAT IT MEANS")
			b.C.Print(4, 2, widgets.Note, crt.Fit("RULE", labelWidth)+"AT THIS TRACK")
			b.C.Print(listWidth+1, 2, widgets.Note, "USUALLY")
			usual := houseRules{Rules: game.DefaultRules()}
			for i, set := range ruleSettings(&usual) {
				b.C.Print(listWidth+1, 3+i, widgets.Plain, set.value)
			}
		},
		extra: "U Usual rules", doExtra: func() error {
			r.Rules = game.DefaultRules() // time stays, since stopping it loses so much
			return nil
		},
	})
}

// saveRules saves nothing if time cannot be switched just now, and asks and backs up before it stops time.
func (b *builder) saveRules(r houseRules) error {
	const saved = "The house rules are saved."
	rules, setTime := game.SetRules{Rules: r.Rules}, game.SetTime{On: r.timed}
	if r.timed == (b.View().Time != nil) {
		return b.save(saved, rules)
	}
	if err := b.Allowed(setTime); err != nil {
		return err
	}
	if r.timed {
		return b.save(saved+" Horses now age and breed.", rules, setTime)
	}
	key, _ := b.C.Dialog("STOP TIME?", help("stop time"), "Y Yes, stop it", "N No") // a console that has ended means no
	if key != 'Y' {
		return b.save(saved+" Horses still age and breed.", rules)
	}
	if b.backUp != nil {
		if _, err := b.backUp(); err != nil {
			return fmt.Errorf("the track could not be backed up first: %w", err)
		}
	}
	return b.save(saved+" Time has stopped.", rules, setTime)
}

const (
	breedingKey = 'A'
	marshallKey = 'M'
	paceKey     = 'R'
)

// overridden shows and fixes the rules that the command line or a race night has taken over.
// What is saved stays, for other times.
func overridden(v *game.View, settings []setting) []setting {
	for i := range settings {
		set := &settings[i]
		switch {
		case set.key == marshallKey && v.Mode.Unattended:
			set.value = "the computer"
			set.fixed = "The track was started with --unattended, so the computer is its Marshall."
		case set.key == breedingKey && v.Career() != nil:
			set.fixed = "This is a career's track, where time cannot stop."
		case set.key == paceKey && v.Tempo.Fixed:
			set.value = v.Tempo.String()
			set.fixed = "The track was started with --pace. S overrules that during a race."
		case set.key == paceKey && v.Night != nil:
			set.value = v.Tempo.String()
			set.fixed = "A race night has a pace of its own, which S changes during a race."
		}
	}
	return settings
}

func ruleSettings(r *houseRules) []setting {
	guards := []game.Guard{game.GuardAuto, game.GuardOn, game.GuardOff}
	crowd := choiceField(&r.Crowd, asString, tote.NormalCrowd, tote.SmallCrowd, tote.NoCrowd)
	ride := span{game.MinRideSeconds, game.MaxWaitSeconds, 5}
	wait := span{0, game.MaxWaitSeconds, 5}
	return []setting{
		{key: 'S', label: "Stake", field: moneyField(r.Stake, 0, to(&r.Stake))},
		{key: 'C', label: "Crowd", field: crowd},
		{key: 'J', label: "Jockey time", field: numberField(r.RideSeconds, "seconds", ride, to(&r.RideSeconds))},
		{key: 'W', label: "Scratch wait", field: numberField(r.ScratchSeconds, "seconds", wait, to(&r.ScratchSeconds))},
		{key: 'T', label: "Tough fees", field: eitherField(&r.Tough, "no", "yes")},
		{key: 'P', label: "Print bets", field: eitherField(&r.PrintTickets, "no", "yes")},
		{key: marshallKey, label: "Marshall", field: eitherField(&r.ComputerMarshall, "a person", "the computer")},
		{key: 'L', label: "Owner limit", field: choiceField(&r.TwoStarters, asString, guards...)},
		{key: 'B', label: "Bet limit", field: choiceField(&r.CapShortfall, asString, guards...)},
		{key: paceKey, label: "Race pace", field: choiceField(&r.Pace, game.Pace.String, game.Paces...)},
		{key: breedingKey, label: "Age, breed", field: eitherField(&r.timed, "no", "yes")},
	}
}
