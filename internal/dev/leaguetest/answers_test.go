package leaguetest

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"hhr/engine/money"
	"hhr/internal/dev/must"
)

// int returns zero for an empty cell, and so does money.
func (r row) int(column string) int { return number(r[column]) }

func (r row) money(column string) money.Cents { return dollars(r[column]) }

func (r row) time(column string) time.Time { return must.Get(time.Parse(time.RFC3339, r[column])) }

func (r row) raceID() raceID { return raceID{r.int("meet"), r.int("race")} }

// lodging reads a row of the answer to `lodged`.
func (r row) lodging() lodging {
	return lodging{r["kind"], r.raceID(), r["name"], r.money("held"), r.money("amount") + r.money("max")}
}

func number(text string) int {
	if text == "" {
		return 0
	}
	return must.Get(strconv.Atoi(text))
}

func dollars(text string) money.Cents {
	if text == "" {
		return 0
	}
	return must.Get(money.Parse(text))
}

// londonTime reads a time as the league writes it for a person.
func londonTime(text string) time.Time {
	layout := "2006 Mon 2 Jan 15:04 MST"
	if strings.Count(text, ":") == 2 {
		layout = "2006 Mon 2 Jan 15:04:05 MST"
	}
	return must.Get(time.ParseInLocation(layout, "2000 "+text, london))
}

// find returns the groups of a pattern's first match, or nil.
func find(pattern, text string) []string {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	return match[1:]
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
