package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Offer has the shells complete a declared flag from a list of values. Cobra keeps
// the list in a global map for good, so this is not for the commands of a remote session.
func Offer(cmd *cobra.Command, flag string, values ...string) {
	offer(cmd, flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// Offered returns the values that Offer has given for a flag.
func Offered(cmd *cobra.Command, flag string) (values []string) {
	if complete, ok := cmd.GetFlagCompletionFunc(flag); ok {
		values, _ = complete(cmd, nil, "")
	}
	return values
}

func offer(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // the flag has not been declared
	}
}

// prepareCompletion offers files and folders wherever the help says FILE, DEST or FOLDER, and nowhere else.
func (p *Program) prepareCompletion() {
	p.Root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	files := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	for _, cmd := range p.Commands() {
		if strings.HasSuffix(cmd.Use, " FILE") {
			cmd.ValidArgsFunction = files
		}
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(f)
			f.Usage = usage // cobra would show the back quotes
			switch {
			case value == "FOLDER":
				offer(cmd, f.Name, cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
			case value == "DEST" || strings.HasPrefix(value, "FILE"):
				offer(cmd, f.Name, files)
			}
		})
	}
}
