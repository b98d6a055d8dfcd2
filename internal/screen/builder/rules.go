package builder

import (
	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
)

func (b *builder) rules() error {
	r := b.View().Rules
	save := func() error { return b.save("The house rules are saved.", game.SetRules{Rules: r}) }
	about := crt.Rows(13, 9)
	return b.edit(editor{
		draft: draftOf(&r, "the house rules", save),
		title: "HOUSE RULES", topic: "rules", top: 3, notes: about.Inset(2, 1),
		settings: func() []setting { return inMode(b.View().Mode, ruleSettings(&r)) },
		draw: func() {
			b.C.Box(about, widgets.Frame, "WHAT IT MEANS")
			b.C.Print(4, 2, widgets.Note, crt.Fit("RULE", labelWidth)+"AT THIS TRACK")
			b.C.Print(listWidth+1, 2, widgets.Note, "USUALLY")
			usual := game.DefaultRules()
			for i, set := range ruleSettings(&usual) {
				b.C.Print(listWidth+1, 3+i, widgets.Plain, set.value)
			}
		},
		extra: "U Usual rules", doExtra: func() error {
			r = game.DefaultRules()
			return nil
		},
	})
}

const marshallKey = 'M'

// inMode shows and fixes the rule that --unattended overrides. What is saved stays, for other runs.
func inMode(mode game.Mode, settings []setting) []setting {
	for i := range settings {
		if settings[i].key == marshallKey && mode.Unattended {
			settings[i].value = "the computer"
			settings[i].fixed = "The track was started with --unattended, so the computer is its Marshall."
		}
	}
	return settings
}

func ruleSettings(r *game.Rules) []setting {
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
	}
}
