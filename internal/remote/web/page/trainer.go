package page

import (
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// advice is what the trainer has to say, and the switch.
type advice struct {
	verbs.Trainer
	Horses  []ownHorse
	Turns   []link
	Buttons []button
}

func (advice) name() string { return "advice" }

func (v *visit) trainer() view {
	a, from := advice{Trainer: get(v, v.user.Trainer)}, v.turnTo()
	a.Turns = v.turnsBy(farmPageSize, from, len(a.Advice), "tab", farmTab, "trainer", "1")
	for _, one := range partOf(a.Advice, from, farmPageSize) {
		row := ownHorse{ID: one.Horse.ID, Name: one.Horse.Name, Detail: one.Why, Opened: placeOf(one.Horse.ID)}
		if one.Race != 0 {
			row.Aside = "race " + itoa(one.Race)
		}
		a.Horses = append(a.Horses, row)
	}
	n := len(a.Unmade())
	if n > 0 {
		text, meet := "Enter "+english.Count(n, "horse")+" as advised", fields("meet", itoa(v.now.Meet))
		a.Buttons = []button{{ID: "enter-all", Text: text, Verb: "enter-all", Fields: meet, Main: true}}
	}
	other := button{ID: "trainer-on", Text: "Leave them to the trainer", Verb: "trainer-on"}
	if a.Enters {
		other = button{ID: "trainer-off", Text: "Take them back", Verb: "trainer-off"}
	}
	a.Buttons = append(a.Buttons, other)
	return a
}
