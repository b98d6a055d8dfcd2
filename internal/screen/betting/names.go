package betting

import (
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
)

// A reading is one way to part a slip into a name and a bet.
type reading struct{ name, bet []string }

// readings lists the ways, with the name first or last, from the shortest name to the longest.
func readings(words []string) (all []reading) {
	const mostWords = (game.MaxPlayerName + 1) / 2
	for n := 1; n < len(words) && n <= mostWords; n++ {
		last := len(words) - n
		all = append(all, reading{words[:n], words[n:]}, reading{words[last:], words[:last]})
	}
	return all
}

// plainReading takes for the name all the words at one end that can be no part of a bet.
func plainReading(words []string) reading {
	ofBet := func(word string) bool { return !ask.IsWord(word) || isType(word) || isBoxWord(word) }
	first := slices.IndexFunc(words, ofBet)
	if first > 0 {
		return reading{words[:first], words[first:]}
	}
	last := len(words)
	for last > 0 && !ofBet(words[last-1]) {
		last--
	}
	return reading{words[last:], words[:last]}
}

func isBoxWord(word string) bool { return slices.Contains([]string{"BOX", "BOXED", "XB", "TB"}, word) }

// parse reads the bet, which must not name anyone else.
func (r reading) parse() (tote.Bet, error) {
	bet, err := parseBet(strings.Join(r.bet, " "), true, func(engine.Tag) bool { return false })
	if err == nil && bet.For != "" {
		err = errOneLine
	}
	return bet.Bet, err
}

// betFor makes a bet that of the guest who is named, or of a stranger.
func (r reading) betFor(s *session.Session, bet tote.Bet) (game.Bet, error) {
	tag, err := ask.TagFor(s, strings.Join(r.name, " "))
	return game.Bet{For: tag, Bet: bet}, err
}

// readNightSlip is parseBet for a race night, when a guest's name does for their tag.
//
// A word of a name may look like part of a bet, as in SAM P 500 W 3. So the name is
// the shortest that leaves a bet which can be sold.
func readNightSlip(s *session.Session, line string, betsFor func(engine.Tag) bool) (game.Bet, error) {
	f := s.View().Field
	sellable := func(bet tote.Bet) bool { return f != nil && f.AsSold(bet).Check(f.Posts) == nil }
	byTag, tagErr := parseBet(line, true, betsFor)
	if tagErr == nil && sellable(byTag.Bet) && (byTag.For == "" || betsFor(byTag.For)) {
		return byTag, nil
	}
	words := strings.Fields(strings.ToUpper(line))
	for _, r := range readings(words) {
		bet, err := r.parse()
		if err == nil && sellable(bet) && len(ask.GuestsCalled(s, strings.Join(r.name, " "))) > 0 {
			return r.betFor(s, bet)
		}
	}
	r := plainReading(words)
	if len(r.name) == 0 {
		return byTag, tagErr
	}
	bet, err := r.parse()
	if err != nil {
		return game.Bet{}, err
	}
	return r.betFor(s, bet)
}
