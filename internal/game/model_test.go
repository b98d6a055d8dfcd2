package game_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

var full = flag.Bool("full", false, "run the property tests at full size")

// A dealer makes up commands, about half of which the rules refuse.
type dealer struct {
	*track
	*rand.Rand
}

func pick[T any](d dealer, from ...T) T { return from[d.IntN(len(from))] }

func (d dealer) player() engine.Tag {
	return pick[engine.Tag](d, "AA", "BB", "CC", "DD", "EE", "AA", "BB")
}

func (d dealer) owner() engine.Tag {
	return pick(d, d.player(), d.player(), d.player(), "SYN", "CO", engine.Track, "")
}

func (d dealer) sum() money.Cents {
	under := func(dollars int) money.Cents { return money.Cents(d.IntN(dollars)) * dollar }
	return pick(d, 0, -dollar, 250, money.Max+dollar, under(20_000), under(3_000), under(90), 10*dollar)
}

func (d dealer) anyHorse() engine.Horse { return d.horse(engine.ID(d.IntN(72))) }

func (d dealer) ownedHorse() engine.Horse {
	owned := d.Horses.Select(func(h engine.Horse) bool { return h.Owner != engine.Track })
	return pick(d, append(owned, d.anyHorse())...)
}

// chipOwner is a player with chips and a horse, if there is one.
func (d dealer) chipOwner() engine.Tag {
	for _, h := range d.Horses {
		if p, _ := d.see().Player(h.Owner); p.Chips {
			return p.Tag
		}
	}
	return d.player()
}

// business is what players can do among themselves and with the Track, with no race run.
func (d dealer) business() (game.Actor, game.Command) {
	p, h, v := d.player(), d.ownedHorse(), d.View()
	manager := pick(d, game.As(h.Owner), game.As(h.Owner), game.As(p))
	switch d.IntN(14) {
	case 0:
		return game.Marshall, game.OpenAuction{Horse: engine.ID(d.IntN(30)), Every: pick(d, 0, time.Second)}
	case 1, 2:
		if a := v.Auction; a != nil {
			bid := game.Bid{Horse: a.Horse, For: pick(d, p, d.owner()), Amount: a.Least() + pick(d, 0, d.sum())}
			return game.As(p), bid
		}
		return game.As(p), game.RequestAuction{Horse: d.anyHorse().ID, For: p}
	case 3, 4:
		return game.Marshall, pick[game.Command](d, game.Gavel{}, game.Gavel{}, game.LimitAuction{Wait: game.FinalBids})
	case 5:
		return manager, pick[game.Command](d,
			game.CashIn{Horse: h.ID}, game.Scratch{Horse: h.ID}, game.Dissolve{Tag: d.owner()})
	case 6, 7:
		return manager, game.Enter{Race: d.IntN(5), Horse: h.ID}
	case 8:
		other := d.ownedHorse()
		sales := []game.Sale{
			{Horse: h.ID, Seller: h.Owner, Buyer: pick(d, other.Owner, d.owner()), Price: d.sum()},
			{Horse: other.ID, Seller: other.Owner, Buyer: h.Owner, Price: d.sum()},
		}
		return manager, game.Propose{Deal: game.Deal{Sales: sales[:1+d.IntN(2)]}}
	case 9:
		return game.As(p), game.Propose{Deal: game.Deal{Gift: &game.Gift{From: p, To: d.owner(), Amount: d.sum()}}}
	case 10:
		members := []game.Member{
			{Tag: p, Shares: 1 + d.IntN(7)}, {Tag: d.player(), Shares: d.IntN(7)}, {Tag: d.player(), Shares: 1},
		}
		form := game.Syndicate{Tag: d.owner(), Name: "Syndicate", Members: members[:2+d.IntN(2)]}
		return game.As(p), game.Propose{Deal: game.Deal{Form: &form}}
	case 11:
		tag := pick[engine.Tag](d, "SYN", "CO")
		share := game.ShareSale{Syndicate: tag, Shares: d.IntN(3), Seller: p, Buyer: d.player(), Price: d.sum()}
		return game.As(p), game.Propose{Deal: game.Deal{Share: &share}}
	}
	o := pick(d, append(d.Query(game.As(p)).Offers(), game.Offer{})...)
	return game.As(p), game.Answer{Offer: o.No, For: p, Yes: d.IntN(8) > 0}
}

