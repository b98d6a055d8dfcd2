package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// MaxZoneName is the longest name of a zone that can be typed.
const MaxZoneName = 40

// regions are where a city's name is looked for.
var regions = []string{
	"Europe/", "America/", "Asia/", "Australia/", "Africa/", "Pacific/", "Atlantic/", "Indian/", "America/Argentina/",
}

var nameWord = regexp.MustCompile(`[a-z]+`)

// FindZone is ParseZone for a player, who may give a zone's city alone, in any case: "new york".
// The computer's own zone is not found, since it is not the player's computer.
func FindZone(typed string) (Zone, error) {
	name := strings.Join(strings.Fields(typed), "_")
	spelt := nameWord.ReplaceAllStringFunc(strings.ToLower(name), spell)
	var names []string
	for _, region := range regions {
		names = append(names, region+spelt)
	}
	for _, name := range append(names, spelt, name, strings.ToUpper(name)) {
		zone, err := ParseZone(name)
		if err == nil && len(name) <= MaxZoneName && !strings.HasPrefix(strings.ToLower(name), "local") {
			return zone, nil
		}
	}
	const advice = "give a large city on your own time, such as Paris, New York or Australia/Sydney"
	return Zone{}, fmt.Errorf("%.40q is not a time zone: %s", typed, advice)
}

// spell gives a word in small letters the capitals that it has in a zone's name.
func spell(word string) string {
	switch {
	case slices.Contains([]string{"au", "es", "of"}, word):
		return word
	case slices.Contains([]string{"us", "utc", "gmt"}, word):
		return strings.ToUpper(word)
	}
	return strings.ToUpper(word[:1]) + word[1:]
}
