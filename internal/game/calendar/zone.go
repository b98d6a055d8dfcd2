package calendar

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // for a computer that has no zones of its own
)

// A Zone is a time zone that is saved by its name. The zero Zone is UTC.
type Zone struct{ location *time.Location }

// ParseZone finds a zone by its name, such as Europe/London. Local is the computer's own.
func ParseZone(name string) (Zone, error) {
	for _, special := range []string{"UTC", "Local"} {
		if strings.EqualFold(name, special) {
			name = special
		}
	}
	location, err := time.LoadLocation(name)
	if err != nil || name == "" {
		return Zone{}, fmt.Errorf("%.40q is not a time zone: give one such as Europe/London or America/New_York", name)
	}
	return Zone{location}, nil
}

// ZoneOf returns the zone that an instant is given in.
func ZoneOf(t time.Time) Zone { return Zone{t.Location()} }

// In returns an instant as the zone's clocks show it.
func (z Zone) In(t time.Time) time.Time { return t.In(cmp.Or(z.location, time.UTC)) }

// at returns the instant at which the zone's clocks show a reading, which is given in UTC.
// One that a clock change skips comes as much later as the clocks have jumped.
func (z Zone) at(reading time.Time) time.Time {
	year, month, day := reading.Date()
	hour, minute, second := reading.Clock()
	t := time.Date(year, month, day, hour, minute, second, 0, cmp.Or(z.location, time.UTC))
	_, offset := t.Zone()
	shown := t.Add(time.Duration(offset) * time.Second)
	return t.Add(max(reading.Sub(shown), 0))
}

// When writes an instant for a player: "Sat 2 Jan 15:00 GMT".
func (z Zone) When(t time.Time) string { return z.In(t).Format("Mon 2 Jan ") + z.Clock(t) }

// Clock writes an instant's time of day: "15:00 GMT".
func (z Zone) Clock(t time.Time) string { return formatClock(z.In(t)) + z.In(t).Format(" MST") }

func (z Zone) String() string { return z.location.String() }

// MarshalText is String.
func (z Zone) MarshalText() ([]byte, error) { return []byte(z.String()), nil }

// UnmarshalText is ParseZone.
func (z *Zone) UnmarshalText(name []byte) (err error) {
	*z, err = ParseZone(string(name))
	return err
}
