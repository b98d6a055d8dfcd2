package screen

import _ "embed"

// The help pages, and other long texts.
var (
	//go:embed help/rules.txt
	rulesHelp string
	//go:embed help/start.txt
	startHelp string
	//go:embed help/stables.txt
	stablesHelp string
	//go:embed help/files.txt
	filesHelp string
	//go:embed help/news.txt
	newsHelp string
	//go:embed help/betting.txt
	bettingHelp string
	//go:embed help/race.txt
	raceHelp string
	//go:embed help/enquiry.txt
	enquiryHelp string
	//go:embed help/result.txt
	resultHelp string
	//go:embed help/end.txt
	endHelp string
)
