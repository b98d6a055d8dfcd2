package sim

import (
	"errors"
	"testing"

	"hhr/engine/tote"
	"hhr/internal/game/starter"
)

// start returns the Register, program and course of a new track.
func start(t testing.TB) Config {
	horses, err1 := starter.Horses()
	program, err2 := starter.Program()
	courses, err3 := starter.Courses()
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	return Config{Register: horses, Program: program, Course: courses[*course-1].Shape, Crowd: tote.Crowd(*crowd), Seed: *seed}
}
