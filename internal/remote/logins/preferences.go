package logins

import "cmp"

// Preferences are a player's choices for their screen. Each is one word, or is
// empty if they have not chosen.
type Preferences struct{ Picture, Sound, Silent, Baud string }

// IsSilent reports whether the sound has been turned off.
func (p Preferences) IsSilent() bool { return p.Silent == "true" }

// Or returns p, with its empty choices taken from other.
func (p Preferences) Or(other Preferences) Preferences {
	return Preferences{
		Picture: cmp.Or(p.Picture, other.Picture),
		Sound:   cmp.Or(p.Sound, other.Sound),
		Silent:  cmp.Or(p.Silent, other.Silent),
		Baud:    cmp.Or(p.Baud, other.Baud),
	}
}

// Prefer records the choices that are set in p, and keeps the player's others.
func (s *Store) Prefer(id ID, p Preferences) error {
	return s.change(id, func(a *Account) { a.Preferences = p.Or(a.Preferences) })
}

// words returns the choices as they are written on a PLAYER line.
func (p Preferences) words() []string {
	var words []string
	add := func(name, value string) {
		if value != "" {
			words = append(words, name+"="+value)
		}
	}
	add("picture", p.Picture)
	add("sound", p.Sound)
	add("silent", p.Silent)
	add("baud", p.Baud)
	return words
}

// set takes one word of a PLAYER line, and reports whether it was a choice.
func (p *Preferences) set(name, value string) bool {
	switch name {
	case "picture":
		p.Picture = value
	case "sound":
		p.Sound = value
	case "silent":
		p.Silent = value
	case "baud":
		p.Baud = value
	default:
		return false
	}
	return value != ""
}
