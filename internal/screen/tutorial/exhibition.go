package tutorial

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
)

// An exhibition runs races on a copy of a track's horses and card, with nobody at it.
type exhibition struct {
	state *game.State
	env   game.Env
	board raceview.Tote // of the last race
	err   error         // after which nothing more is done
}

func newExhibition(v *game.View, now time.Time) *exhibition {
	horses := slices.Clone(v.Register)
	for i := range horses {
		horses[i].Owner, horses[i].Price, horses[i].Bought = engine.Track, 0, engine.Date{}
	}
	x := &exhibition{env: game.Env{Now: now}}
	binary.LittleEndian.PutUint64(x.env.Key[:], uint64(now.UnixNano()))
	x.state, x.err = game.New(horses, v.Course, v.CardProgram())
	return x
}

func (x *exhibition) do(by game.Actor, c game.Command) {
	if x.err == nil {
		_, x.err = x.state.Do(by, c, x.env)
	}
}

// next runs the next race that can be filled, and reports whether all went well.
func (x *exhibition) next() bool {
	for tried := 0; x.err == nil && x.state.BetweenRaces(); tried++ {
		if tried == len(x.state.View().Card) {
			x.err = errors.New("no race on the card has two horses that fit it")
		}
		x.do(game.Marshall, game.CloseEntries{Random: true})
	}
	if x.err != nil {
		return false
	}
	x.do(game.Office, x.state.LineJob(x.env).Run())
	x.do(game.Marshall, game.OpenBetting{})
	v := x.state.View()
	x.board = raceview.Tote{Card: racecard.Field(v), Conditions: "Class " + v.Conditions().Band() + "."}
	x.board.Pools, _ = x.state.Query(game.Marshall).Pools()
	for x.err == nil && !x.state.BetweenRaces() {
		x.do(game.Marshall, map[game.Phase]game.Command{
			game.Betting: game.Off{}, game.Running: game.Hurry{}, game.Slips: game.MakeOfficial{},
		}[x.state.View().Phase])
	}
	return x.err == nil
}
