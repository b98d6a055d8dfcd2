package entries

import (
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
)

// Orders asks a league's player how a horse is to be ridden when they make no choice.
func Orders(s *session.Session, h engine.Horse) error {
	if err := s.Allowed(game.GiveOrders{Horse: h.ID}); err != nil {
		return s.Refuse(err)
	}
	defer s.Open(help.Orders)()
	now := office.Ask(s.Office, func(q game.Query) riding.Plan { return q.Orders(h.ID) })
	var menu session.Menu
	add := func(key crt.Key, plan riding.Plan) {
		mark := ' '
		if plan == now {
			mark = '*'
		}
		give := func(s *session.Session) error { return s.Try(game.GiveOrders{Horse: h.ID, Plan: plan}) }
		label := fmt.Sprintf("%c %-4s  %s", mark, strings.ToUpper(plan.Name()), plan.Words())
		menu.Add(key, label, give, describe.Style(h))
	}
	for i, plan := range riding.Plans {
		add(crt.Key('1'+i), plan)
	}
	add('0', riding.NoPlan)
	return crt.SkipEsc(menu.Popup(s, "ORDERS FOR "+strings.ToUpper(h.Name)))
}

// Ridden lists the runners of a field for which a league's player gives the orders.
func Ridden(s *session.Session, f *game.Field) []engine.Horse {
	return office.Ask(s.Office, func(q game.Query) (horses []engine.Horse) {
		for post := range f.Posts.Posts() {
			if h := f.Starters[post-1].Horse; h.Owner != engine.Track && q.ActsFor(h.Owner) {
				horses = append(horses, h)
			}
		}
		return horses
	})
}

// OrdersIn is Orders for each of the player's runners in a field.
func OrdersIn(s *session.Session, f *game.Field) error {
	horses := Ridden(s, f)
	if len(horses) == 0 {
		return s.Refuse(errors.New("you have no runner in this race"))
	}
	for _, h := range horses {
		if err := Orders(s, h); err != nil {
			return err
		}
	}
	return nil
}
