package game_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

const dollar = money.Dollar

// A track is a small game for tests. Horse n has class 100n, and so is worth $1,000n.
type track struct {
	testing.TB
	*game.State
	env game.Env
}

func testProgram() engine.Program {
	purse := 10_000 * dollar
	return engine.Program{Name: "Test card", Races: []engine.Conditions{
		{Name: "First", Furlongs: 5, Purse: purse, High: 2000, EntryFee: 200 * dollar, Claiming: 1000 * dollar},
		{Name: "Second", Furlongs: 6, Purse: 2 * purse, High: 5000, EntryFee: 400 * dollar},
		{
			Name: "Third", Furlongs: 8, Purse: 3 * purse, Low: 4000, EntryFee: 600 * dollar,
			Supplement: 900 * dollar, SupplementsToWinner: true, Added: 500 * dollar,
		},
	}}
}

// newTrack makes a track with no crowd, and an account for each tag.
func newTrack(t testing.TB, tags ...engine.Tag) *track {
	t.Helper()
	var horses engine.Register
	for id := engine.ID(1); id <= 70; id++ {
		horses = append(horses, engine.Horse{
			ID: id, Name: fmt.Sprint("Horse ", id), Sex: engine.Colt, Class: 100 * engine.Class(id),
			Owner: engine.Track, Ratings: engine.NewRatings(engine.Summary{Start: 100, Middle: 100, Stretch: 100}),
		})
	}
	s, err := game.New(horses, game.Course{Name: "Test Downs", Shape: race.MileOval()}, testProgram())
	must.Do(t, err)
	s.Mode.Pace = time.Second
	k := &track{TB: t, State: s, env: game.Env{Now: time.Date(1989, 5, 6, 13, 0, 0, 0, time.UTC)}}
	k.rule(func(r *game.Rules) { r.Crowd = tote.NoCrowd })
	for _, tag := range tags {
		k.must(game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag)}})
	}
	return k
}

func (k *track) rule(change func(*game.Rules)) {
	rules := k.View().Rules
	change(&rules)
	k.must(game.SetRules{Rules: rules})
}

func (k *track) amend(tag engine.Tag, change func(*game.Player)) {
	p, _ := k.see().Player(tag)
	change(&p)
	k.must(game.Amend{Player: p})
}

func (k *track) see() game.Query { return k.Query(game.Marshall) }

// as gives a command that must be carried out, and posts the line if that is then wanted.
func (k *track) as(by game.Actor, c game.Command) game.Receipt {
	k.Helper()
	events, err := k.Do(by, c, k.env)
	if err = errors.Join(err, k.Audit()); err != nil {
		k.Fatalf("%T%+v: %v", c, c, err)
	}
	receipt := k.Receipt(by, events)
	if _, wanted := k.LineWanted(); wanted {
		k.as(game.Office, k.QuickLine())
	}
	return receipt
}

func (k *track) must(commands ...game.Command) {
	k.Helper()
	for _, c := range commands {
		k.as(game.Marshall, c)
	}
}

// refuses gives a command that must be refused with the given words, and change nothing.
func (k *track) refuses(by game.Actor, c game.Command, words string) {
	k.Helper()
	before := k.snapshot()
	_, err := k.Do(by, c, k.env)
	if refusal, ok := errors.AsType[game.Refusal](err); !ok || !strings.Contains(string(refusal), words) {
		k.Errorf("%T%+v: got %v, want a refusal with %q", c, c, err, words)
	}
	if !bytes.Equal(before, k.snapshot()) {
		k.Errorf("%T%+v changed the state", c, c)
	}
}

// wait lets time pass, with every deadline on the way taking effect.
func (k *track) wait(d time.Duration) {
	k.Helper()
	end := k.env.Now.Add(d)
	for at := k.Deadline(); !at.IsZero() && !at.After(end); at = k.Deadline() {
		if at.After(k.env.Now) {
			k.env.Now = at
		}
		k.as(game.Office, game.Tick{})
	}
	k.env.Now = end
}

