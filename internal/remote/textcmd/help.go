package textcmd

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// useWidth is the room that the help leaves for how a command is given.
const useWidth = 28

// playHelp lists the ways to ask for a screen or the prompt, which the session reads for itself.
var playHelp = [][2]string{
	{"play [--charset C] [--mono]", "the screen (ssh -t), in utf-8, cp437 or ascii"},
	{"play --picture full|simple", "the race picture, whatever your line's speed"},
	{"play --sound S | --silent", "sound by the bell, ansi music or decps; or none"},
	{"play --baud N", "send no more than a line of N baud carries"},
	{"play --lines", "these commands at a prompt, in place of a screen"},
	{"play --watch", "the tote and the race, with no account"},
}

func (c *Call) helpCommand() command {
	return command{
		use: "help [COMMAND]", short: "this list, or more on one command", who: anyone, most: 1, atOnce: true,
		run: func(words []string) error {
			if len(words) > 0 {
				return c.explain(words[0])
			}
			c.listCommands()
			return nil
		},
	}
}

func (c *Call) listCommands() {
	if !c.Prompt {
		c.printf("Handicap Horse Racing. Give no command for the whole screen, or one of these:\n")
	}
	for _, t := range c.topics() {
		c.listTopic(t)
	}
	switch {
	case c.Prompt:
	case c.narrow():
		c.define(0, "Screens", "play, which takes --lines, --baud N, --watch and more")
	default:
		c.printf("Screens")
		c.listPlay()
	}
	if c.narrow() {
		c.printf("\nFor more on one: help COMMAND")
	}
	if !c.mayGive(either) {
		c.printf("\nOnce you have joined, help lists the commands to bet and to own horses.")
	}
	if !c.Prompt {
		c.printf("\nA command that lists things takes --format csv or --format json.")
		c.printf("The exit code is 0 if it was done, 1 if refused, and 2 if not understood.")
	}
}

// listTopic lists those of its commands that the caller may give. A narrow window has room only for their names.
func (c *Call) listTopic(t topic) {
	commands := slices.DeleteFunc(t.commands, func(cmd command) bool { return !c.offers(cmd) })
	switch {
	case len(commands) == 0:
	case c.narrow():
		names := make([]string, len(commands))
		for i, cmd := range commands {
			names[i] = cmd.name()
		}
		c.define(0, t.heading, strings.Join(names, " "))
	default:
		c.printf("%s", t.heading)
		for _, cmd := range commands {
			c.define(useWidth, cmd.use, cmd.short)
		}
	}
}

func (c *Call) listPlay() {
	for _, way := range playHelp {
		c.define(useWidth, way[0], way[1])
	}
}

func (c *Call) explain(name string) error {
	if strings.EqualFold(name, "play") {
		c.listPlay()
		return nil
	}
	cmd, err := c.find(name)
	if err != nil {
		return err
	}
	c.printf("%s: %s", cmd.use, cmd.short)
	switch {
	case c.outOfScope(cmd) == nil:
	case cmd.where == timedOnly:
		c.printf("%s", english.Sentence(game.ErrAgeless))
	default:
		c.printf("%s", c.byTrack("Only a league has it, and this track is not one.", "A league has no use for it."))
	}
	c.listFlags(cmd.flagSet(new(commonFlags)))
	if cmd.more != nil {
		c.printf("")
		cmd.more()
	}
	return nil
}

func (c *Call) listFlags(fs *pflag.FlagSet) {
	if !c.narrow() {
		for line := range strings.Lines(cli.FlagList(fs)) {
			c.printf("%s", strings.TrimSuffix(line, "\n"))
		}
		return
	}
	fs.SortFlags = false
	fs.VisitAll(func(f *pflag.Flag) {
		value, meaning := pflag.UnquoteUsage(f)
		c.define(0, strings.TrimSpace("--"+f.Name+" "+value), meaning)
	})
}

// define prints a term of up to width columns, and what it means. In a narrow window they run on.
func (c *Call) define(width int, term, meaning string) {
	if !c.narrow() {
		c.printf("%s", strings.TrimSuffix(cli.HelpRow(width, term, meaning), "\n"))
		return
	}
	const hanging = "  "
	indent := ""
	for _, line := range paper.Wrap(term+": "+meaning, c.width()-len(hanging)) {
		c.printf("%s%s", indent, line)
		indent = hanging
	}
}
