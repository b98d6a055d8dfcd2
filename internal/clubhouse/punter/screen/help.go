package screen

import _ "embed"

// The help pages, and other long texts.
var (
	//go:embed help/introduction.txt
	introduction string
	//go:embed help/rules.txt
	rulesHelp string
	//go:embed help/setup.txt
	setupHelp string
	//go:embed help/card.txt
	cardHelp string
	//go:embed help/bet.txt
	betHelp string
	//go:embed help/form.txt
	formHelp string
	//go:embed help/tipster.txt
	tipsterHelp string
	//go:embed help/market.txt
	marketHelp string
	//go:embed help/loanterms.txt
	loanTerms string
	//go:embed help/loan.txt
	loanHelp string
	//go:embed help/jockey.txt
	jockeyHelp string
	//go:embed help/result.txt
	resultHelp string
	//go:embed help/standings.txt
	standingsHelp string
)
