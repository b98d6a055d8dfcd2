package port

import (
	"context"
	"slices"
	"time"
)

// listTimeout is how long the system may take to list its queues.
const listTimeout = 5 * time.Second

// Queues lists the system's print queues: the spooler's on Windows, and those of CUPS elsewhere.
// A system without CUPS has none. Parse reads each one's String as that same queue.
func Queues(ctx context.Context) ([]Dest, error) {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	queues, err := listQueues(ctx)
	return slices.DeleteFunc(queues, func(d Dest) bool {
		read, err := Parse(d.String())
		return err != nil || read != d
	}), err
}
