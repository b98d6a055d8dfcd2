// Package hhr holds the player's manual of Handicap Horse Racing, so that the
// game can show and print it. The programs are in cmd/races and cmd/track.
package hhr

import _ "embed" // for the manual

// Manual is README.HRI: ASCII in lines of up to 80 columns, which end in CR LF.
//
//go:embed README.HRI
var Manual string