// upkeep is what only the Marshall may do.
func (d dealer) upkeep() game.Command {
	tag, v := d.player(), d.View()
	p, _ := d.see().Player(tag)
	p.Chips, p.Away, p.Remote = d.IntN(2) == 0, d.IntN(8) == 0, d.IntN(4) == 0
	rules, card, h := v.Rules, v.CardProgram(), d.anyHorse()
	rules.Crowd = pick(d, tote.NoCrowd, tote.SmallCrowd)
	rules.Tough, rules.ComputerMarshall = d.IntN(4) == 0, d.IntN(3) == 0
	card.Races = append(card.Races, card.Races[0])[:1+d.IntN(len(card.Races)+1)]
	h.Class, h.Owner = engine.Class(d.IntN(5000)), pick(d, h.Owner, d.owner())
	return pick[game.Command](d,
		game.Amend{Player: p},
		game.Restake{Tag: tag, Cash: d.sum()}, game.Restake{Tag: tag, Cash: 90_000 * dollar}, game.Restake{Tag: tag},
		game.DemandDebt{Tag: d.ownedHorse().Owner, Owed: d.sum()},
		game.DemandDebt{Tag: d.chipOwner(), Owed: 900 * dollar},
		game.Foreclose{Tag: d.chipOwner()},
		game.OwnUp{}, game.SetRules{Rules: rules}, game.SetCard{Program: card},
		game.RaisePurse{Race: d.IntN(4), Purse: 30_000 * dollar, Added: d.sum()},
		game.SetHorses{Horses: []engine.Horse{h}},
		game.Enter{Race: v.Race, Horse: engine.ID(d.IntN(30))}, game.Pause{On: d.IntN(4) == 0},
		pick[game.Command](d, game.CloseMeet{}, game.Announce{}, game.PassLot{}, game.Retire{Tag: "EE"}),
	)
}

// racing takes a race along.
func (d dealer) racing() (game.Actor, game.Command) {
	p, v, post := d.player(), d.View(), func() int { return pick(d, 1, 2, 1+d.IntN(8), d.IntN(18), tote.Wheel) }
	if _, wanted := d.LineWanted(); wanted && d.IntN(2) == 0 {
		return game.Office, d.QuickLine()
	}
	bettor := pick(d, p, p, d.owner())
	kind := pick(d, tote.Win, tote.Place, tote.Show, tote.Across, tote.Exacta, tote.Trifecta, tote.DailyDouble)
	slip := bet(bettor, kind, 0)
	slip.Bet.Amount = d.sum()
	for i := range slip.Bet.Type.Posts() {
		slip.Bet.Pick[i] = uint8(post())
	}
	if d.IntN(3) == 0 {
		slip = box(bettor, pick(d, tote.Exacta, tote.Trifecta, kind), 0, 1, 2, post(), post())
		slip.Bet.Amount = d.sum()
	}
	ticket := d.see().LastTicket() - d.IntN(5)
	var choices []game.Command
	switch v.Phase {
	case game.Betting:
		choices = append(slices.Repeat([]game.Command{slip}, 12),
			game.Claim{For: p, Post: post()}, game.Claim{For: p, Post: post()},
			game.EatTicket{No: ticket}, game.Scratch{Horse: pick(d, v.Field.Starters...).Horse.ID},
			pick[game.Command](d, game.Off{}, game.LastCall{Wait: time.Second, Riders: time.Second}))
	case game.Running:
		ask := pick(d, append(slices.Clip(v.Field.Asks), game.Ask{Post: post(), Choices: []race.Choice{{}}})...)
		choices = []game.Command{
			game.Hurry{}, game.Hurry{}, game.Hurry{}, game.Reins{Post: post(), Take: d.IntN(2) == 0},
			game.Ride{Post: ask.Post, Move: len(v.Field.Frames) - 1, Tactic: pick(d, ask.Choices...).Tactic},
		}
	default:
		choices = []game.Command{
			slip, game.CashTicket{No: ticket}, game.Claim{For: p, Post: post()}, game.MakeOfficial{},
			game.OpenBetting{Jockeys: d.IntN(2) == 0},
			game.CloseEntries{
				Horses:   []engine.ID{d.ownedHorse().ID}[:d.IntN(2)],
				RoundOut: d.IntN(2) == 0, Random: d.IntN(2) == 0, Size: d.IntN(6),
			},
		}
	}
	return pick(d, game.Marshall, game.Marshall, game.Marshall, game.Marshall, game.As(p)), pick(d, choices...)
}

