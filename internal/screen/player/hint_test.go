package player

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/bots/trainer"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func TestAHintIsNeverCutShort(t *testing.T) {
	for kind := trainer.RaiseCash; kind <= trainer.Swap; kind++ {
		mine := &holdings{hints: []trainer.Hint{{Kind: kind, Words: strings.Repeat("word ", trainer.MaxHint/5)}}}
		for rows := 1; rows <= 3; rows++ {
			list := hintNotices(mine, rows)
			last := list[len(list)-1].text
			if len(list) > rows || len(last) > newsArea.W || !strings.HasSuffix(last, "it.") {
				t.Errorf("in %d rows: %v", rows, list)
			}
		}
	}
}

func TestGoingOnStopsForAMareAndForTheBills(t *testing.T) {
	for why, cash := range map[presence.Reason]money.Cents{
		presence.MareToCover: 100_000 * money.Dollar, presence.CashShort: game.KeepBill + money.Dollar,
	} {
		t.Run(why.String(), func(t *testing.T) {
			t.Parallel()
			k := meettest.Career(t)
			k.Must(game.RetireHorse{Horse: filly(k).ID})
			k.SkipTo(game.SeasonMeets - 1)
			k.Must(game.Restake{Tag: hero, Cash: cash})
			readAll(k)
			s := openTimed(t, k).connect(hero)
			s.Press(crt.Tab)
			s.Until(why.String())
			s.Want("MEET 10", "TRAINER: ", "Small Change")
		})
	}
}
