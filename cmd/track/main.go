// Track builds a race track for Handicap Horse Racing, and does its office work.
package main

import (
	"os"

	"hhr/internal/trackcmd"
)

func main() { os.Exit(trackcmd.Program().Main()) }
