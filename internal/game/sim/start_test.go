package sim

import (
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game/starter"
)

// start returns the Register, program and course of a new track.
func start() Config {
	return Config{
		Register: must.Get(starter.Horses()), Program: must.Get(starter.Program()),
		Course: must.Get(starter.Courses())[*course-1].Shape, Crowd: tote.Crowd(*crowd), Seed: *seed,
	}
}
