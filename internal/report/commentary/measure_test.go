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
	silent, several share // moves with no remark, and with two
	hurried         share // lines that are gone before they can be read
	named, players  share // runners, and those of players
}

func (m *measures) take(t *testing.T, r Race, frames []race.Frame, pace game.Pace) {
	var text strings.Builder
	inMove := make([]int, len(frames)+1)
	for _, h := range listen(r, frames, pace) {
		if strings.Contains("\n"+text.String(), "\n"+h.text+"\n") {
			t.Errorf("race %d has %q twice", r.Number, h.text)
		}
		if h.move < len(frames)-1 { // the last move's lines make way for the result
			m.hurried.add(h.until-h.at < readingTime-tick)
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
	for pace, want := range map[game.Pace]struct{ leastSilent, mostSilent, several, named, hurried float64 }{
		game.ManualPace: {30, 45, 0, 75, 15},
		game.PartyPace:  {0, 0.5, 9, 98, 1},
		game.RealPace:   {0, 0.5, 90, 98, 1},
	} {
		t.Run(pace.String(), func(t *testing.T) {
			var m measures
			for r, frames := range races(195) {
				m.take(t, r, frames, pace)
			}
			m.silent.want(t, "moves without a new remark", want.leastSilent, want.mostSilent)
			m.several.want(t, "moves with two", want.several, 100)
			m.hurried.want(t, "lines shown for under two seconds", 0, want.hurried)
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

func TestANewLeaderIsNews(t *testing.T) {
	var called share
	for r, frames := range races(195) {
		script := r.script(frames)
		for move := 2; move < len(frames); move++ {
			first, second := frames[move].Horses[0], frames[move].Horses[1]
			if first.Post == frames[move-1].Horses[0].Post || second.Behind <= decisive {
				continue
			}
			name := strings.ToUpper(r.Horses[first.Post].Name)
			tells := func(l line) bool { return l.role == news && strings.Contains(l.text, name) }
			called.add(slices.ContainsFunc(script[move-1].lines, tells))
		}
	}
	called.want(t, "new leaders called", 100, 100)
}
