// Package race runs a horse race, a sixteenth of a mile a move. It knows
// runners and a course, and nothing of owners or money.
//
// Each move takes the leader to the next sixteenth pole. How long a horse needs
// for it comes from its ability there, the desire and energy drawn for it at
// the start, the pace, its early position, the ground it covers on a turn, the
// horses in its way, and in the stretch those that it has to beat. A rider may
// overrule the simulation with an [Order] whenever [Race.Choices] offers something.
//
// All arithmetic is in integers, so the same [Setup], seed and orders give the
// same race on every machine. [Resume] goes on with one that was interrupted.
package race
