package textcmd

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/paper"
)

// The columns that an owner's lists share.
var (
	idColumn    = column{key: "id", text: paper.Figures("ID#", 4), spare: 1}
	classColumn = column{key: "class", text: paper.Figures("CLASS", 6), spare: 2, folds: true}
	valueColumn = column{key: "value", text: paper.Figures("WORTH", 10), spare: 3, folds: true}
)

// owner is the user for a command whose line has been counted against their limit, and must not be again.
func (c *Call) owner() verbs.User {
	grant := *c.Grant
	grant.Client = grant.Client.Limited(nil)
	return verbs.User{Track: c.Auth, Grant: &grant}
}

// confirm prints a verb's answer, and says how to go past a caution.
func (c *Call) confirm(words string, err error) error {
	_, cautioned := errors.AsType[verbs.Caution](err)
	c.answer.cautioned = cautioned
	if cautioned && !c.Prompt { // which asks, and adds the flag itself
		return fmt.Errorf("%w\nNothing has been done. If you are sure, add --yes", err)
	}
	if err == nil {
		c.printf("%s", words)
	}
	return err
}

// Cautioned reports whether the last line did nothing, but would with --yes.
func (c *Call) Cautioned() bool { return c.answer.cautioned }

// yesFlag declares the flag that answers a caution.
func yesFlag(sure *bool, usage string) func(*pflag.FlagSet) {
	return func(fs *pflag.FlagSet) { fs.BoolVar(sure, "yes", false, usage) }
}

func (c *Call) explainHorse() {
	c.paragraph("HORSE is an ID#, or a name in any case, of which a part will do if it fits one horse. " +
		"In the race at hand, P4 is the horse at post 4.")
}

var postShape = regexp.MustCompile(`^(?i:(p|pp|post) ?)?#?(\d{1,2})$`)

// findHorse reads an ID#, a name, or a post of the race at hand such as P4. Those among
// which the user most likely means it are tried first, so that less of a name will do.
func (c *Call) findHorse(words []string, likely func(engine.Horse) bool) (engine.Horse, error) {
	v, name := c.view(), joinWords(words)
	m := postShape.FindStringSubmatch(name)
	if m != nil && m[1] != "" {
		return c.findPost(v, name)
	}
	h, err := verbs.FindHorse(v.Register.Select(likely), name)
	if errors.Is(err, verbs.ErrNoSuchHorse) {
		h, err = verbs.FindHorse(v.Register, name)
	}
	if errors.Is(err, verbs.ErrNoSuchHorse) {
		return h, c.horseOutOfTraining(words, err)
	}
	return h, err
}

// findOwn is findHorse for one of the caller's stable.
func (c *Call) findOwn(words []string) (engine.Horse, error) {
	stable, err := c.owner().Stable()
	if err != nil {
		return engine.Horse{}, err
	}
	own := map[engine.ID]bool{}
	for _, h := range stable {
		own[h.ID] = true
	}
	h, err := c.findHorse(words, func(h engine.Horse) bool { return own[h.ID] })
	if err == nil && !own[h.ID] {
		err = fmt.Errorf("%s is not in your stable", h.Name)
	}
	return h, err
}

// findRunner reads the name of one of some runners. A number is a post if it can be, and otherwise an ID#.
func findRunner(among []game.Runner, name string) (engine.Horse, error) {
	m := postShape.FindStringSubmatch(name)
	var horses engine.Register
	for _, r := range among {
		if m != nil && m[2] == strconv.Itoa(r.Post) {
			return r.Horse, nil
		}
		horses = append(horses, r.Horse)
	}
	h, err := verbs.FindHorse(horses, name)
	if errors.Is(err, verbs.ErrNoSuchHorse) {
		err = fmt.Errorf("\"%.30s\" is not the post or name of a runner that you can choose", name)
	}
	return h, err
}

// fieldOf returns the field of a race that is at hand or drawn, or says why it has none.
func (c *Call) fieldOf(v *game.View, race int) (*game.Field, error) {
	switch {
	case race < 1 || race > len(v.Card):
		return nil, fmt.Errorf("this meet's races are 1 to %d, not %d", len(v.Card), race)
	case race < v.Race:
		return nil, fmt.Errorf("race %d has been run: results %[1]d", race)
	case race == v.Race && v.Field != nil:
		return v.Field, nil
	}
	f, err := c.user().Field(race)
	switch {
	case f != nil || err != nil:
		return f, err
	case v.League != nil && race > v.League.Last:
		return nil, fmt.Errorf("race %d is for a later race day, and has not been drawn", race)
	case v.League != nil:
		when := strings.TrimSpace(c.closing() + "\n" + c.nextRace())
		return nil, fmt.Errorf("race %d has no field until the entries close.\n%s", race, when)
	}
	return nil, fmt.Errorf("race %d has no field until its entries close", race)
}

// findPost reads a post of the race at hand, or of a league's next once that is drawn.
func (c *Call) findPost(v *game.View, name string) (engine.Horse, error) {
	if v.League == nil {
		return findRunner(runnersOf(v.Field), name)
	}
	f, err := c.fieldOf(v, v.Race)
	if err != nil {
		return engine.Horse{}, err
	}
	return findRunner(runnersOf(f), name)
}

// runnersOf returns those of a field, which may be nil.
func runnersOf(f *game.Field) (list []game.Runner) {
	if f == nil {
		return nil
	}
	for _, s := range f.Starters {
		list = append(list, s.Runner)
	}
	return list
}
