package calendar_test

import (
	"testing"

	"hhr/internal/game/calendar"
)

func TestFindZone(t *testing.T) {
	for typed, want := range map[string]string{
		"Europe/Paris": "Europe/Paris", "europe/paris": "Europe/Paris", "PARIS": "Europe/Paris", "utc": "UTC",
		" new  york ": "America/New_York", "dar es salaam": "Africa/Dar_es_Salaam", "sydney": "Australia/Sydney",
		"port-au-prince": "America/Port-au-Prince", "Antarctica/McMurdo": "Antarctica/McMurdo",
		"": "", "local": "", "localtime": "", "Europe": "", "Atlantis": "",
	} {
		zone, err := calendar.FindZone(typed)
		if (err != nil) != (want == "") || err == nil && zone.String() != want {
			t.Errorf("%q: got %v and %v, want %q", typed, zone, err, want)
		}
	}
}
