//go:build unix

package port

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

func listQueues(ctx context.Context) ([]Dest, error) {
	lpstat := exec.CommandContext(ctx, "lpstat", "-e")
	lpstat.WaitDelay = time.Second
	out, err := lpstat.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("CUPS does not list its queues: %w", err)
	}
	var queues []Dest
	for name := range strings.FieldsSeq(string(out)) {
		queues = append(queues, Dest{CUPS, name})
	}
	return queues, nil
}
