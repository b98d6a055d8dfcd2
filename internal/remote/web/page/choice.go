package page

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/text/english"
)

// A choice is a bet as far as it has been filled in.
type choice struct {
	race   int
	kind   tote.Type
	posts  []int
	box    bool
	amount string // of one of the buttons
	typed  string // another amount, which counts first
}

func readChoice(place url.Values) choice {
	c := choice{kind: tote.Win, amount: limited(place.Get("amount")), typed: limited(place.Get("other"))}
	if kind, err := tote.ParseType(place.Get("type")); err == nil {
		c.kind = kind
	}
	c.box = place.Has("box") && c.mayBox()
	for word := range strings.SplitSeq(place.Get("posts"), "-") {
		post, _ := strconv.Atoi(word)
		if post >= 1 && post <= race.MaxRunners && len(c.posts) < c.mostPosts() {
			c.posts = append(c.posts, post)
		}
	}
	return c
}

// maxAmount is the most characters in a sum that is typed.
const maxAmount = 12

func limited(amount string) string { return cut(strings.TrimSpace(amount), maxAmount) }

// cut returns at most so many characters of a text.
func cut(text string, most int) string { return fmt.Sprintf("%.*s", most, text) }

func (c choice) mayBox() bool { return c.kind == tote.Exacta || c.kind == tote.Trifecta }

func (c choice) mostPosts() int {
	if c.box {
		return race.MaxRunners
	}
	return c.kind.Posts()
}

func (c choice) postsText() string {
	words := make([]string, len(c.posts))
	for i, post := range c.posts {
		words[i] = itoa(post)
	}
	return strings.Join(words, "-")
}

// pairs returns the choice as readChoice reads it.
func (c choice) pairs() []string {
	pairs := []string{"type", string(c.kind), "posts", c.postsText(), "amount", c.amount}
	if c.box {
		pairs = append(pairs, "box", "1")
	}
	if c.typed != "" {
		pairs = append(pairs, "other", c.typed)
	}
	return pairs
}

// withKind keeps as many of the posts as mean the same in another type of bet.
func (c choice) withKind(kind tote.Type) choice {
	if kind != c.kind && (kind == tote.DailyDouble || c.kind == tote.DailyDouble) {
		c.posts = c.posts[:1]
	}
	c.kind = kind
	return c
}

// withPost adds a post, in place of the last if the bet has enough. One that is there already is taken out.
func (c choice) withPost(post int) choice {
	at := slices.Index(c.posts, post)
	if at >= 0 && c.kind != tote.DailyDouble {
		c.posts = slices.Delete(slices.Clone(c.posts), at, at+1)
		return c
	}
	c.posts = append(slices.Clone(c.posts[:min(len(c.posts), c.mostPosts()-1)]), post)
	return c
}

// lacks names the horses that are still to be chosen, if any are.
func (c choice) lacks() string {
	lacking := c.kind.Posts() - len(c.posts)
	switch {
	case lacking <= 0:
		return ""
	case c.kind == tote.DailyDouble:
		return "the winner of the next race"
	}
	return english.Count(lacking, "more horse")
}

func (c choice) bet() (tote.Bet, error) {
	posts := c.postsText()
	if c.box {
		posts = "BOX " + posts
	}
	return tote.ParseBet(string(c.kind), cmp.Or(c.typed, c.amount), posts)
}
