package textcmd

import (
	"strings"

	"hhr/internal/game"
	"hhr/internal/screen/describe"
)

// zoneHint is for a league's player who has chosen no time zone.
const zoneHint = "To see them in your own time, name a city, as in: zone Paris"

// ZoneAdvice tells a newcomer that they can choose a time zone. It is empty unless the track is a league.
func (c *Call) ZoneAdvice() string {
	l := c.view().League
	if l == nil {
		return ""
	}
	return "Times are in " + l.Zone.In(c.clock()).Format("MST") + ". " + zoneHint
}

func (c *Call) zoneCommand() command {
	return command{
		use: "zone [CITY|off]", short: "see the times in your own time zone",
		who: player, where: leagueOnly, most: many, run: c.zone,
		more: func() {
			c.paragraph("Name a zone, such as Europe/Paris, or only its city, such as new york. " +
				"The track remembers it, and 'zone off' goes back to the league's. " +
				"An item of news keeps the zone that it was written in, and names it.")
		},
	}
}

func (c *Call) zone(words []string) error {
	if len(words) > 0 {
		if err := c.user().ChooseZone(strings.Join(words, " ")); err != nil {
			return err
		}
	}
	v, me := c.view(), game.As(c.user().Tag())
	if v.League == nil {
		return game.ErrNoLeague
	}
	c.paragraph(describe.Zone(v, me, c.clock()))
	if _, chosen := v.OwnZone(me); !chosen {
		c.paragraph(zoneHint)
	}
	return nil
}
