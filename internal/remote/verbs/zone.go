package verbs

import "hhr/internal/game"

// ChooseZone has a league's times shown to the user in the zone that they name, or for "off" in the league's.
func (u User) ChooseZone(typed string) error {
	choice, err := game.ParseZoneChoice(typed)
	if err != nil {
		return err
	}
	_, err = u.do(choice)
	return err
}
