// Package baron holds the rules of Turf Baron, a property-trading game for two
// to eight players on a board of forty squares.
//
// A [Game] is a plain value: copying one takes a snapshot, and == compares two.
// [Game.Phase] says what it waits for and [Game.Actor] from whom. [Game.Play]
// takes one [Move], and either refuses it, changing nothing, or returns the
// events that followed. Each move is a small step (a roll, a landing, a card, a
// bid), so that a game can be shown, saved or replayed between any two.
//
// A [Match] adds undo and the log to a game.
//
// The packages below are robot (the automatic players), format (the text
// formats), files (named games and boards) and screen.
package baron
