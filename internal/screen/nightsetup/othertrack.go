package nightsetup

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

const (
	ownTrack = "A TRACK OF ITS OWN"
	inSeason = "This track has a season in progress, which a race night would disturb."
)

// An OtherTrack is where a race night goes so as not to disturb a season.
type OtherTrack struct {
	Folder   string
	Command  string // that opens the season's track
	UnderWay bool   // it has a night going on
	Trouble  error  // why it cannot be read, if it is there and cannot
	CutsOff  bool   // going there ends the connections of remote players
}

// IsWanted reports whether a race night belongs there, and not on the track that q looks at.
func (o OtherTrack) IsWanted(q game.Query) bool {
	return q.View().Night == nil && (o.UnderWay || q.InSeason())
}

// Offer reports whether to go there. It asks nothing if that is only going back, and cuts nobody off.
func (o OtherTrack) Offer(c *crt.Console) (bool, error) {
	if o.Trouble != nil {
		return false, c.Alert(ownTrack, describe.Paragraphs(inSeason,
			"The track beside it, for race nights, will not open:", english.Sentence(o.Trouble)))
	}
	if o.UnderWay && !o.CutsOff {
		return true, nil
	}
	why := inSeason + " The night can have a track of its own, in"
	if o.UnderWay {
		why = "A race night is under way on a track of its own, in"
	}
	ways := "Back to the season:  " + o.Command + "\nBack to the night:   " + o.Command + " --night"
	words := describe.Paragraphs(why+"\n"+o.Folder, ways)
	if !o.CutsOff {
		key, err := c.Dialog(ownTrack, words, "Enter Go there", "Esc Not now")
		return key == crt.Enter, err
	}
	const warning = "REMOTE PLAYERS WILL BE CUT OFF. That track has its own gate word and logins, " +
		"so they must join it afresh."
	key, err := c.Dialog(ownTrack, describe.Paragraphs(words, warning), "Y Cut them off, and go", "N Not now")
	return key == 'Y', err
}

// TellOfOtherTrack is Offer for a remote Marshall, who cannot change tracks.
func TellOfOtherTrack(c *crt.Console) error {
	const advice = "The night can have a track of its own, beside this one. " +
		"To go there, press * at the track's own computer, or start it with: races --night"
	return c.Alert(ownTrack, describe.Paragraphs(inSeason, advice))
}
