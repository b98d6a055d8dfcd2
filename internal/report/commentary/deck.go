package commentary

import (
	"hash/fnv"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

var phrases = phrase.Load[kind]("call")

const (
	// racesANight is how many races share out a kind's phrases before any comes round again.
	racesANight = 8
	// shoutWidth is the most columns for a remark in the last furlong, unless the names are too long.
	shoutWidth = 48
)

// A wording is a phrase, and what its blanks give away.
type wording struct {
	phrase     string
	horses     uint8 // a bit for each of a remark's horses that it names
	givesPlace bool  // of the first
}

// names reports whether the wording names a remark's ith horse.
func (w *wording) names(i int) bool { return w.horses&(1<<i) != 0 }

var wordings = sync.OnceValue(func() map[kind][]wording {
	const every = 1<<mostNames - 1
	named := map[string]uint8{"{a}": 1, "{b}": 2, "{c}": 4, "{others}": every - 1, "{horses}": every, "{places}": every}
	all := map[kind][]wording{}
	for k, texts := range phrases() {
		for _, text := range texts {
			w := wording{phrase: text, givesPlace: strings.Contains(text, "{place}")}
			for blank, horses := range named {
				if strings.Contains(text, blank) {
					w.horses |= horses
				}
			}
			all[k] = append(all[k], w)
		}
	}
	return all
})

// A deck is the phrases of one kind. A race deals each at most once.
type deck struct {
	phrases []wording
	top     int    // where this race begins
	used    uint64 // a bit for each phrase
}

func (d *deck) dealt() int { return bits.OnesCount64(d.used) }

func (c *caller) deck(k kind) *deck {
	d := c.decks[k]
	if d == nil {
		d = &deck{phrases: wordings()[k]}
		h := fnv.New32a()
		_, _ = h.Write([]byte(strconv.FormatUint(c.Seed, 10) + string(k))) // a hash takes any write
		n := uint64(len(d.phrases))
		d.top = int((uint64(h.Sum32()) + uint64(c.Number)*max(n, racesANight)/racesANight) % n)
		c.decks[k] = d
	}
	return d
}

// word returns a remark in the next phrase that fits the screen and is true of a view, if there is one.
func (c *caller) word(r remark, v *view) (line, bool) {
	if c.toGo > 0 && c.toGo <= lastFurlong {
		l, ok := c.deal(r, v, shoutWidth)
		if ok {
			return l, true
		}
	}
	return c.deal(r, v, Width)
}

func (c *caller) deal(r remark, v *view, width int) (line, bool) {
	d := c.deck(r.kind)
	for i := range d.phrases {
		n := (d.top + i) % len(d.phrases)
		if d.used&(1<<n) != 0 {
			continue
		}
		w := &d.phrases[n]
		claim := r.claim(w, len(c.now.Horses))
		if !claim.holds(v) {
			continue
		}
		text := c.fill(w.phrase, r)
		if cp437.Width(text) <= width {
			d.used |= 1 << n
			return line{wording: w, text: text, claim: claim}, true
		}
	}
	return line{}, false
}

// String returns the line as it is shown.
func (l line) String() string {
	return cp437.Fold(english.Capital(l.text)) // the PC lacks some capitals, such as Ë
}
