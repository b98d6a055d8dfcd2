package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// An Event is something that happened, or a part of the state as it stands.
// Some hold secrets, so they go to the store and never to a screen.
type Event interface {
	apply(*State) error
}

// Apply changes the state by one event. An error means that
// the event cannot have come from this state's history.
func (s *State) Apply(e Event) error { return e.apply(s) }

// Format is the version of the format that AppendEvent writes. ParseEvent reads
// it and every one before. Formats 1 and 2 spell all events alike.
const Format = 2

// kinds names every event in the files. A name is never changed or reused.
var kinds = []kind{
	kindOf[rulesSet]("rules"),
	kindOf[courseSet]("course"),
	kindOf[programsSet]("programs"),
	kindOf[horsesSet]("horses"),
	kindOf[handedOver]("owner"),
	kindOf[playerSet]("player"),
	kindOf[syndicateSet]("syndicate"),
	kindOf[paid]("paid"),
	kindOf[marketSet]("market"),
	kindOf[offerSet]("offer"),
	kindOf[offersLapsed]("lapsed"),
	kindOf[pauseSet]("pause"),
	kindOf[paceSet]("pace"),

	kindOf[meet]("meet"),
	kindOf[cardSet]("card"),
	kindOf[announced]("announced"),
	kindOf[entered]("entered"),
	kindOf[withdrawn]("withdrawn"),
	kindOf[classKept]("class"),
	kindOf[closingSet]("closing"),
	kindOf[debtsSet]("debts"),
	kindOf[field]("field"),
	kindOf[bettingOpened]("betting"),
	kindOf[linePosted]("line"),
	kindOf[scratched]("scratched"),
	kindOf[ticketSold]("ticket"),
	kindOf[ticketEaten]("eaten"),
	kindOf[claimLodged]("claim"),
	kindOf[lastCalled]("lastcall"),
	kindOf[wentOff]("off"),
	kindOf[ridden]("ridden"),
	kindOf[reinsSet]("reins"),
	kindOf[moved]("moved"),
	kindOf[slipsAwaited]("slips"),
	kindOf[ticketsPaid]("payout"),
	kindOf[raceEnded]("result"),
	kindOf[ticketCashed]("cashed"),
	kindOf[meetClosed]("closed"),
	kindOf[playerLeft]("left"),

	kindOf[Night]("night"),
	kindOf[postsSet]("posts"),
	kindOf[renamed]("renamed"),

	kindOf[leagueSet]("league"),
	kindOf[fieldDrawn]("drawn"),
	kindOf[fieldPutBack]("putback"),
	kindOf[Lodged]("lodged"),
	kindOf[lodgedWithdrawn]("unlodged"),
	kindOf[lodgedTaken]("taken"),
	kindOf[ordersSet]("orders"),
	kindOf[arrearsSet]("arrears"),
	kindOf[visited]("visit"),
	kindOf[zoneChosen]("zone"),

	kindOf[timeSet]("time"),
	kindOf[timePassed]("passed"),
	kindOf[booked]("studbook"),
	kindOf[grown]("grown"),
	kindOf[horsesLeft]("retired"),
	kindOf[YearReview]("year"),
	kindOf[YearlingSale]("yearlings"),
	kindOf[YearlingBid]("yearlingbid"),
	kindOf[careerSet]("career"),
	kindOf[careersSet]("careers"),

	kindOf[told]("news"),
	kindOf[newsRead]("newsread"),
	kindOf[newsSeen]("newsseen"),
	kindOf[newsCleared]("newscleared"),
	kindOf[Letter]("letter"),
	kindOf[mailRead]("mailread"),
	kindOf[mailRecalled]("recalled"),
	kindOf[messageSet]("message"),

	// These stand only in Records.
	kindOf[double]("double"),
	kindOf[ticketHeld]("held"),
	kindOf[winnerKept]("winner"),
	kindOf[accountKept]("account"),
	kindOf[dueKept]("due"),
	kindOf[boxKept]("box"),
	{"form", reflect.TypeFor[formKept](), parseForm},
	kindOf[Almanac]("almanac"),
	kindOf[officeKept]("office"),
}

type kind struct {
	name   string
	goType reflect.Type
	decode func([]byte) (Event, error)
}

func kindOf[E Event](name string) kind {
	return kind{name, reflect.TypeFor[E](), func(body []byte) (Event, error) {
		var e E
		err := DecodeRecord(body, &e)
		return e, err
	}}
}

// DecodeRecord reads the JSON of a saved record. It refuses a field that
// the record does not have, and any text after it, since the next save would lose them.
func DecodeRecord[T any](body []byte, record *T) error {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(record); err != nil {
		return err
	}
	if rest := body[decoder.InputOffset():]; len(bytes.TrimSpace(rest)) > 0 {
		return errors.New("there is more text after its end")
	}
	return nil
}

// AppendEvent adds an event to line, as its kind, a space and a JSON object, in UTF-8.
// A horse's form has plain numbers in place of the JSON.
func AppendEvent(line []byte, e Event) ([]byte, error) {
	if form, ok := e.(formKept); ok {
		return form.appendText(append(line, "form"...)), nil
	}
	goType := reflect.TypeOf(e)
	for _, k := range kinds {
		if k.goType == goType {
			body, err := json.Marshal(e)
			return append(append(append(line, k.name...), ' '), body...), err
		}
	}
	return line, fmt.Errorf("%v is not a kind of event", goType)
}

// ParseEvent reads an event from a file with the given version of the format.
// A kind or a field that it does not know is an error.
func ParseEvent(line []byte, version int) (Event, error) {
	if version < 1 || version > Format {
		return nil, fmt.Errorf("records of format %d cannot be read", version)
	}
	name, body, _ := bytes.Cut(line, []byte(" "))
	for _, k := range kinds {
		if k.name == string(name) {
			e, err := k.decode(body)
			if err != nil {
				return nil, fmt.Errorf("in a %s record: %w", name, err)
			}
			return e, nil
		}
	}
	return nil, fmt.Errorf("%.20q is not a kind of record", name)
}
