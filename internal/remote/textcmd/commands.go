package textcmd

import (
	"math"
	"strings"

	"github.com/spf13/cobra"

	"hhr/internal/cli"
	"hhr/internal/game/night"
	"hhr/internal/printer"
	"hhr/internal/report"
)

// A command's GroupID says who may give it.
const (
	anyone   = "anyone"
	player   = "player"
	marshall = "marshall"
	either   = "player or marshall"
)

// commands builds the commands afresh for each call, so that sessions share nothing.
func (c *Call) commands() []*cobra.Command {
	const many = math.MaxInt
	return []*cobra.Command{
		command("join TAG NAME [--gate WORD]", "open an account", anyone, 2, many, c.join),
		command("link CODE", "take over an account, with a one-time code", anyone, 1, 3, c.link),
		command("odds", "the race at hand, and its tote board", either, 0, 0, c.odds),
		command("form [POST]", "the field's form, or one horse's past races", either, 0, 1, c.form),
		command("bet TYPE AMOUNT POSTS", "W P S A X T or D, as in: bet X 2 7+4", player, 2, many, c.bet),
		command("balance", "your cash, and what you are worth", player, 0, 0, c.balance),
		command("tickets", "your bets, and what the last race paid you", player, 0, 0, c.tickets),
		command("results [RACE]", "the last race's finish and prices, or another's", either, 0, 1, c.results),
		command("print WHAT [--format F]", "a print-out; 'help print' lists them", either, 1, 1, c.print),
		command("ready", "tell the Marshall not to wait for you", player, 0, 0, c.ready),
		command("say [TEXT]", "say a line, or read the chat", either, 0, many, c.say),
		command("keys [drop NUMBER]", "list your keys, or drop one", player, 0, 2, c.keys),
		command("code [TAG]", "a one-time code, to add another key", either, 0, 1, c.code),
		command("who", "who is connected, and ready", marshall, 0, 0, c.who),
		command("gate [open|close|new]", "show the gate word, or change the gate", marshall, 0, 1, c.gate),
		command("lastcall SECONDS", "count down to the off; 0 calls it off", marshall, 1, 1, c.lastCall),
		command("mute TAG", "stop a player's chat", marshall, 1, 1, c.mute),
		command("unmute TAG", "let it go on", marshall, 1, 1, c.unmute),
		command("remove TAG", "end a player's sessions", marshall, 1, 1, c.remove),
		command("ban TAG [--address]", "keep a player out", marshall, 1, 1, c.ban),
		command("pardon TAG", "lift a ban", marshall, 1, 1, c.pardon),
		command("hostkeys", "the fingerprints that players' clients show", marshall, 0, 0, c.hostKeys),
		command("help [COMMAND]", "this list, or more on one command", anyone, 0, 1, c.help),
	}
}

// command makes one that takes from least to most words.
func command(use, short, group string, least, most int, run func(words []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, GroupID: group, Args: cobra.RangeArgs(least, most),
		RunE: func(_ *cobra.Command, words []string) error { return run(words) },
	}
}

// flags are those of all the commands. None may name a file or a printer.
type flags struct {
	gateWord, format       string
	passwordStdin, address bool
	race                   int
	report                 report.Options
	paper                  printer.Flags
}

func (f *flags) declare(cmd *cobra.Command) {
	fs := cmd.Flags()
	switch cmd.Name() {
	case "join":
		fs.StringVar(&f.gateWord, "gate", "", "the gate `WORD`, unless the track is open")
		fallthrough
	case "link":
		fs.BoolVar(&f.passwordStdin, "password-stdin", false, "set a password, read from standard input")
	case "bet":
		fs.IntVar(&f.race, "race", 0, "refuse the bet unless race `N` is the one at hand")
	case "print":
		fs.StringVar(&f.format, "format", "text", "write `F`: text, epson or pdf")
		f.report.Flags(fs)
		f.paper.Declare(fs, printer.PaperFields...)
	case "ban":
		fs.BoolVar(&f.address, "address", false, "also turn away newcomers from where the player is connected")
	}
}

// find returns the command with a name, in any case, and with its flags declared.
func (c *Call) find(name string) (*cobra.Command, error) {
	for _, cmd := range c.commands() {
		if strings.EqualFold(cmd.Name(), name) {
			c.flags.declare(cmd)
			return cmd, nil
		}
	}
	return nil, cli.Usagef("there is no command \"%.20s\", and no shell here", name)
}

func (c *Call) help(words []string) error {
	if len(words) > 0 {
		return c.explain(words[0])
	}
	row := func(use, short string) { c.out.WriteString(cli.HelpRow(28, use, short)) }
	c.printf("Handicap Horse Racing. Give no command for the whole screen, or one of these:\n")
	for _, cmd := range c.commands() {
		if cmd.GroupID != marshall || c.Marshall {
			row(cmd.Use, cmd.Short)
		}
	}
	row("play [--charset C] [--mono]", "the screen (ssh -t), in utf-8, cp437 or ascii")
	row("play --picture full|simple", "the race picture, whatever the speed of your line")
	row("play --sound S | --silent", "sound by the bell, ansi music or decps; or none")
	c.printf("\nThe exit code is 0 if it was done, 1 if refused, and 2 if not understood.")
	return nil
}

func (c *Call) explain(name string) error {
	cmd, err := c.find(name)
	if err != nil {
		return err
	}
	c.printf("%s: %s", cmd.Use, cmd.Short)
	c.out.WriteString(cli.FlagList(cmd.Flags()))
	switch cmd.Name() {
	case "bet":
		c.printf("\nIn X, T and D one post may be W, for every other runner: bet X 2 7+W")
		c.printf("In X and T, BOX makes a bet of every order of the posts: bet X 2 BOX 1 4 5")
		c.printf("At a race night the amount may be left out, for %v: bet W 7", night.UsualBet)
	case "form":
		c.printf("\nst, mid and str rate a horse's start, middle and stretch; 100 is average.")
		c.printf("FIGURES are its last three speed figures, the latest first: higher is faster.")
		c.printf("TROUBLE is what went wrong in its last race.")
	case "print":
		c.printf("\nWHAT is one of:")
		for _, r := range report.All {
			c.out.WriteString(cli.HelpRow(11, r.Name, r.Label))
		}
		c.printf("\nMore than %d sets of money come as type, without pictures.", maxDrawnSets)
	}
	return nil
}
