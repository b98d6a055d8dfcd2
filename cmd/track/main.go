// Track builds a race track for Handicap Horse Racing, and does its office work.
package main

import (
	"os"

	"hhr/internal/app/track"
)

func main() { os.Exit(track.Program().Main()) }
