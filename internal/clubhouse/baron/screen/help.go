package screen

import _ "embed"

// What F1 shows.
var (
	//go:embed help/play.txt
	playHelp string
	//go:embed help/players.txt
	playersHelp string
	//go:embed help/business.txt
	businessHelp string
	//go:embed help/view.txt
	viewHelp string
	//go:embed help/options.txt
	optionsHelp string
	//go:embed help/files.txt
	filesHelp string
	//go:embed help/edit.txt
	editHelp string
	//go:embed help/cards.txt
	cardsHelp string
	//go:embed help/log.txt
	logHelp string
)
