package page

import (
	"errors"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/verbs"
)

// The refusals of a form as such.
var (
	errNoSuchForm = errors.New("the track has no such form")
	errLate       = errors.New("the track has moved on since that page was drawn, so nothing was done")
)

// A sent form is one that a player has posted. A number that it lacks is zero, which names nothing.
type sent struct {
	url.Values
	user verbs.User
}

func (f sent) number(name string) int {
	n, _ := strconv.Atoi(f.Get(name))
	return n
}

func (f sent) horse() engine.ID { return engine.ID(f.number("horse")) }

func (f sent) sure() bool { return f.Has("sure") }

// race returns the meet and the race that the form was drawn for.
func (f sent) race() (meet, race int) { return readRace(f.Get("race")) }

func writeRace(id game.RaceID) string { return itoa(id.Meet) + "." + itoa(id.Race) }

func readRace(name string) (meet, race int) {
	first, second, _ := strings.Cut(name, ".")
	meet, _ = strconv.Atoi(first)
	race, _ = strconv.Atoi(second)
	return meet, race
}

func (f sent) turn() verbs.Turn {
	meet, race := f.race()
	return verbs.Turn{Meet: meet, Race: race, Post: f.number("post"), Move: f.number("move")}
}

// An action carries out a form, and returns the sentence that confirms it.
type action struct {
	do    func(sent) (string, error)
	next  func(f sent, done bool) url.Values // the place that follows; nil for the first tab
	quiet bool                               // the next page shows that it was done
}

var actions = map[string]action{
	"bet":          {do: bet, next: slipUnlessDone},
	"ready":        {do: func(f sent) (string, error) { return ready(f, true) }, quiet: true},
	"unready":      {do: func(f sent) (string, error) { return ready(f, false) }, quiet: true},
	"wish-to-ride": {do: func(f sent) (string, error) { return f.user.AskToRide(true) }},
	"leave-riding": {do: func(f sent) (string, error) { return f.user.AskToRide(false) }},
	"ride":         {do: ride, quiet: true},
	"take-reins":   {do: func(f sent) (string, error) { return f.user.Reins(f.turn(), true) }, quiet: true},
	"drop-reins":   {do: func(f sent) (string, error) { return f.user.Reins(f.turn(), false) }, quiet: true},
	"claim":        {do: func(f sent) (string, error) { return f.user.Claim(f.horse(), f.sure()) }, next: formsRace},
	"pick":         {do: func(f sent) (string, error) { return f.user.Pick(f.horse()) }},
	"bid":          {do: bid, quiet: true},
	"waive":        {do: func(f sent) (string, error) { return f.user.Waive(f.horse()) }},
	"put-up":       {do: func(f sent) (string, error) { return f.user.PutUp(f.horse()) }},
	"accept":       {do: func(f sent) (string, error) { return f.user.Accept(f.number("offer"), f.sure()) }},
	"decline":      {do: func(f sent) (string, error) { return f.user.Decline(f.number("offer")) }},
	"enter":        {do: enter, next: horseUnlessDone},
	"scratch":      {do: scratch, next: horseUnlessDone},
	"sell":         {do: sell, next: horseUnlessDone},

	"lodge-bid": {do: lodgeBid, next: bidUnlessDone},
	"orders":    {do: giveOrders, next: sameHorse},
	"withdraw":  {do: withdraw, next: always(ticketsTab)},
	"read-news": {do: readNews, next: always(raceTab), quiet: true},
	"saw-race":  {do: sawRace, next: toFinish, quiet: true},
	"read-mail": {do: readMail, next: always(mailTab), quiet: true},
	"mail":      {do: sendMail, next: letterUnlessDone},
	"say":       {do: say, next: chatWithRefused, quiet: true},

	"retire":       {do: retire, next: farmOnceRetired},
	"mate":         {do: mate, next: studUnlessDone},
	"name-foal":    {do: nameFoal, next: recordUnlessDone},
	"sell-stock":   {do: sellStock, next: recordUnlessDone},
	"yearling-bid": {do: bidForYearling, next: saleOnceDone},
	"consign":      {do: consign, next: recordUnlessDone},
	"unconsign":    {do: unconsign, next: recordUnlessDone},
	"enter-all":    {do: enterAll, next: toTrainer},
	"trainer-on":   {do: func(f sent) (string, error) { return f.user.SetTrainer(true) }, next: toTrainer},
	"trainer-off":  {do: func(f sent) (string, error) { return f.user.SetTrainer(false) }, next: toTrainer},
}

