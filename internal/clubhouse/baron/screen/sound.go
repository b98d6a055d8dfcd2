package screen

import (
	"slices"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/sound"
)

// A cue is the tune for a kind of event.
type cue struct {
	kind    baron.EventKind
	tune    sound.Tune
	routine bool // left out when play is too fast to follow
}

// cues has the weightiest first, since a move has only one tune.
var cues = []cue{
	{kind: baron.Bankrupt, tune: sound.Defeat},
	{kind: baron.StartsAgain, tune: sound.Defeat},
	{kind: baron.Jailed, tune: sound.NoBet},
	{kind: baron.WonPot, tune: sound.Fanfare},
	{kind: baron.Accepted, tune: sound.Gavel},
	{kind: baron.Sold, tune: sound.Gavel, routine: true},
	{kind: baron.Bought, tune: sound.Sold, routine: true},
	{kind: baron.Built, tune: sound.Sold, routine: true},
	{kind: baron.Collected, tune: sound.Cash, routine: true},
	{kind: baron.Paid, tune: sound.Cash, routine: true},
}

func (u *ui) bell() {
	if u.g.Options.On(baron.Sound) {
		u.c.Bell()
	}
}

func (u *ui) playTune(tune sound.Tune) {
	if u.g.Options.On(baron.Sound) {
		sound.Play(u.c, tune)
	}
}

// playTheme greets a person, and lasts until they choose from a menu. Automatic
// play would cut it off at once.
func (u *ui) playTheme() {
	if u.wantsPlayers || u.isPerson(u.addressee()) {
		u.playTune(sound.BaronTheme)
	}
}

// soundEvents plays the tune, if any, for the events of a move.
func (u *ui) soundEvents(events []baron.Event) {
	happened := func(kind baron.EventKind) bool {
		return slices.ContainsFunc(events, func(e baron.Event) bool { return e.Kind == kind })
	}
	if happened(baron.Won) {
		u.playTune(endingTune(u.g))
		return
	}
	for _, cue := range cues {
		if happened(cue.kind) && (!cue.routine || u.messageTime() > 0) {
			u.playTune(cue.tune)
			return
		}
	}
}

// endingTune is a sad one if the computer has beaten a person.
func endingTune(g *baron.Game) sound.Tune {
	byHand := func(p baron.Player) bool { return !p.Auto }
	if g.Players[g.Winner].Auto && slices.ContainsFunc(g.Players[:g.Count], byHand) {
		return sound.Defeat
	}
	return sound.Champion
}

// toggleSound overrides --silent too, but not F9.
func (u *ui) toggleSound() error {
	c, m := u.c, baron.Move{Verb: baron.SetOption, Option: baron.Sound}
	switch {
	case c.Silent && u.silentByFlag():
		m.Value = 1
		c.Silent = false
	case !u.g.Options.On(baron.Sound):
		m.Value = 1
	}
	if err := u.playSilently(m); err != nil {
		return err
	}
	switch {
	case m.Value == 0:
		u.say("Sound is off.")
		sound.Stop(c)
	case c.Silent:
		u.say("Sound is on, but muted until you press F9.")
	default:
		u.say("Sound is on.")
		u.bell()
	}
	return nil
}

func (u *ui) silentByFlag() bool { return u.env.SilentByFlag != nil && u.env.SilentByFlag() }

// restoreSilence puts --silent back in force for whatever follows the game.
func (u *ui) restoreSilence() {
	if u.silentByFlag() {
		u.c.Silent = true
	}
}
