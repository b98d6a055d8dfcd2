package player

import (
	"errors"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/tutorial"
)

const homeHelp = `Each race goes the same way. First the entries: buy a horse (A) if you like, and enter it (S, or E). Then the betting, at the tote board. Then the race, and the prices. The line under the race's name always says what comes next.

You need no horse to have a day at the races. Press Space, and bet.

Space says that you are ready to go on, and again takes that back. P lets races go by without you.

M has everything else: your statement, the standings, results and replays, the almanac, deals with other players, syndicates, and your colours. Its keys work from here too.

Everything is saved as it happens, and you come back to the same place.`

type item = marshall.Item

func own(screen func() error) func(*desk.Desk) error {
	return func(*desk.Desk) error { return screen() }
}

// home waits at the home screen for one choice, and carries it out.
func (s *stand) home() error {
	s.C.Help("The grandstand", homeHelp)
	items, more := s.items(), s.moreItems()
	s.menu.X, s.menu.Y, s.menu.Width = menuBox.X+1, menuBox.Y+1, menuBox.W-2
	s.menu.Items, s.menu.Also = menuItems(items), []crt.Key{'K'}
	for _, it := range more {
		s.menu.Also = append(s.menu.Also, it.Key)
	}
	defer s.C.Live(s.drawHome)()
	stop := s.callWhen(func(v *game.View) bool { return s.retired(v) || s.resultDue(v) || s.meetDue(v) || s.windowDue(v) })
	key, err := s.C.Select(&s.menu)
	if stop(); err != nil {
		return err
	}
	if key == 'K' {
		return s.Talk()
	}
	return s.run(append(items, more...), key)
}

// run carries out the item with a key. If the line drops meanwhile, the seat remembers where.
func (s *stand) run(items []item, key crt.Key) error {
	i := slices.IndexFunc(items, func(it item) bool { return it.Key == key })
	if i < 0 {
		return nil
	}
	if slices.Contains(places, key) {
		s.seat.SwapPlace(rune(key))
	}
	err := items[i].Run(s.Desk)
	if !errors.Is(err, crt.ErrHangup) {
		s.seat.SwapPlace(0)
	}
	return err
}

// places are the keys that only open a screen, and so are safe to press again on the player's behalf.
var places = []crt.Key{'S', 'E', 'B', 'G', 'T', 'V', 'F', 'D', 'Y', 'I', 'H'}

func menuItems(items []item) []crt.Item {
	list := make([]crt.Item, len(items))
	for i, it := range items {
		list[i] = crt.Item{Key: it.Key, Label: it.Label, Note: it.Note}
	}
	return list
}

// The places on the home menu whose labels change.
const (
	goItem = iota
	betItem
)

func (s *stand) items() []item {
	items := []item{
		{Key: crt.Space, Run: own(s.goOn)},
		{Key: 'W', Run: own(s.bet)},
		{Key: 'S', Label: "My stable", Run: func(d *desk.Desk) error { return d.Stable(d.Me()) }},
		{Key: 'E', Label: "Today's races", Run: s.mayBid((*desk.Desk).Program)},
		{Key: 'A', Label: "Buy a horse", Run: own(s.buy)},
		{Key: 'B', Label: "Horse Register", Run: s.mayBid(func(d *desk.Desk) error { return d.Browse("THE HORSE REGISTER", d.View().Register) })},
		{Key: 'P', Label: "Pass over races", Run: own(s.pass)},
		{Key: 'M', Label: "More ...", Run: own(s.more)},
	}
	if s.Clubhouse != nil {
		items = append(items, item{Key: 'G', Label: "Clubhouse games", Run: s.apart(own(s.clubhouse))})
	}
	return append(items, item{Key: 'Q', Label: "Quit", Run: func(*desk.Desk) error { return marshall.ErrQuit }})
}

// mayBid wraps a screen from which the ring can be reached, so that a lot which
// the player has walked away from does not wait for them.
func (s *stand) mayBid(screen func(*desk.Desk) error) func(*desk.Desk) error {
	return func(d *desk.Desk) error {
		if !s.remote() { // who may simply not have looked in yet
			defer s.leaveRing()
		}
		return screen(d)
	}
}

func (s *stand) moreItems() []item {
	player := func() game.Player { return s.holdings(s.View()).owner.Player }
	jockeys := "Ask to ride: no"
	if player().Rides {
		jockeys = "Ask to ride: yes"
	}
	return append([]item{
		{Key: 'I', Label: "My statement", Note: "What you have paid and collected.", Run: func(d *desk.Desk) error { return d.Statement(d.Me()) }},
		{Key: 'U', Label: "My tickets", Note: "Your bets that are still to be settled.", Run: (*desk.Desk).Tickets},
		{Key: 'T', Label: "Standings", Note: "The players by net worth.", Run: (*desk.Desk).Standings},
		{Key: 'V', Label: "Results and replays", Note: "The charts of past races, and the races themselves again.", Run: (*desk.Desk).Results},
		{Key: 'Y', Label: "Almanac and news", Note: almanac.Note, Run: almanac.Show},
		{Key: 'F', Label: "Offers", Note: "Deals that you have offered, or been offered.", Run: (*desk.Desk).Offers},
		{Key: 'R', Label: "Re-sale or swap", Note: "Offer to sell a horse to another owner, or to buy one of theirs.", Run: (*desk.Desk).Resale},
		{Key: '$', Label: "Cash in a horse", Note: "The Track buys any horse back, for 95% of its value.", Run: (*desk.Desk).CashIn},
		{Key: 'O', Label: "Lend or give money", Note: "The track moves it, and enforces nothing.", Run: (*desk.Desk).Gift},
		{Key: 'D', Label: "Syndicates", Note: "Own horses together with other players.", Run: (*desk.Desk).Syndicates},
		{Key: 'J', Label: jockeys, Note: "Asks the computer Marshall for jockeys. A human one decides for all.", Run: func(d *desk.Desk) error {
			p := player()
			p.Rides = !p.Rides
			if done, err := d.Do(game.Amend{Player: p}); !done {
				return err
			}
			return d.C.Alert("JOCKEYS", map[bool]string{true: "You ask to ride your own horses.", false: "You do not ask to ride. If a race has jockeys anyway, R hands yours over."}[p.Rides])
		}},
		{Key: 'C', Label: "Racing colours", Note: "What your horses wear.", Run: func(d *desk.Desk) error { return d.ChooseSilks(player()) }},
		{Key: 'N', Label: "Change my name", Note: "Your tag stays.", Run: func(d *desk.Desk) error { return d.Rename(player()) }},
		{Key: 'H', Label: "How to play", Note: "The player's manual.", Run: func(d *desk.Desk) error { return d.Report("manual", report.Options{}) }},
		{Key: 'L', Label: "Learn: a first race", Note: tutorial.LessonNote, Run: s.apart(tutorial.Lesson)},
		{Key: 'Z', Label: "Attract mode", Note: tutorial.AttractNote, Run: tutorial.Attract},
	}, s.Extras...)
}

func (s *stand) more() error {
	items := s.moreItems()
	key, err := s.Popup("MORE", menuItems(items))
	if err != nil {
		return err
	}
	return s.run(items, key)
}

// apart wraps a screen that the off does not call the player from.
func (s *stand) apart(screen func(*desk.Desk) error) func(*desk.Desk) error {
	return func(d *desk.Desk) error {
		s.elsewhere = true
		defer func() { s.elsewhere = false }()
		return screen(d)
	}
}

func (s *stand) clubhouse() error {
	return s.Clubhouse(s.holdings(s.View()).owner.Player.Name)
}
