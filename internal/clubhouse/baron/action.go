package baron

import (
	"fmt"
	"strconv"
	"strings"
)

// Effect is the sort of thing that a card does.
type Effect uint8

// The effects, with their action codes.
const (
	Cash        Effect = iota // 50, -50
	GoTo                      // t24
	Step                      // t-3, t+3
	GoToJail                  // tJ
	ToRailroad                // tR
	ToUtility                 // tU
	JailCard                  // JF, JFF
	CollectEach               // RE, RE10
	PayEach                   // PE, PE10
	Repairs                   // H25T100, AS, RP
)

// An Action is a card's action code, understood.
type Action struct {
	Effect Effect
	N      int     // a square, a number of steps, or which jail card
	Amount Dollars // cash, or the cost of a house
	Hotel  Dollars // the cost of a hotel
}

var namedActions = map[string]Action{
	"tJ":  {Effect: GoToJail},
	"tR":  {Effect: ToRailroad},
	"tU":  {Effect: ToUtility},
	"JF":  {Effect: JailCard},
	"JFF": {Effect: JailCard, N: 1},
	"RE":  {Effect: CollectEach, Amount: 50},
	"PE":  {Effect: PayEach, Amount: 50},
	"AS":  {Effect: Repairs, Amount: 40, Hotel: 115},
	"RP":  {Effect: Repairs, Amount: 25, Hotel: 100},
}

// ParseAction reads an action code. Case matters.
func ParseAction(code string) (Action, error) {
	if a, ok := namedActions[code]; ok {
		return a, nil
	}
	bad := func(why string) (Action, error) {
		return Action{}, refuse("Bad code %q: %s.", code, why)
	}
	for name := range namedActions {
		if strings.EqualFold(name, code) {
			return bad("case matters, so write " + name)
		}
	}
	switch {
	case strings.HasPrefix(code, "t"):
		n, err := strconv.Atoi(code[1:])
		if err != nil || n <= -Squares || n >= Squares {
			return bad("t takes a square 0-39, steps like -3, or J, R or U")
		}
		if code[1] == '-' || code[1] == '+' {
			return Action{Effect: Step, N: n}, nil
		}
		return Action{Effect: GoTo, N: n}, nil
	case strings.HasPrefix(code, "RE"), strings.HasPrefix(code, "PE"):
		amount, ok := parseAmount(code[2:])
		if !ok {
			return bad(fmt.Sprintf("%s takes dollars up to %d", code[:2], MaxAmount))
		}
		return Action{Effect: namedActions[code[:2]].Effect, Amount: amount}, nil
	case strings.HasPrefix(code, "H"):
		h, t, _ := strings.Cut(code[1:], "T")
		house, houseOK := parseAmount(h)
		hotel, hotelOK := parseAmount(t)
		if !houseOK || !hotelOK {
			return bad("repairs are written like H25T100")
		}
		return Action{Effect: Repairs, Amount: house, Hotel: hotel}, nil
	}
	n, err := strconv.ParseInt(code, 10, 64)
	if err != nil {
		return bad("codes are like 50, -50, t24, tJ, JF, RE or H25T100")
	}
	if Dollars(n) > MaxAmount || Dollars(n) < -MaxAmount {
		return bad("the limit is " + MaxAmount.String())
	}
	return Action{Effect: Cash, Amount: Dollars(n)}, nil
}

func parseAmount(digits string) (Dollars, bool) {
	n, err := strconv.ParseUint(digits, 10, 32)
	return Dollars(n), err == nil && Dollars(n) <= MaxAmount
}

// String returns the action's code.
func (a Action) String() string {
	switch a.Effect {
	case GoTo:
		return fmt.Sprintf("t%d", a.N)
	case Step:
		return fmt.Sprintf("t%+d", a.N)
	case GoToJail:
		return "tJ"
	case ToRailroad:
		return "tR"
	case ToUtility:
		return "tU"
	case JailCard:
		return "JF" + strings.Repeat("F", a.N)
	case CollectEach:
		return fmt.Sprintf("RE%d", a.Amount)
	case PayEach:
		return fmt.Sprintf("PE%d", a.Amount)
	case Repairs:
		return fmt.Sprintf("H%dT%d", a.Amount, a.Hotel)
	}
	return fmt.Sprintf("%d", a.Amount)
}

// steps returns how far a card moves a player from a square, backwards being
// negative, and whether it is a card that moves one round the board at all.
func (a Action) steps(b *Board, from int) (int, bool) {
	to := a.N
	switch a.Effect {
	case Step:
		return a.N, true
	case ToRailroad:
		to = b.nearest(from, Railroad)
	case ToUtility:
		to = b.nearest(from, Utility)
	case GoTo:
	default:
		return 0, false
	}
	return (to - from + Squares) % Squares, true
}
