// Races is the game of Handicap Horse Racing.
package main

import (
	"os"

	"hhr/internal/racescmd"
)

func main() { os.Exit(racescmd.Program().Main()) }
