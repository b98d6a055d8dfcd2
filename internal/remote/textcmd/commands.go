package textcmd

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
)

// many is the most words of a command that takes any number.
const many = math.MaxInt

// A command is one thing that a line can ask for. It is built afresh for each line,
// so its flags can be variables of the method that returns it.
type command struct {
	use, short  string // as help lists it; the first word of use is its name
	who         audience
	where       scope
	least, most int // words, not counting flags
	run         func(words []string) error

	flags func(*pflag.FlagSet) // declares its own, of which none may name a file or a printer; optional
	more  func()               // prints the rest of its help; optional
	dates func()               // ends its answer in a league, with when the next race is; optional

	lists      bool // it prints a table, and so takes --format
	verbatim   bool // its words are never flags
	flagsFirst bool // its flags stand before its other words, of which none is then a flag
	// atOnce is for a command that cannot give a result away. Any other waits until the room has seen
	// the finish, and is run again if it returns verbs.ErrFinishing, so it must have changed nothing by then.
	atOnce       bool
	countsItself bool // against the player's limit, as all do that give the office a command
}

func (cmd command) name() string {
	name, _, _ := strings.Cut(cmd.use, " ")
	return name
}

// commonFlags are those that a command has for being of a kind.
type commonFlags struct {
	format   format
	gateWord string
}

// flagSet declares all of a command's flags.
func (cmd command) flagSet(common *commonFlags) *pflag.FlagSet {
	fs := pflag.NewFlagSet(cmd.name(), pflag.ContinueOnError)
	if cmd.flags != nil {
		cmd.flags(fs)
	}
	if cmd.lists {
		fs.Var(&common.format, "format", "write `F`: text, csv or json")
	}
	if cmd.who == watcher {
		fs.StringVar(&common.gateWord, "gate", "", "the gate `WORD`, to watch with no account")
	}
	return fs
}

// A topic is the commands for one job, under their heading in the help.
type topic struct {
	heading  string
	commands []command
}

// topics lists every command.
func (c *Call) topics() []topic {
	return []topic{
		{"The races", []command{
			c.calendarCommand(),
			c.oddsCommand(),
			c.formCommand(),
			c.cardCommand(),
			c.resultsCommand(),
			c.standingsCommand(),
			c.watchCommand(),
			c.newsCommand(),
			c.replayCommand(),
			c.printCommand(),
		}},
		{"Betting", []command{
			c.betCommand(),
			c.ticketsCommand(),
			c.lodgedCommand(),
			c.withdrawCommand(),
			c.balanceCommand(),
			c.readyCommand(),
		}},
		{"Owning horses", []command{
			c.horseCommand(),
			c.stableCommand(),
			c.auctionCommand(),
			c.bidCommand(),
			c.enterCommand(),
			c.scratchCommand(),
			c.claimCommand(),
			c.ordersCommand(),
			c.rideCommand(),
			c.sellCommand(),
			c.offerCommand(),
			c.acceptCommand(),
			c.declineCommand(),
			c.pickCommand(),
		}},
		{"The farm", c.farmCommands()},
		{"You and the others", c.accountCommands()},
		{"The Marshall's", c.marshallCommands()},
		{"Help", []command{c.helpCommand()}},
	}
}

// find returns the command with a name, in any case.
func (c *Call) find(name string) (command, error) {
	for _, t := range c.topics() {
		for _, cmd := range t.commands {
			if strings.EqualFold(cmd.name(), name) {
				return cmd, nil
			}
		}
	}
	return command{}, cli.Usagef("there is no command \"%.20s\", and no shell here", name)
}

// Names returns the names of the commands that the caller may give, in the order of the help.
func (c *Call) Names() []string {
	var names []string
	for _, t := range c.topics() {
		for _, cmd := range t.commands {
			if c.offers(cmd) {
				names = append(names, cmd.name())
			}
		}
	}
	return names
}

// IsOfFarm reports whether a name is that of a command for a track where time passes.
func IsOfFarm(name string) bool {
	return slices.ContainsFunc(new(Call).farmCommands(), func(cmd command) bool { return cmd.name() == name })
}
