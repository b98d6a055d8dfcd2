package cribbage

// Tally sums the points that one seat's cards made, claimed or not.
type Tally struct {
	Pegged            int // in the play, with his heels
	Hands, HandPoints int
	Boxes, BoxPoints  int
	Best              int // the highest hand or box
	Forfeited         int // to muggins
}

func (t *Tally) addShow(box bool, points int) {
	if box {
		t.add(Tally{Boxes: 1, BoxPoints: points, Best: points})
	} else {
		t.add(Tally{Hands: 1, HandPoints: points, Best: points})
	}
}

func (t *Tally) add(u Tally) {
	t.Pegged += u.Pegged
	t.Hands += u.Hands
	t.HandPoints += u.HandPoints
	t.Boxes += u.Boxes
	t.BoxPoints += u.BoxPoints
	t.Best = max(t.Best, u.Best)
	t.Forfeited += u.Forfeited
}

// Record is a player's statistics against the computer. Arrays go by Seat.
type Record struct {
	Wins   [2][Expert + 1]int // at each level
	Skunks [2]int             // given
	Tally  [2]Tally
}

// Add enters a game. One that is not over has been given up, and counts as lost.
func (r *Record) Add(v View) {
	winner := Computer
	if v.Phase == GameOver {
		winner = v.Winner()
	}
	r.Wins[winner][v.Level]++
	if v.Skunk() {
		r.Skunks[winner]++
	}
	for seat, t := range v.Tally {
		r.Tally[seat].add(t)
	}
}
