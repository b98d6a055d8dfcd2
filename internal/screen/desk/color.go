package desk

import "hhr/internal/game"

// Colors is how many colours there are.
const Colors = len(colorNames)

// ColorName names one of them.
func ColorName(c game.Color) string { return colorNames[c] }
