package poster

import "time"

// A Flipbook times a short animation, which goes once from page 0 to its last page and stays there.
type Flipbook struct {
	Last     int
	PageTime time.Duration
}

// Page returns the page to show now, and when it is to be turned. For the last that is the zero time.
func (f Flipbook) Page(began, now time.Time) (page int, turn time.Time) {
	page = int(max(now.Sub(began), 0) / f.PageTime)
	if page >= f.Last {
		return f.Last, time.Time{}
	}
	return page, began.Add(time.Duration(page+1) * f.PageTime)
}
