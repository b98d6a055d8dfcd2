package commentary

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hhr/engine/race"
	"hhr/internal/game"
)

// A share counts how often something was so.
type share struct{ so, of int }

func (s *share) add(so bool) {
	s.so += count(so)
	s.of++
}

// want logs the share, and holds it between two percentages.
func (s share) want(t *testing.T, what string, least, most float64) {
	t.Helper()
	percent := 100 * float64(s.so) / float64(s.of)
	t.Logf("%s: %.1f%% of %d", what, percent, s.of)
	if s.of == 0 || percent < least || percent > most {
		t.Errorf("%s should be from %v%% to %v%%", what, least, most)
	}
}

// The measures are of one pace, over many races.
type measures struct {
	silent, several share // moves with no remark, and with two or more
	named, players  share // runners, and those of players
}

func (m *measures) take(t *testing.T, r Race, frames []race.Frame, pace game.Pace) {
	var text strings.Builder
	inMove := make([]int, len(frames)+1)
	for _, h := range listen(r, frames, pace) {
		if strings.Contains("\n"+text.String(), "\n"+h.text+"\n") {
			t.Errorf("race %d has %q twice", r.Number, h.text)
		}
		// At the manual's pace the winner takes the place of what was said a second before.
		if h.until-h.at < readingTime-tick && (pace != game.ManualPace || h.move < len(frames)-1) {
			t.Errorf("race %d shows %q for %v", r.Number, h.text, h.until-h.at)
		}
		text.WriteString(h.text + "\n")
		inMove[h.move]++
	}
	for move := 1; move < len(frames); move++ {
		m.silent.add(inMove[move] == 0)
		m.several.add(inMove[move] > 1)
	}
	for _, h := range r.Horses {
		named := strings.Contains(text.String(), strings.ToUpper(h.Name))
		m.named.add(named)
		if h.Owner != "" {
			m.players.add(named)
		}
	}
}

func TestEachPaceHasEnoughToSay(t *testing.T) {
	for pace, want := range map[game.Pace]struct{ leastSilent, mostSilent, several, named float64 }{
		game.ManualPace: {30, 45, 0, 75},
		game.PartyPace:  {0, 0.1, 9, 98},
		game.RealPace:   {0, 0.1, 90, 98},
	} {
		t.Run(pace.String(), func(t *testing.T) {
			var m measures
			for r, frames := range races(195) {
				m.take(t, r, frames, pace)
			}
			m.silent.want(t, "moves without a new remark", want.leastSilent, want.mostSilent)
			m.several.want(t, "moves with two or three", want.several, 100)
			m.named.want(t, "runners named", want.named, 100)
			m.players.want(t, "players' horses named", 100, 100)
		})
	}
}

// A night's worst case is sixteen runners, half of them players', in a sprint.
func TestAFullFieldIsNamed(t *testing.T) {
	var m measures
	for number := range 50 {
		r, frames := running(number, race.MaxRunners, 5+number%5, len(tags))
		m.take(t, r, frames, game.PartyPace)
	}
	m.named.want(t, "runners named", 97, 100)
	m.players.want(t, "players' horses named", 100, 100)
}

// phrasePieces returns each phrase cut at its blanks, the wordiest first.
func phrasePieces() (all [][]string) {
	blank := regexp.MustCompile(`\{[^}]*\}\.?`)
	for _, texts := range phrases() {
		for _, text := range texts {
			all = append(all, blank.Split(strings.ToLower(text), -1))
		}
	}
	slices.SortFunc(all, func(a, b []string) int {
		return cmp.Or(len(strings.Join(b, ""))-len(strings.Join(a, "")), slices.Compare(a, b))
	})
	return all
}

// phraseOf returns the first of the phrases that could have made a remark.
func phraseOf(remark string, all [][]string) int {
	return slices.IndexFunc(all, func(pieces []string) bool {
		rest, ok := strings.CutPrefix(strings.ToLower(remark), pieces[0])
		for _, piece := range pieces[1:] {
			_, after, found := strings.Cut(rest, piece)
			rest, ok = after, ok && found
		}
		return ok
	})
}

func TestANightDoesNotSoundRepeated(t *testing.T) {
	all := phrasePieces()
	for pace, most := range map[game.Pace]float64{game.ManualPace: 5, game.PartyPace: 5, game.RealPace: 8} {
		t.Run(pace.String(), func(t *testing.T) {
			var sentences, phrases share
			for night := range 5 {
				said, used := map[string]bool{}, map[int]bool{}
				for i := range racesANight {
					r, frames := running(night*racesANight+i, 8+night*i%5, 5+i%5, 4)
					r.Seed = uint64(night)
					for _, h := range listen(r, frames, pace) {
						n := phraseOf(h.text, all)
						sentences.add(said[h.text])
						phrases.add(used[n])
						said[h.text], used[n] = true, true
					}
				}
			}
			sentences.want(t, "sentences heard earlier in the night", 0, 2)
			phrases.want(t, "phrases heard earlier, of any horse", 0, most)
		})
	}
}

func TestTheLastFurlongIsInShortLines(t *testing.T) {
	var short share
	for r, frames := range races(60) {
		for _, h := range listen(r, frames, game.PartyPace) {
			if toGo := len(frames) - h.move; toGo == 1 || toGo == lastFurlong {
				short.add(len(h.text) <= shoutWidth)
			}
		}
	}
	short.want(t, "short lines", 98, 100)
}

// An aside is still on show when the next frame comes.
func TestAsidesAgreeWithTheNextFrame(t *testing.T) {
	holds := map[kind]func(h race.Position, runners int) bool{
		"has led":     func(h race.Position, _ int) bool { return h.Place == 1 },
		"forward":     func(h race.Position, _ int) bool { return h.Behind <= 4*race.Length },
		"midfield":    func(h race.Position, n int) bool { return h.Place > 2 && h.Place < n },
		"pack":        func(h race.Position, n int) bool { return h.Place > 2 && h.Place < n },
		"behind":      func(h race.Position, n int) bool { return 2*h.Place > n },
		"rear":        func(h race.Position, n int) bool { return 2*h.Place > n },
		"led earlier": func(h race.Position, _ int) bool { return h.Place > 2 },
	}
	agree := map[kind]*share{}
	for k := range holds {
		agree[k] = new(share)
	}
	for r, frames := range races(390) {
		observeAll(r, frames, func(c *caller, m remark) {
			if isTrue := holds[m.kind]; isTrue != nil {
				next, _ := frames[c.now.Move+1].Horse(m.about[0].Post)
				agree[m.kind].add(isTrue(next, len(r.Horses)))
			}
		})
	}
	for k, s := range agree {
		s.want(t, string(k), 95, 100)
	}
}

func TestANewLeaderIsAHeadline(t *testing.T) {
	for r, frames := range races(195) {
		script := r.script(frames, false)
		for move := 2; move < len(frames)-1; move++ {
			leader, turn := frames[move].Horses[0].Post, script[move+1]
			name := strings.ToUpper(r.Horses[leader].Name)
			if leader != frames[move-1].Horses[0].Post && (!turn.headline || !strings.Contains(turn.remarks[0], name)) {
				t.Errorf("race %d, move %d: %s takes the lead, and the call is %q", r.Number, move, name, turn.remarks)
			}
		}
	}
}
