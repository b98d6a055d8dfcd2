package english

import "fmt"

// Numbered names a run of numbered things: "race 1", "races 1 and 2", "races 1 to 3".
func Numbered(noun string, first, last int) string {
	switch last {
	case first:
		return fmt.Sprintf("%s %d", noun, first)
	case first + 1:
		return fmt.Sprintf("%ss %d and %d", noun, first, last)
	}
	return fmt.Sprintf("%ss %d to %d", noun, first, last)
}
