package race

import "fmt"

// A Tactic is something that a rider can do.
type Tactic uint8

// The tactics. The zero one leaves the horse to the simulation.
const (
	Leave Tactic = iota
	TuckIn
	Hold
	SwingOut
	TakeBack
	Ask
	ShutDoor
)

var tactics = [...]struct{ word, label, help string }{
	Leave:    {"leave", "Leave it", "The simulation rides."},
	TuckIn:   {"in", "Tuck in", "Save ground, at the risk of traffic."},
	Hold:     {"hold", "Hold", "Keep this lane, and sit still."},
	SwingOut: {"out", "Swing out", "Find room, and lose ground on a turn."},
	TakeBack: {"back", "Take back", "Give up a little now, to have more later."},
	Ask:      {"ask", "Ask for run", "Spend what is left. Best at the 1/4 pole."},
	ShutDoor: {"shut", "Shut the door", "Move into the path of the horse behind."},
}

// Label returns the tactic's name for a menu, such as "Tuck in".
func (t Tactic) Label() string { return tactics[t.known()].label }

// Help returns one short sentence on what the tactic is good for.
func (t Tactic) Help() string { return tactics[t.known()].help }

// String returns the single word by which the tactic is saved or typed.
func (t Tactic) String() string { return tactics[t.known()].word }

func (t Tactic) known() Tactic {
	if int(t) >= len(tactics) {
		return Leave
	}
	return t
}

// MarshalText implements [encoding.TextMarshaler].
func (t Tactic) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Tactic) UnmarshalText(text []byte) error {
	for i, known := range tactics {
		if known.word == string(text) {
			*t = Tactic(i)
			return nil
		}
	}
	return fmt.Errorf("no tactic is called %q", text)
}

// An Order is a rider's decision. It stands for a furlong, but a horse that
// has been asked for its run keeps running.
type Order struct {
	Post   int    `json:"post"`
	Tactic Tactic `json:"tactic"`
}

// A Choice is an alternative open to a rider, with where it should put the
// horse after the next move. That is reckoned from what anyone can see, as if
// the field kept its pace, so it says nothing of what the horse has left.
type Choice struct {
	Tactic   Tactic   `json:"tactic"`
	Lane     int      `json:"lane"`
	Distance Distance `json:"dist"`            // from the gate
	Gain     Distance `json:"gain,omitempty"`  // on the field; negative for a loss
	Rival    int      `json:"rival,omitempty"` // the post that ShutDoor is aimed at
}
