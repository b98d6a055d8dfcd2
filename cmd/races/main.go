// Races is the game of Handicap Horse Racing.
package main

import (
	"os"

	"hhr/internal/app/races"
)

func main() { os.Exit(races.Program().Main()) }