func (d dealer) command() (game.Actor, game.Command) {
	switch n := d.IntN(20); {
	case n < 8:
		return d.business()
	case n < 16:
		return d.racing()
	case n < 17:
		return pick(d, game.Marshall, game.Marshall, game.As(d.player())), d.upkeep()
	}
	d.env.Now = d.env.Now.Add(pick(d, time.Second, time.Second, time.Minute))
	return game.Office, game.Tick{}
}

// A model keeps its own books from the events, to hold the state's against.
type model struct {
	ledger  money.Ledger
	ran     map[[2]int]bool // by meet and horse
	done    map[string]int  // commands carried out, by type
	journal []byte          // the last snapshot, and the events since
	horses  engine.Register // as of that snapshot
}

func (m *model) fold(k *track) { m.journal, m.horses = k.snapshot(), k.Horses }

func (m *model) step(k *track, by game.Actor, c game.Command) {
	meet := k.View().Meet
	events, err := k.Do(by, c, k.env)
	if _, refused := errors.AsType[game.Refusal](err); refused && by != game.Office {
		return
	}
	if err = errors.Join(err, k.Audit()); err != nil {
		k.Fatalf("after %T%+v: %v", c, c, err)
	}
	m.done[fmt.Sprintf("%T", c)]++
	sale, isBet := c.(game.Bet)
	if isBet && sale.Bet.Box != 0 {
		m.done["boxes"]++
	}
	for _, e := range events {
		m.journal = k.encode(m.journal, e)
		for _, p := range game.Postings(e) {
			m.ledger.Post(p.Entry)
			if p.Amount <= 0 {
				k.Fatalf("%T%+v posted %+v", c, c, p)
			}
		}
		result, _ := game.ResultOf(e)
		for _, f := range result.Finishers {
			key := [2]int{result.Meet, int(f.Horse.ID)}
			if m.ran[key] {
				k.Fatalf("%s ran twice in meet %d", f.Horse.Name, result.Meet)
			}
			m.ran[key] = true
		}
	}
	for _, s := range k.see().Standings(0, 9).Items {
		own, _ := k.see().Owner(s.Player.Tag)
		if s.Cash != m.ledger[s.Player.Tag.Account()] || s.Cash < 0 && !s.Player.Chips || own.Worth != s.Worth {
			k.Fatalf("after %T%+v: %+v, but the model has %v and the owner's page %v",
				c, c, s, m.ledger[s.Player.Tag.Account()], own.Worth)
		}
		news := k.Query(game.As(s.Player.Tag)).News()
		if !news.Since.IsZero() && news.Change.Total() != news.Worth-news.WasWorth {
			k.Fatalf("after %T%+v, %+v is not the change from %v to %v", c, c, news.Change, news.WasWorth, news.Worth)
		}
	}
	if held := m.ledger[money.Stakes]; held != k.see().Books().Held || k.View().Meet != meet && held != 0 {
		k.Fatalf("after %T%+v, %v is held", c, c, held)
	}
}

// restart goes on with the state that the files would give. They have
// only the events, so this also shows that no refusal has changed anything.
func (m *model) restart(k *track) {
	live, horses := k.snapshot(), k.Horses
	k.State = k.restored(m.journal, m.horses)
	if !bytes.Equal(live, k.snapshot()) || !slices.Equal(horses, k.Horses) {
		k.Fatalf("a restart changed the state from\n%s\nto\n%s", live, k.snapshot())
	}
}

func newModel(t *testing.T, seed uint64, done map[string]int) (dealer, *model) {
	k := newTrack(t)
	k.env.Key[0] = byte(seed)
	k.rule(func(r *game.Rules) { r.Stake = 40_000 * dollar })
	m := &model{ledger: money.Ledger{}, ran: map[[2]int]bool{}, done: done}
	m.fold(k)
	m.seat(k)
	return dealer{k, rand.New(rand.NewPCG(seed, 1))}, m
}

