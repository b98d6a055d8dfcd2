package report

import "hhr/engine"

// A Source is a track, as far as reports need it.
type Source struct {
	Meet   int
	Horses engine.Register
}