// buy sells horses to an owner at their value.
func (k *track) buy(owner engine.Tag, ids ...engine.ID) {
	k.Helper()
	for _, id := range ids {
		k.must(game.OpenAuction{Horse: id}, game.Bid{Horse: id, For: owner, Amount: k.horse(id).Value()})
		k.must(game.Gavel{}, game.Gavel{}, game.Gavel{})
	}
}

func (k *track) syndicate(tag engine.Tag, members ...game.Member) {
	k.Helper()
	k.must(game.Propose{Deal: game.Deal{Form: &game.Syndicate{Tag: tag, Name: "Syndicate", Members: members}}})
}

func (k *track) open(c game.CloseEntries) {
	k.Helper()
	k.must(c, game.OpenBetting{})
}

// toTheWire runs the race at hand, which may then wait for claiming slips.
func (k *track) toTheWire() {
	k.Helper()
	k.must(game.Off{})
	for k.View().Phase == game.Running {
		k.must(game.Hurry{})
	}
}

func (k *track) run() game.Result {
	k.Helper()
	k.toTheWire()
	if k.View().Phase == game.Slips {
		k.must(game.MakeOfficial{})
	}
	return *k.View().Last
}

// foresee returns the result that the race at hand will have, from a copy of the track.
func (k *track) foresee() game.Result {
	k.Helper()
	return (&track{k.TB, k.restored(k.snapshot(), k.Horses), k.env}).run()
}

func (k *track) horse(id engine.ID) engine.Horse {
	h, _ := k.Horses.Horse(id)
	return h
}

func (k *track) post(id engine.ID) int {
	for _, s := range k.View().Field.Starters {
		if s.Horse.ID == id {
			return s.Post
		}
	}
	return 0
}

func (k *track) cash(tag engine.Tag) money.Cents {
	st, _ := k.see().Statement(tag)
	return st.Cash
}

// gains checks what players have gained since they joined.
func (k *track) gains(want map[engine.Tag]money.Cents) {
	k.Helper()
	for tag, gain := range want {
		if got := k.cash(tag) - game.DefaultRules().Stake; got != gain {
			k.Errorf("%s has gained %v, want %v", tag, got, gain)
		}
	}
}

// snapshot is the state as the store would write it, but for the horses.
func (k *track) snapshot() (text []byte) {
	for e := range k.Records() {
		text = k.encode(text, e)
	}
	return text
}

func (k *track) encode(text []byte, e game.Event) []byte {
	text, err := game.AppendEvent(text, e)
	must.Do(k, err)
	return append(text, '\n')
}

func (k *track) restored(text []byte, horses engine.Register) *game.State {
	k.Helper()
	s := game.Blank(horses)
	s.Mode = k.Mode
	for line := range bytes.Lines(text) {
		e, err := game.ParseEvent(line, game.Format)
		if err == nil {
			err = s.Apply(e)
		}
		if err != nil {
			k.Fatalf("%v, in %s", err, line)
		}
	}
	return s
}

func bet(tag engine.Tag, kind tote.Type, dollars money.Cents, posts ...int) game.Bet {
	b := game.Bet{For: tag, Bet: tote.Bet{Type: kind, Amount: dollars * dollar}}
	for i, post := range posts {
		b.Bet.Pick[i] = uint8(post)
	}
	return b
}

func sale(id engine.ID, seller, buyer engine.Tag, dollars money.Cents) game.Propose {
	sales := []game.Sale{{Horse: id, Seller: seller, Buyer: buyer, Price: dollars * dollar}}
	return game.Propose{Deal: game.Deal{Sales: sales}}
}

func gift(from, to engine.Tag, dollars money.Cents) game.Propose {
	return game.Propose{Deal: game.Deal{Gift: &game.Gift{From: from, To: to, Amount: dollars * dollar}}}
}

type gained = map[engine.Tag]money.Cents