func (m *model) seat(k *track) {
	for _, tag := range []engine.Tag{"AA", "BB", "CC", "DD", "EE"} {
		m.step(k, game.Marshall, game.Join{Player: game.Player{Tag: tag, Name: "Player", Chips: tag == "BB"}})
		m.step(k, game.As(tag), game.ReadNews{})
	}
}

func games(few int) uint64 {
	if *full {
		return uint64(few) * 30
	}
	return uint64(few)
}

func TestRandomCommandsKeepEveryPromise(t *testing.T) {
	done := map[string]int{}
	for seed := range games(8) {
		d, m := newModel(t, seed, done)
		for range 2500 {
			by, c := d.command()
			m.step(d.track, by, c)
			if d.IntN(50) == 0 {
				m.restart(d.track)
				m.fold(d.track)
			}
		}
		m.restart(d.track)
		done["meets"] += d.View().Meet - 1
	}
	for _, what := range []string{
		"Bet", "Bid", "Claim", "Answer", "Enter", "Scratch", "CashIn", "Ride",
		"EatTicket", "MakeOfficial", "DemandDebt", "Restake",
	} {
		if done["game."+what] == 0 {
			t.Errorf("no %s was ever carried out", what)
		}
	}
	if done["boxes"] == 0 {
		t.Error("no box was ever sold")
	}
	t.Log(done)
}

func TestNoBusinessMakesMoneyFromTheTrack(t *testing.T) {
	for seed := range games(2) {
		d, m := newModel(t, seed, map[string]int{})
		// What the players could walk away with, counting held fees as if all went back.
		wealth := func() money.Cents {
			sum := -m.ledger[money.Track]
			for _, h := range d.Horses {
				if h.Owner != engine.Track {
					sum += h.CashIn()
				}
			}
			return sum
		}
		for range 2000 {
			before := wealth()
			by, c := d.business()
			m.step(d.track, by, c)
			if wealth() > before {
				t.Fatalf("%T%+v made %v", c, c, wealth()-before)
			}
			d.env.Now = d.env.Now.Add(5 * time.Second)
			m.step(d.track, game.Office, game.Tick{})
		}
		if m.done["game.CashIn"] == 0 || m.done["game.Scratch"] == 0 {
			t.Errorf("too little was done: %v", m.done)
		}
	}
}

func TestTheAuditCatchesARunThatDoesNotFitItsField(t *testing.T) {
	const both = `"frames":[{"horses":[{"post":2},{"post":1}]}]`
	for run, fits := range map[string]bool{
		both:                                 true,
		``:                                   false,
		`"frames":[{"horses":[{"post":1}]}]`: false,
		`"frames":[{"horses":[{"post":1},{"post":1}]}]`:  false,
		`"frames":[{"horses":[{"post":1},{"post":99}]}]`: false,
		both + `,"orders":[[]]`:                          false,
		both + `,"asks":[{"post":3}]`:                    false,
		both + `,"outcome":{}`:                           false,
	} {
		k := newTrack(t)
		k.open(game.CloseEntries{Random: true, Size: 2})
		e, err := game.ParseEvent([]byte(`off {"run":{`+run+`}}`), game.Format)
		if err == nil {
			err = k.Apply(e)
		}
		must.Do(t, err)
		if err := k.Audit(); (err == nil) != fits {
			t.Errorf("a run of {%s}: the audit says %v", run, err)
		}
	}
}

func FuzzEvents(f *testing.F) {
	k := newTrack(f, "AA", "BB")
	k.buy("AA", 10)
	k.open(game.CloseEntries{Horses: []engine.ID{10}, RoundOut: true})
	k.must(bet("BB", tote.DailyDouble, 2, 1, 1), box("BB", tote.Trifecta, 2, 1, 2, 3, 4))
	before := k.snapshot()
	for line := range bytes.Lines(before) {
		f.Add(line)
	}
	for _, name := range game.EventNames() {
		f.Add([]byte(name + " {}"))
	}
	f.Add([]byte(`scratched {"post":3}`))
	f.Add([]byte(`payout {"worth":[[1,200]]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		e, err := game.ParseEvent(line, game.Format)
		if err != nil {
			return
		}
		k := &track{TB: t, State: k.State}
		k.State = k.restored(before, k.Horses)
		if k.Apply(e) == nil && k.Audit() == nil {
			k.View()
			k.restored(k.snapshot(), k.Horses) // a state that passes the audit can be saved and read again
		}
	})
}
