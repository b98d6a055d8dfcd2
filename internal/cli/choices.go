package cli

import "github.com/spf13/pflag"

const choicesNote = "choices"

// Offer records the values that a declared flag takes, for shell completion.
func Offer(fs *pflag.FlagSet, name string, choices ...string) {
	fs.Lookup(name).Annotations = map[string][]string{choicesNote: choices}
}

// Offered returns what Offer recorded for a flag.
func Offered(f *pflag.Flag) []string { return f.Annotations[choicesNote] }
