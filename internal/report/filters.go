package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
)

// A Band is a range of class, with both limits in it. A zero High is no limit.
type Band struct{ Low, High engine.Class }

var bandPattern = regexp.MustCompile(`^([0-9]{0,7}) *(-|to|\.\.|\+|up|and up|or better)? *([0-9]{0,7})$`)

// Set reads a band as people write it: 2000-4000, or 4000-2000 as a program
// does; -1000; 30000- or 30000 up; or one class alone.
func (b *Band) Set(text string) error {
	plain := strings.NewReplacer(",", "", "–", "-").Replace(strings.ToLower(strings.TrimSpace(text)))
	m := bandPattern.FindStringSubmatch(plain)
	if m == nil || m[1]+m[3] == "" || m[2] == "" && m[3] != "" && !strings.Contains(text, " ") {
		return fmt.Errorf("%q is not a range of class: write it as 2000-4000, -1000 or 30000-", text)
	}
	number := func(digits string) engine.Class {
		n, _ := strconv.Atoi(digits) // 0 for a limit that is left out
		return engine.Class(n)
	}
	first, second := number(m[1]), number(m[3])
	switch {
	case m[3] == "" && m[2] != "":
		*b = Band{Low: first}
	case max(first, second) < engine.MinClass:
		return fmt.Errorf("no horse is of class %s: the lowest is %d", strings.TrimSpace(text), engine.MinClass)
	case m[3] == "":
		*b = Band{first, first}
	default:
		*b = Band{min(first, second), max(first, second)}
	}
	return nil
}

func (b Band) String() string {
	switch {
	case b == Band{}:
		return ""
	case b.High == 0:
		return fmt.Sprintf("%d up", b.Low)
	}
	return fmt.Sprintf("%d-%d", b.Low, b.High)
}

// Type names the value for pflag.
func (Band) Type() string { return "LO-HI" }

func (b Band) holds(c engine.Class) bool { return b.Low <= c && c <= cmp.Or(b.High, engine.MaxClass) }

// Owners is a list of tags, which may include the Track's.
type Owners []engine.Tag

// Set adds the tags in text, which are separated by commas or blanks.
func (o *Owners) Set(text string) error {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	if len(words) == 0 {
		words = []string{""} // for ParseTag to refuse
	}
	var tags Owners
	for _, word := range words {
		tag, err := engine.ParseTag(word)
		if strings.EqualFold(word, string(engine.Track)) {
			tag = engine.Track
		} else if err != nil {
			return err
		}
		tags = append(tags, tag)
	}
	*o = append(*o, tags...)
	return nil
}

// holds reports whether tag is wanted. An empty list wants them all.
func (o Owners) holds(tag engine.Tag) bool { return len(o) == 0 || slices.Contains(o, tag) }

func (o Owners) String() string {
	tags := make([]string, len(o))
	for i, tag := range o {
		tags[i] = string(tag)
	}
	return strings.Join(tags, ", ")
}

// Type names the value for pflag.
func (Owners) Type() string { return "TAG" }
