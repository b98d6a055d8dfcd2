package raceview_test

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hhr/internal/text/phrase"
)

// This file reads the call as a spectator does: from its words, and not from what the caller meant by them.

var ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth " +
	"ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth")

var (
	anyName  = regexp.MustCompile(strings.ToUpper(strings.ReplaceAll(strings.Join(names, "|"), ".", `\.`)))
	anyPlace = regexp.MustCompile(`(?i)` + strings.Join(ordinals, "|"))
)

// A pattern matches the lines that one phrase makes.
type pattern struct {
	kind  string
	plain int // letters outside the blanks
	*regexp.Regexp
}

// patterns has the wordiest first.
var patterns = sync.OnceValue(func() (all []pattern) {
	blank, name, place := regexp.MustCompile(`\\\{(\w+)\\\}`), anyName.String(), "(?:"+anyPlace.String()+")"
	list := "(?:(?:" + name + ")(?:, | and )?)+"
	fits := map[string]string{
		"a": name, "b": name, "c": name, "place": place, "horses": list, "others": list,
		"places": "(?:(?:" + name + ") " + place + "(?:, | and )?)+",
	}
	for kind, texts := range phrase.Load[string]("call")() {
		for _, text := range texts {
			quoted := regexp.QuoteMeta(strings.ToUpper(text[:1]) + text[1:])
			expr := blank.ReplaceAllStringFunc(quoted, func(b string) string {
				b = strings.Trim(b, `\{}`)
				return "(?P<" + b + ">" + cmp.Or(fits[b], ".+") + ")"
			})
			plain := len(blank.ReplaceAllString(quoted, ""))
			all = append(all, pattern{kind, plain, regexp.MustCompile("^" + expr + "$")})
		}
	}
	slices.SortFunc(all, func(a, b pattern) int { return cmp.Or(b.plain-a.plain, cmp.Compare(a.String(), b.String())) })
	return all
})

// A hearing is a line taken apart.
type hearing struct {
	kind   string
	blanks map[string]string
}

func hear(line string) (h hearing, ok bool) {
	for _, p := range patterns() {
		words := p.FindStringSubmatch(line)
		if words == nil {
			continue
		}
		h = hearing{p.kind, map[string]string{}}
		for i, blank := range p.SubexpNames() {
			h.blanks[blank] = words[i]
		}
		return h, true
	}
	return h, false
}

// A board is the running order as the screen lists it.
type board struct {
	posts []int
	lead  float64 // lengths
}

func (b board) place(name string) int {
	post := 1 + slices.IndexFunc(names, func(n string) bool { return strings.ToUpper(n) == name })
	return 1 + slices.Index(b.posts, post)
}

func placeOf(ordinal string) int { return 1 + slices.Index(ordinals, strings.ToLower(ordinal)) }

func (h hearing) is(kinds string) bool { return strings.Contains(","+kinds+",", ","+h.kind+",") }

// agrees reports whether the running order bears the line out.
func (h hearing) agrees(b board) bool {
	var front, all []int // the places of {a}, {b} and {c}, or 0, and of every horse that is named
	for _, blank := range []string{"a", "b", "c"} {
		front = append(front, b.place(h.blanks[blank]))
	}
	for _, name := range anyName.FindAllString(h.blanks[""], -1) {
		all = append(all, b.place(name))
	}
	each := func(from, to int) bool {
		return !slices.ContainsFunc(all, func(p int) bool { return p < from || p > to })
	}
	inOrder := front[0] <= 1 && (front[1] == 0 || front[1] == 2) && (front[2] == 0 || front[2] == 3)
	n := len(b.posts)
	switch {
	case h.blanks["place"] != "" && all[0] != placeOf(h.blanks["place"]):
		return false
	case h.is("lead,again,strike"):
		return front[0] == 1
	case h.is("clear,away,eased"):
		return inOrder && b.lead >= 1.5
	case h.is("break,pair,order,longshot,favourite leads,halfway,clubhouse turn,backstretch,far turn,stands,stretch," +
		"furlong,sixteenth,fights,closing,grew,shrank,has led,win,romp,wire to wire,just in time,owner wins,upset"):
		return inOrder
	case h.is("duel,battle,level,photo"):
		return each(1, 2) && b.lead <= 1.5
	case h.is("three"):
		return each(1, 3) && b.lead <= 1.5
	case h.is("has chased"):
		return each(2, 2)
	case h.is("field"):
		return slices.IsSorted(all) && each(all[0], all[0]+len(all)-1)
	case h.is("tail,last"):
		return slices.IsSorted(all) && each(n+1-len(all), n)
	case h.is("places"):
		said := anyPlace.FindAllString(anyName.ReplaceAllString(h.blanks["places"], ""), -1)
		return slices.EqualFunc(all, said, func(p int, ordinal string) bool { return p == placeOf(ordinal) })
	case h.is("forward,front group"):
		return each(1, n/2+1)
	case h.is("midfield,pack,middle group"):
		return each(3, n-1)
	case h.is("behind,rear,rear group"):
		return each(n/2+1, n)
	case h.is("slow,owner,favourite,boxed,blocked,mover,sweep,drops,surge,late run,led earlier,chasers"):
		return each(2, n)
	}
	return true
}

// readBoard reads the running order from the rows of a race screen.
func readBoard(rows []string, runners int) board {
	const depth, oneColumn, twoColumns = 8, 34, 28 // its rows, and where it begins
	var b board
	for i := range runners {
		row := []rune(rows[1+i%depth])
		text := string(row[oneColumn:])
		if runners > depth {
			text = strings.Split(string(row[twoColumns:]), "│")[i/depth]
		}
		words := strings.Fields(text)
		post, _ := strconv.Atoi(words[0]) // 0 agrees with nothing
		b.posts = append(b.posts, post)
		if i == 1 {
			b.lead, _ = strconv.ParseFloat(words[len(words)-1], 64) // a neck is 0
		}
	}
	return b
}
