package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func phoneNight(t *testing.T, names ...string) *track {
	t.Helper()
	k := newTrack(t)
	k.must(game.StartNight{Names: names, Races: 4, Phones: ":1989"})
	return k
}

func byPhone(tag engine.Tag, name string) game.Join {
	return game.Join{Player: game.Player{Tag: tag, Name: name, Remote: true}}
}

// dealt lists every runner to come, with the place in the draft of the stable that has it.
func (k *track) dealt() (runners []string) {
	v := k.View()
	place := map[engine.Tag]int{}
	for i, stable := range v.Night.Stables {
		place[stable] = i + 1
	}
	for race := range v.Card {
		for _, r := range k.runners(race + 1) {
			runners = append(runners, fmt.Sprint(race+1, " ", r.Horse.Name, " ", place[r.Horse.Owner]))
		}
	}
	return runners
}

func TestThoseWhoJoinBeforeRaceOneGetTheDealOfATypedList(t *testing.T) {
	names := manyNames(15)
	k := phoneNight(t)
	k.refuses(game.Marshall, game.Reshare{By: game.Drafting}, "nobody has joined yet")
	for i, name := range names {
		k.must(byPhone(engine.Tag(fmt.Sprint("G", i)), name))
		k.checkStables()
		if diff := cmp.Diff(newNight(t, names[:i+1]...).dealt(), k.dealt()); diff != "" {
			t.Fatalf("with %d guests: %s", i+1, diff)
		}
	}
}

func TestANewcomerLeavesChosenHorsesAlone(t *testing.T) {
	for name, choose := range map[string]func(k *track) []game.Command{
		"named": func(k *track) []game.Command {
			return []game.Command{game.NameHorse{Horse: k.runnerOf("AMY", 3).Horse.ID, Name: "Amy's Own"}}
		},
		"swapped": func(k *track) []game.Command {
			return []game.Command{game.Swap{A: k.runnerOf("AMY", 3).Horse.ID, B: k.runnerOf("AMY", 4).Horse.ID}}
		},
		"drafted": func(*track) []game.Command {
			return []game.Command{game.Reshare{By: game.Drafting}, game.DealTheRest{}}
		},
		"racing": func(*track) []game.Command { return []game.Command{game.CloseEntries{}} },
	} {
		k := phoneNight(t, "Amy", "Bob")
		k.must(choose(k)...)
		hers := k.runnerOf("AMY", 3).Horse
		for i := range 8 {
			k.must(byPhone(engine.Tag(fmt.Sprint("G", i)), "Guest"))
		}
		now, _ := k.View().Register.Horse(hers.ID)
		if now.Name != hers.Name || now.Owner != k.see().StableOf("AMY") || len(k.runners(3)) != 8 {
			t.Errorf("%s: Amy's %s is now %s's %s", name, hers.Name, now.Owner, now.Name)
		}
	}
}

func TestTheMarshallsOwnCardIsDealtButNotRedrawn(t *testing.T) {
	k := phoneNight(t)
	horse := k.runners(1)[0].Horse.ID
	k.must(game.NameHorse{Horse: horse, Name: "Birthday Boy"})
	for i := range 10 {
		k.must(byPhone(engine.Tag(fmt.Sprint("G", i)), "Guest"))
		k.checkStables()
	}
	if first := k.runners(1); len(first) != 8 || first[0].Horse.Name != "Birthday Boy" {
		t.Errorf("race 1 has %d runners, and the first is %s", len(first), first[0].Horse.Name)
	}
}

func TestRemoteGuestsOnTheList(t *testing.T) {
	k := newTrack(t)
	k.must(byPhone("AMY", "Amy"), byPhone("BOB", "Bob"), byPhone("CY", "Cy"), byPhone("DI", "Di"),
		game.StartNight{Names: []string{"amy", "cy"}, Listed: []engine.Tag{"AMY", "BOB"}, Races: 4})
	var remote []engine.Tag
	for _, p := range k.see().Players(0, 10).Items {
		if p.Remote {
			remote = append(remote, p.Tag)
		}
	}
	if diff := cmp.Diff([]engine.Tag{"AMY", "CY", "DI"}, remote); diff != "" || k.View().Players != 3 {
		t.Errorf("the night has %d guests: %s", k.View().Players, diff)
	}
}

func TestAGuestWhoHasRetiredComesBackToTheTable(t *testing.T) {
	k := newTrack(t)
	k.must(byPhone("BOB", "Bob"), game.Retire{Tag: "BOB"})
	bob := must.Get(k.see().Guests([]string{"Bob"}, nil))[0]
	if bob.Tag != "BOB" || bob.Remote {
		t.Errorf("Bob is %+v", bob)
	}
}

func TestThePhonesAddressIsChecked(t *testing.T) {
	k := newNight(t, "Amy")
	for _, address := range []string{"a\x1b:1", strings.Repeat("a", 81)} {
		k.refuses(game.Marshall, game.OfferPhones{Address: address}, "a host and a port")
	}
	k.refuses(game.As("AMY"), game.OfferPhones{Address: ":1"}, "only the Marshall")
}
