package textcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/engine/race"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// choiceColumns are for a program. A person gets each horse's choices below a sentence on how it stands.
var choiceColumns = dataColumns("move", "post", "name", "standing", "choice", "words")

// rideWords are what ride takes besides the tactics.
var rideWords = [][2]string{
	{"leave", "The jockey makes this move."},
	{"rest", "The jockey rides the rest of the race."},
	{"take", "Take the reins back."},
	{"wait", "Wait until you have a choice, or the race is over."},
	{"yes, no", "Ask the computer Marshall for jockeys, or do not."},
}

func (c *Call) rideCommand() command {
	var move int
	return command{
		use: "ride [CHOICE [POST]]", short: "your choices as a jockey, or make one",
		who: player, most: many, lists: true, atOnce: true,
		flags: func(fs *pflag.FlagSet) { fs.IntVar(&move, "move", 0, "refuse the choice unless it is for move `N`") },
		more: func() {
			const width = 7
			c.printf("CHOICE is one of these. POST is needed only if you ride two horses.")
			for t := race.TuckIn; t <= race.ShutDoor; t++ {
				c.define(width, t.String(), t.Label()+". "+t.Help())
			}
			for _, word := range rideWords {
				c.define(width, word[0], word[1])
			}
		},
		run: func(words []string) error { return c.ride(words, move) },
	}
}

func (c *Call) ride(words []string, move int) error {
	if len(words) == 0 {
		return c.showMounts()
	}
	word := strings.ToLower(words[0])
	switch word {
	case "yes", "no":
		return c.confirm(c.owner().AskToRide(word == "yes"))
	case "wait":
		return c.awaitChoice()
	case "take", "rest":
		return c.handReins(words[1:], word == "take")
	default:
		var tactic race.Tactic
		if tactic.UnmarshalText([]byte(word)) != nil {
			return cli.Usagef("\"%.20s\" is not a way to ride: 'help ride' lists them", word)
		}
		return c.choose(words[1:], tactic, move)
	}
}

// mounts returns those of the caller's that some words name, or with no words all. There is at least one.
func (c *Call) mounts(words []string) ([]verbs.Mount, error) {
	mounts := c.owner().Mounts()
	if len(mounts) == 0 {
		return nil, errors.New("you have no ride just now")
	}
	if len(words) == 0 {
		return mounts, nil
	}
	among := make([]game.Runner, len(mounts))
	for i, m := range mounts {
		among[i] = game.Runner{Post: m.Post, Horse: m.Horse}
	}
	h, err := findRunner(among, joinWords(words))
	return slices.DeleteFunc(mounts, func(m verbs.Mount) bool { return m.Horse.ID != h.ID }), err
}

func (c *Call) handReins(words []string, take bool) error {
	mounts, err := c.mounts(words)
	if err != nil {
		return err
	}
	for _, m := range mounts {
		if err := c.confirm(c.owner().Reins(m.Turn, take)); err != nil {
			return err
		}
	}
	return nil
}

func isAsked(m verbs.Mount) bool { return len(m.Choices) > 0 }

// choose answers for the first horse that has a choice. Moves are counted from 1 for a person.
func (c *Call) choose(words []string, tactic race.Tactic, move int) error {
	mounts, err := c.mounts(words)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(mounts, isAsked)
	if i < 0 {
		return errors.New("you have no choice to make just now")
	}
	m := mounts[i]
	var offered []string
	for _, choice := range m.Choices {
		offered = append(offered, choice.Tactic.String())
	}
	switch {
	case move != 0 && move != m.Move+1:
		return fmt.Errorf("the choice is for move %d, not %d", m.Move+1, move)
	case tactic != race.Leave && !slices.Contains(offered, tactic.String()):
		return fmt.Errorf("%s's choices are %s", m.Horse.Name, english.Either(append(offered, "leave")))
	}
	return c.confirm(c.owner().Ride(m.Turn, tactic))
}

// awaitChoice waits through the betting and the race, for as long as the caller has a runner in it.
func (c *Call) awaitChoice() error {
	began, visit := c.now(), c.Grant.Visit
	visit.SetListening(true) // or each choice would be left to the jockey at once
	defer visit.SetListening(false)
	rides := func(s game.Starter) bool { return !s.Scratched && s.Rider.Tag == visit.Tag }
	for m := range c.Auth.Shown.Follow(c.context()) {
		over := m.Meet != began.Meet || m.Race != began.Race || m.Field == nil || m.Phase == game.Slips
		if over || !slices.ContainsFunc(m.Field.Starters, rides) {
			break
		}
		if slices.ContainsFunc(c.owner().Mounts(), isAsked) {
			visit.ActAsOwner() // so that the choice stands until their next command
			break
		}
	}
	return c.showMounts()
}

func (c *Call) showMounts() error {
	mounts, t := c.owner().Mounts(), table{columns: choiceColumns}
	for _, m := range mounts {
		c.tellMount(m)
		for _, choice := range m.Choices {
			t.add(number(m.Move+1), number(m.Post), text(m.Horse.Name), text(m.Standing),
				text(choice.Tactic.String()), text(choice.Words))
		}
	}
	switch {
	case !c.inText():
		c.list(t)
	case len(mounts) == 0:
		c.tellNoRide()
	}
	return nil
}

func (c *Call) tellMount(m verbs.Mount) {
	c.printf("#%d %s: %s.", m.Post, m.Horse.Name, m.Standing)
	switch {
	case isAsked(m):
		c.tellChoices(m)
		c.printf("Move %d. %s", m.Move+1, m.Next.Sentence(c.Auth.Office.Now()))
	case m.Reins:
		c.printf("There is no choice to make yet. To wait for one: ride wait")
	default:
		c.printf("The jockey has the reins. To take them: ride take")
	}
}

func (c *Call) tellChoices(m verbs.Mount) {
	for _, choice := range m.Choices {
		c.printf("  ride %-5v %s", choice.Tactic, choice.Words)
	}
	c.printf("  ride leave Leave it to the jockey")
	c.printf("  ride rest  Leave the rest, too")
}

func (c *Call) tellNoRide() {
	c.printf("You have no ride just now.")
	if c.inLeague() {
		c.paragraph("Be here at post time to ride your own horses. For when you are not, see: orders")
		c.tellNextRace()
		return
	}
	if !c.view().Automatic {
		c.printf("The Marshall decides whether a race has jockeys.")
		return
	}
	own, err := c.owner().Money()
	switch {
	case err != nil: // they are at the wire, and the advice can wait
	case own.Player.Rides:
		c.printf("You ask to ride your own horses. To stop: ride no")
	default:
		c.printf("To ask to ride your own horses: ride yes")
	}
}
