package game

import (
	"maps"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
	"hhr/internal/game/calendar"
	"hhr/internal/game/riding"
	"hhr/internal/game/studbook"
)

// A State is everything about one track. Only one goroutine may use it.
type State struct {
	// Horses is for the store, which keeps it in a file of its own.
	Horses engine.Register

	// Mode is how the track is being run this time. It is not saved.
	Mode Mode

	rules    Rules
	course   Course
	programs programsSet

	players    map[engine.Tag]*account
	joined     []engine.Tag // every player, in order of joining
	active     []*account   // those who have not retired, in the same order
	syndicates map[engine.Tag]Syndicate

	ledger    money.Ledger
	books     Books // since the track was built
	reckoning reckoning

	meet     meet
	lastMeet *MeetSummary
	closing  *closing // entries are to close once all debts are met
	debts    []Debt
	field    *field  // the race whose entries have closed
	double   *double // the Daily Double, from its sale until it is settled

	lastResult *Result
	lastTicket int
	winners    []Ticket       // of the last race
	bearer     map[int]Ticket // winning tickets with no tag

	market       marketSet
	offers       []Offer
	lastOffer    int
	offerChanges int // counts changes to the offers; not saved

	pause   pauseSet
	message string // of the day

	league      *League                 // nil unless the races go by a calendar
	lodged      map[engine.Tag][]Lodged // each player's, by number
	lodgedCount int
	orders      map[engine.ID]riding.Plan
	arrears     []Debt // for a league's feed, by tag

	mail        map[Actor][]Letter
	trainers    int           // see View.Trainers; not saved
	mailChanges int           // not saved
	letters     int           // in all the boxes
	lastLetter  map[Actor]int // the number of each box's latest, which may have gone

	time         *Time // nil unless horses age
	stepsLeft    int   // of timeSteps; zero except within the command that closes a meet
	genes        map[studbook.No]breeding.Genes
	yearlingBids []YearlingBid // the earliest first

	almanac Almanac
	form    map[engine.ID]Form

	stables map[engine.Tag][]engine.Horse // made on demand, like ranking
	ranking []Standing
	zones   map[Actor]calendar.Zone // likewise
}

// A Mode is what the command line says about one run of the game.
type Mode struct {
	Pace       time.Duration // the time for a move, or with HousePace a second
	HousePace  bool          // the command line gives no pace, so the house rule does
	Open       bool          // anyone may join, so money may not be passed on
	Unattended bool          // the computer is the Marshall, whatever the house rule
}

// New returns a track with no players, at the start of its first meet.
func New(horses engine.Register, course Course, program engine.Program) (*State, error) {
	s := Blank(horses)
	for _, e := range []Event{
		rulesSet{DefaultRules()},
		courseSet{course},
		programsSet{InUse: program, Kept: []engine.Program{program}},
		newMeet(1, program),
	} {
		if err := s.Apply(e); err != nil {
			return nil, err
		}
	}
	return s, s.Audit()
}

// Blank returns a state with horses and nothing else. Applying the Records of
// another to it makes the two the same. It is unfit for use until it passes Audit.
func Blank(horses engine.Register) *State {
	return &State{
		Horses:     horses,
		players:    map[engine.Tag]*account{},
		syndicates: map[engine.Tag]Syndicate{},
		ledger:     money.Ledger{},
		bearer:     map[int]Ticket{},
		form:       map[engine.ID]Form{},
		lodged:     map[engine.Tag][]Lodged{},
		orders:     map[engine.ID]riding.Plan{},
		mail:       map[Actor][]Letter{},
		lastLetter: map[Actor]int{},
	}
}

// BetweenRaces reports whether no race has its entries closed.
func (s *State) BetweenRaces() bool { return s.field == nil }

// Place returns the number of the meet, and of the race that is on or next.
func (s *State) Place() (meet, race int) { return s.meet.Number, s.meet.Race }

// automatic reports whether the computer is the Marshall.
func (s *State) automatic() bool {
	return s.rules.ComputerMarshall || s.Mode.Unattended || s.league != nil
}

// ReplaceHorses puts in another Register. If that was edited by hand,
// the state is unfit for use until it has passed Audit.
func (s *State) ReplaceHorses(horses engine.Register) {
	s.Horses, s.stables, s.ranking = horses, nil, nil
	if s.time != nil {
		s.followNames()
	}
}

// Balances returns a copy of the ledger, for an audit or an export.
func (s *State) Balances() money.Ledger { return maps.Clone(s.ledger) }
