package game_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// stock is a horse on some player's farm, or now and then any number in the stud book.
func (d dealer) stock() studbook.Record {
	now := d.View().Time
	if now == nil {
		return studbook.Record{}
	}
	owned := now.Book.Select(func(r studbook.Record) bool { return r.Stage.OnFarm() && r.Owner != engine.Track })
	return pick(d, append(owned, d.record(studbook.No(d.IntN(int(now.LastNo)+2))))...)
}

// farming is what players do where time passes.
func (d dealer) farming() (game.Actor, game.Command) {
	p, r, h, now := d.player(), d.stock(), d.ownedHorse(), d.View().Time
	owner := pick(d, game.As(r.Owner), game.As(r.Owner), game.Marshall, game.As(p))
	var lot game.Lot
	sire := d.stock()
	if now != nil {
		lot, sire = pick(d, append(slices.Clip(now.Sale.Lots), lot)...), pick(d, sire, pick(d, now.Sires()...))
	}
	switch d.IntN(8) {
	case 0:
		return game.As(h.Owner), game.RetireHorse{Horse: h.ID}
	case 1, 2:
		return owner, game.Mate{Mare: r.No, Sire: sire.No}
	case 3:
		name := game.NameFoal{Horse: r.No, Name: pick(d, "", "Horse 9", fmt.Sprint("Foal ", d.IntN(9)))}
		return owner, pick[game.Command](d, name, name, name, game.CashInStock{Horse: r.No})
	case 4, 5:
		if now != nil {
			r = pick(d, append(now.Book.Select(func(r studbook.Record) bool { return r.Breeder != "" }), r)...)
		}
		return game.As(r.Owner), game.Consign{Horse: r.No, Reserve: d.sum(), Withdraw: d.IntN(6) == 0}
	}
	return game.As(p), game.YearlingBid{Horse: lot.Horse, For: p, Max: pick(d, d.sum(), d.cash(p).Floor(dollar))}
}

func (d dealer) saleIsOpen() bool { return d.time() != nil && d.time().Sale.Open }

// managing is what the Marshall does to a track where time passes, besides closing its meets.
func (d dealer) managing() game.Command {
	h := pick(d, d.Horses...)
	h.Owner = d.player()
	added := h
	added.ID = 0
	if d.time() == nil || d.IntN(400) == 0 {
		return game.SetTime{On: d.time() == nil}
	}
	again := game.BeginCareer{Player: game.Player{Tag: "AA", Name: "Again"}, Horse: fmt.Sprint("Filly ", d.IntN(99))}
	give := game.SetHorses{Horses: []engine.Horse{h}}
	return pick[game.Command](d,
		give, give, give, game.SetHorses{Horses: []engine.Horse{added}}, again,
		game.Restake{Tag: d.player(), Cash: 400_000 * dollar}, game.EndCareer{Tag: d.player()})
}

// newTimedModel is newModel on a track where time passes. In a career, AA is its player.
func newTimedModel(t *testing.T, seed uint64, done map[string]int, career bool) (dealer, *model) {
	k := newTimedTrack(t)
	k.env.Key[0] = byte(seed)
	m := &model{ledger: money.Ledger{}, ran: map[[2]int]bool{}, done: done}
	m.fold(k)
	if career {
		m.step(k, game.Marshall, game.BeginCareer{Player: game.Player{Tag: "AA", Name: "Player"}, Horse: "First"})
	}
	m.seat(k)
	for i, tag := range modelTags { // or few games would bring a foal as far as the sale
		mare := k.horse(engine.ID(100 + 5*i))
		mare.Owner = tag
		r, _ := k.time().Racer(mare.ID)
		m.step(k, game.Marshall, game.SetHorses{Horses: []engine.Horse{mare}})
		m.step(k, game.As(tag), game.RetireHorse{Horse: mare.ID})
		m.step(k, game.As(tag), game.Mate{Mare: r.No, Sire: k.great().No})
	}
	return dealer{k, rand.New(rand.NewPCG(seed, 1))}, m
}

// playUntil gives random commands until a meet has been reached, with other for those that are not about time.
func (m *model) playUntil(d dealer, meet int, step func(*track, game.Actor, game.Command), other func()) {
	for d.View().Meet < meet {
		n := d.IntN(100)
		switch {
		case n < 1, n < 3 && !d.saleIsOpen():
			step(d.track, game.Marshall, game.CloseMeet{})
		case n < 10:
			step(d.track, game.Marshall, d.managing())
		case n < 45:
			by, c := d.farming()
			step(d.track, by, c)
		default:
			other()
		}
		if d.IntN(300) == 0 {
			m.restart(d.track)
			m.fold(d.track)
		}
	}
	m.restart(d.track)
}

func TestRandomCommandsKeepEveryPromiseOverTheYears(t *testing.T) {
	const meets = 3*game.SeasonMeets + 2
	done := map[string]int{}
	for seed := range games(3) {
		d, m := newTimedModel(t, seed, done, seed%3 == 1)
		d.Mode.Open = seed%6 == 3
		if seed%3 == 2 {
			league := newLeagueModel(d, m)
			m.playUntil(d, meets, league.step, func() { league.turn(d) })
			continue
		}
		m.playUntil(d, meets, m.step, func() {
			by, c := d.command()
			m.step(d.track, by, c)
		})
	}
	for _, what := range []string{
		"RetireHorse", "Mate", "NameFoal", "CashInStock", "Consign", "YearlingBid", "LodgeBid",
	} {
		if done["game."+what] == 0 {
			t.Errorf("no %s was ever carried out", what)
		}
	}
	t.Log(done)
}

// FuzzTimeEvents shows that a year can pass at any track that passes its audit, however its files were damaged.
func FuzzTimeEvents(f *testing.F) {
	k := newCareer(f)
	k.must(game.Restake{Tag: "JH", Cash: plenty})
	k.skipTo(game.SaleMeet)
	mare, sire := k.toFarm("JH", 10), k.toFarm("BOB", goodSire)
	lot := k.time().Sale.Lots[0].Horse
	k.must(game.Mate{Mare: mare, Sire: sire}, yearlingBid("JH", lot, 9_000*dollar))
	before := k.snapshot()
	for line := range bytes.Lines(before) {
		name, _, _ := strings.Cut(string(line), " ")
		if slices.Contains([]string{"time", "year", "yearlings", "yearlingbid", "career"}, name) {
			f.Add(string(line))
		}
	}
	for _, no := range []studbook.No{1, mare, sire, lot} {
		f.Add(fmt.Sprintf(`studbook {"records":[%s]}`, must.Get(json.Marshal(k.record(no)))))
	}
	f.Add(`studbook {"genes":{"1":{"talent":[9000000000000000000,-9000000000000000000]}}}`)
	f.Add(`grown {"horses":[[1,-500,9000]]}`)
	f.Add(`retired {"ids":[1,2]}`)
	f.Fuzz(func(t *testing.T, line string) {
		k := &track{TB: t, State: k.State, env: k.env}
		k.State = k.restored(before, k.Horses)
		if k.read(line) != nil || k.Audit() != nil {
			return
		}
		for range game.SeasonMeets {
			_, err := k.Do(game.Marshall, game.CloseMeet{}, k.env)
			if _, refused := errors.AsType[game.Refusal](err); !refused {
				must.Do(t, err)
			}
		}
		must.Do(t, k.Audit())
	})
}
