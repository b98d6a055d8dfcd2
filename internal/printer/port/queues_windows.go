package port

import (
	"context"
	"errors"
)

func listQueues(context.Context) ([]Dest, error) { return nil, errors.ErrUnsupported }