// Do carries out a form, and returns the page that follows.
func Do(u verbs.User, verb string, form url.Values) Home {
	a, ok := actions[verb]
	if !ok {
		return Home{User: u, Note: refusal(u, errNoSuchForm)}
	}
	f, next := sent{form, u}, Home{User: u}
	words, err := a.do(f)
	caution, unsure := errors.AsType[verbs.Caution](err)
	switch {
	case unsure:
		again := fields("sure", "yes")
		maps.Copy(again, form)
		next.confirm = &confirmation{string(caution), verb, again}
	case err != nil:
		next.Note = refusal(u, err)
	case !a.quiet:
		next.Note.Text = words
	}
	if a.next != nil {
		next.Place = a.next(f, err == nil)
	}
	if next.Place == nil {
		next.Place = tab(raceTab)
	}
	return next
}

func always(name string) func(sent, bool) url.Values {
	return func(sent, bool) url.Values { return tab(name) }
}

// formsRace leads to the field of the race that a form was for, if that is still to come.
func formsRace(f sent, _ bool) url.Values { return fields("tab", raceTab, "race", f.Get("race")) }

func slipUnlessDone(f sent, done bool) url.Values {
	if done {
		return formsRace(f, done)
	}
	return f.Values
}

func horseUnlessDone(f sent, done bool) url.Values {
	if f.Has("debt") { // which is met on the first tab
		return nil
	}
	if done {
		return tab(stableTab)
	}
	return sameHorse(f, done)
}

func sameHorse(f sent, _ bool) url.Values { return fields("tab", stableTab, "horse", f.Get("horse")) }

func bet(f sent) (string, error) {
	c := readChoice(f.Values)
	meet, race := f.race()
	slip := verbs.Slip{Meet: meet, Race: race, From: f.number("ticket"), FromLodged: f.number("lodged")}
	switch {
	case slip.Meet <= 0 || slip.Race <= 0 || slip.From <= 0: // which the verb would not check
		return "", errNoSuchForm
	case slip.FromLodged <= 0 && f.user.Now().League != nil:
		return "", errLate
	case c.lacks() != "":
		return "", errors.New("no bet yet: first tap " + c.lacks())
	}
	var err error
	slip.Bet, err = c.bet()
	if err != nil {
		return "", err
	}
	return f.user.Bet(slip)
}

func ready(f sent, ready bool) (string, error) {
	if f.Get("step") != stepName(presence.StepOf(f.user.Now().View)) {
		return "", errLate
	}
	return f.user.Ready(ready)
}

func ride(f sent) (string, error) {
	var tactic race.Tactic
	if tactic.UnmarshalText([]byte(f.Get("tactic"))) != nil {
		return "", errNoSuchForm
	}
	return f.user.Ride(f.turn(), tactic)
}

func bid(f sent) (string, error) {
	amount, err := money.Parse(f.Get("amount"))
	if err != nil {
		return "", err
	}
	return f.user.Bid(game.Bid{Horse: f.horse(), Amount: amount}, f.sure())
}

func enter(f sent) (string, error) {
	meet, race := f.race()
	if meet != f.user.Now().Meet {
		return "", errLate
	}
	return f.user.Enter(f.horse(), race, f.sure())
}

func sell(f sent) (string, error) { return f.user.Sell(f.horse(), f.sure()) }

func scratch(f sent) (string, error) {
	meet, race := f.race()
	h, err := f.user.Horse(f.horse())
	if err != nil {
		return "", err
	}
	if meet != f.user.Now().Meet || race != h.Entered {
		return "", errLate
	}
	return f.user.Scratch(f.horse(), f.sure())
}
