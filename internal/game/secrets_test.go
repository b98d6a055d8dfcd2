package game_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/game/riding"
)

// probes are commands whose refusal might tell what AMY has lodged.
var probes = []game.Command{
	game.Restake{Tag: "AMY"}, game.Retire{Tag: "AMY"}, bet("AMY", tote.Win, 9_000, 1), gift("AMY", "BOB", 25_000),
	game.Enter{Race: 3, Horse: 45}, game.Answer{Offer: 1, For: "BOB", Yes: true}, sale(6, "BOB", "AMY", 25_000),
	game.Withdraw{For: "AMY", No: 1}, game.Withdraw{For: "BOB", No: 1}, game.GiveOrders{Horse: 5},
	bidUpTo("BOB", 10, 10_000, 0), bidUpTo("AMY", 10, 10_000, 0), lodge(1, bet("BOB", tote.Win, 2, 1)),
	game.LodgeClaim{For: "BOB", Race: 1, Post: 1}, game.LodgeClaim{For: "AMY", Race: 1, Post: 1},
	game.Claim{For: "BOB", Post: 1}, game.Postpone{}, game.EndLeague{},
}

// arguments has values to ask a Query about. Any other type is asked about with its zero.
var arguments = map[reflect.Type][]reflect.Value{
	reflect.TypeFor[int]():           valuesOf(0, 1, 9),
	reflect.TypeFor[engine.Tag]():    valuesOf[engine.Tag]("AMY", "SYN", game.Everyone),
	reflect.TypeFor[engine.ID]():     valuesOf[engine.ID](5, 10),
	reflect.TypeFor[game.Command]():  valuesOf(probes...),
	reflect.TypeFor[game.LodgeBet](): valuesOf(game.LodgeBet{For: "AMY", Race: 1, Bet: secretBet.Bet, From: 1}),
}

var secretBet = bet("AMY", tote.Win, 9_000, 2)

func valuesOf[T any](list ...T) (values []reflect.Value) {
	for _, v := range list {
		values = append(values, reflect.ValueOf(v))
	}
	return values
}

// answer calls a method. Some are not meant to be asked with a zero, or with no race at hand, and panic.
func answer(method reflect.Value, given []reflect.Value) (text string) {
	defer func() { text += fmt.Sprintln(recover()) }()
	for _, out := range method.Call(given) {
		if err, ok := out.Interface().(error); ok {
			text += err.Error()
		}
		text += string(must.Get(json.Marshal(out.Interface())))
	}
	return text
}

// ask calls a method with every mix of arguments, and returns its answers.
func ask(method reflect.Value, given []reflect.Value) (answers string) {
	if len(given) == method.Type().NumIn() {
		return answer(method, given)
	}
	kind := method.Type().In(len(given))
	values, ok := arguments[kind]
	if !ok {
		values = []reflect.Value{reflect.Zero(kind)}
	}
	for _, v := range values {
		answers += ask(method, append(given, v))
	}
	return answers
}

// known is all that anyone but AMY can find out, by every method that a Query has.
func (k *track) known() map[string]string {
	all := map[string]string{"the ledger": fmt.Sprint(k.Balances())}
	for _, by := range []game.Actor{"BOB", game.Marshall, game.Watcher} {
		for m, method := range reflect.ValueOf(k.Query(by)).Methods() {
			all[fmt.Sprint(by, " ", m.Name)] = ask(method, nil)
		}
	}
	return all
}

func TestNothingLodgedShowsToAnyoneElse(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.Mode.Open = true
	k.calendar(func(c *calendar.Calendar) { c.Races = 2 })
	k.syndicate("SYN", game.Member{Tag: "BOB", Shares: 1}, game.Member{Tag: "AMY", Shares: 1})
	k.give("SYN", 45)
	k.give("AMY", 5)
	k.give("BOB", 20)
	k.must(game.Restake{Tag: "AMY", Cash: 25_000 * dollar})
	k.as("AMY", game.Enter{Race: 1, Horse: 5})
	k.as("AMY", sale(20, "BOB", "AMY", 20_000))
	secretly := func(commands ...game.Command) {
		before := k.known()
		view, quotes := before["WATCHER View"], before["BOB Quote"]
		if !strings.Contains(view, "Test Downs") || !strings.Contains(quotes, "only AMY") {
			t.Fatal("the queries are not being answered")
		}
		for _, c := range commands {
			if paid := k.as("AMY", c).Payments; len(paid) > 0 {
				t.Errorf("%T puts %v in the ledger's export", c, paid)
			}
			if diff := cmp.Diff(before, k.known()); diff != "" {
				t.Fatalf("%T%+v shows: %s", c, c, diff)
			}
		}
	}
	secretly(bidUpTo("AMY", 10, 24_500, 1), game.Withdraw{For: "AMY", No: 1})
	secretly(game.GiveOrders{Horse: 5, Plan: riding.Wait})
	k.toTheDraw()
	claim := game.LodgeClaim{For: "AMY", Race: 1, Post: 1}
	secretly(lodge(1, secretBet), claim, game.Withdraw{For: "AMY", No: 3})
	k.waitUntil(may(6, 19, 59))
	secretly(lodge(2, secretBet), game.Withdraw{For: "AMY", No: 2}, game.GiveOrders{Horse: 5, Plan: riding.Rail})
}
