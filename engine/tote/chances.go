package tote

// certain is a chance of one. The product of two chances fits in 64 bits.
const certain = 1 << 30

// A weighted is one result and its part of some whole.
type weighted struct {
	pick   Pick
	weight int64
}

// normalize scales the weights, which must be under 1<<33, to sum to certain.
func normalize(results []weighted) {
	var sum int64
	for _, r := range results {
		sum += r.weight
	}
	for i := range results {
		results[i].weight = results[i].weight * certain / max(sum, 1)
	}
}

// Few runnings begin in any one way, so their count is blended with the horses'
// general form. That counts as this many runnings for each horse that could come next.
const smoothing = 12

// chances returns the chance of every winner, of every first two, and of every
// first three. Each list is built on the one before, by who came next in the
// runnings; multiplying chances of winning would overrate favourites for the
// minor places.
func (f *Forecast) chances() [3][]weighted {
	var lists [3][]weighted
	heads := []weighted{{weight: certain}}
	for place := range min(3, f.field.Size()) {
		heads = f.extend(heads, place)
		lists[place] = heads
	}
	return lists
}

// A tally counts the runnings that began one way, by the post that came next.
// Its entry 0 is their total.
type tally [maxPost + 1]int64

// tallies holds a tally for each way of filling the first two places or fewer.
type tallies [maxPost + 1][maxPost + 1]tally

func (t *tallies) after(head Pick) *tally { return &t[head[0]][head[1]] }

// extend adds one more place to every head, in every way.
func (f *Forecast) extend(heads []weighted, place int) []weighted {
	seen := new(tallies)
	for _, finish := range f.finishes {
		var head Pick
		copy(head[:place], finish[:])
		t := seen.after(head)
		t[0]++
		t[finish[place]]++
	}
	strength := f.strengths(heads, seen)
	longer := make([]weighted, 0, len(heads)*(f.field.Size()-place))
	for _, head := range heads {
		t, rest := seen.after(head.pick), f.rest(head.pick)
		trust, rivals := int64(smoothing*rest.Size()), strength.sum(rest)
		for post := range rest.Posts() {
			next := (t[post]*certain + trust*(strength[post]*certain/rivals)) / (t[0] + trust)
			pick := head.pick
			pick[place] = uint8(post)
			longer = append(longer, weighted{pick, head.weight * next / certain})
		}
	}
	return longer
}

// strengths fits each horse a number such that, whatever the head, the horses
// left come next in proportion to theirs.
func (f *Forecast) strengths(heads []weighted, seen *tallies) tally {
	const unit, rounds = 1 << 16, 4
	var strength tally
	for post := range f.field.Posts() {
		strength[post] = unit
	}
	for range rounds {
		var came, due tally
		for _, head := range heads {
			t, rest := seen.after(head.pick), f.rest(head.pick)
			rivals := strength.sum(rest)
			for post := range rest.Posts() {
				came[post] += t[post] * unit
				due[post] += t[0] * unit * strength[post] / rivals
			}
		}
		for post := range f.field.Posts() {
			// The extra running keeps a horse that never came next from being ruled out.
			strength[post] = min(max(strength[post]*(came[post]+unit)/(due[post]+unit), 1), unit<<10)
		}
	}
	return strength
}

func (t *tally) sum(posts Field) (sum int64) {
	for post := range posts.Posts() {
		sum += t[post]
	}
	return sum
}

// rest returns the runners that head does not name.
func (f *Forecast) rest(head Pick) Field {
	return f.field.Without(int(head[0])).Without(int(head[1]))
}

// balance shares out a Win, Place or Show pool so that every horse gives the same
// return, given the chance of each way of filling the paid places. Money in
// proportion to the chance of being paid would leave the favourite a bargain.
func balance(field Field, finishes []weighted, paid int) []weighted {
	const rounds = 24
	var placed tally
	for _, f := range finishes {
		for _, post := range f.pick[:paid] {
			placed[post] += f.weight
		}
	}
	var shares []weighted
	for post := range field.Posts() {
		shares = append(shares, weighted{Pick{uint8(post)}, placed[post]})
	}
	for range rounds {
		normalize(shares)
		var on, profit tally
		for _, s := range shares {
			on[s.pick[0]] = s.weight
		}
		for _, f := range finishes {
			losing := certain - on[f.pick[0]] - on[f.pick[1]] - on[f.pick[2]]
			part := f.weight * losing / certain
			for _, post := range f.pick[:paid] {
				profit[post] += part
			}
		}
		// What a horse's backers can expect back is what they stake next round.
		for i, s := range shares {
			post := s.pick[0]
			shares[i].weight = s.weight*placed[post]/certain + profit[post]*(100-takeout)/int64(100*paid)
		}
	}
	normalize(shares)
	return shares
}
