package player

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/session"
	"hhr/internal/screen/stables"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// A guest is how a player stands at a race night.
type guest struct {
	stable engine.Tag // their own tag, or their team's
	pick   game.Pick  // whose turn it is, during a draft
	myPick bool
	rank   int
	of     int
}

// lookUpGuest also puts the stable in order of running, with those that have run last.
func lookUpGuest(q game.Query, owner *game.Owner) guest {
	me := owner.Player.Tag
	g := guest{stable: q.StableOf(me)}
	g.pick, _ = q.NextPick()
	g.myPick = g.pick.Stable == g.stable && q.ActsFor(g.stable)
	own, of := q.FullStanding(me)
	g.rank, g.of = own.Rank, of
	turn := map[engine.ID]int{}
	for _, h := range owner.Stable {
		turn[h.ID] = cmp.Or(q.Prospects(h.ID).Entered, math.MaxInt)
	}
	slices.SortStableFunc(owner.Stable, func(a, b engine.Horse) int { return cmp.Compare(turn[a.ID], turn[b.ID]) })
	return g
}

// nightItems take the place of the home menu's items for owning horses, which a race night lends and enters.
func (p *player) nightItems() session.Menu {
	return session.Menu{
		{Key: 'S', Label: "Tonight's stables", Run: p.mayBid(stables.Show)},
		{Key: 'T', Label: "Leader board", Run: session.Bound(p.leaderBoard)},
	}
}

// nightAliases lead the usual keys for entering and buying to the stables.
func (p *player) nightAliases() session.Menu {
	return session.Menu{{Key: 'E', Run: p.mayBid(stables.Show)}, {Key: 'A', Run: p.mayBid(stables.Show)}}
}

// notAtNight are the keys on the MORE menu that a race night has no use for.
const notAtNight = "TFR$D"

func (p *player) leaderBoard() error {
	defer p.Until(session.ErrMovedOn, func(v *game.View) bool { return v.Night == nil || p.bettingDue(v) })()
	for {
		key, err := leaders.Board(p.Session, p.WithTalk("Esc Home")...)
		if err != nil || key == crt.Esc || key == crt.Enter {
			return err
		}
	}
}

// nightStep is nextStep between the races of a night.
func (p *player) nightStep(v *game.View, status presence.Status) string {
	switch g := p.holdings(v).guest; {
	case g.myPick:
		return fmt.Sprintf("It is your pick in the draft, for race %d. Press S.", g.pick.Race)
	case g.pick.Stable != "":
		return fmt.Sprintf("The draft is on, and %s is picking. S shows it.", g.pick.Stable)
	case v.Night.Sharing == game.Selling:
		return "The sale is on. Press S to bid."
	}
	words := "The betting is next."
	if !status.Closes.IsZero() {
		words = "The betting opens in " + p.Countdown(status.Closes) + "."
	}
	switch {
	case status.Ready:
		return words + " You are ready."
	case p.alone(v):
		return words + " Space goes to it."
	}
	return words + " Space says that you are ready."
}

// ringForPick calls a player to the draft, once for each pick.
func (p *player) ringForPick(v *game.View) {
	if v.Night == nil || v.Night.Sharing != game.Drafting {
		p.shown.pick = game.Pick{}
		return
	}
	if g := p.holdings(v).guest; g.myPick && g.pick != p.shown.pick {
		p.shown.pick = g.pick
		p.C.Bell()
	}
}

func (g guest) notice(v *game.View) notice {
	if v.Race == 1 {
		return notice{'S', widgets.Head, "Race night! The most money at the end wins. S shows your horses."}
	}
	text := fmt.Sprintf("You are %s of %d. T shows the leader board.", english.Ordinal(g.rank), g.of)
	return notice{'T', widgets.Head, text}
}
