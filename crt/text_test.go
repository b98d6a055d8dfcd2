package crt_test

import (
	"testing"

	"hhr/crt"
)

func TestAbridge(t *testing.T) {
	for _, tt := range []struct {
		name  string
		width int
		want  string
	}{
		{"The Tetrarch", 13, "The Tetrarch "},
		{"The Tetrarch", 10, "Tetrarch  "},
		{"Stone Street", 11, "Stone Stre."},
		{"Stone Street", 8, "Stone   "},
		{"Polka Dot Dolly", 9, "Polka Dot"},
		{"Polka Dot Dolly", 10, "Polka Dot "},
		{"Polka Dot Dolly", 11, "Polka Dot  "},
		{"Señor Piñata", 10, "Señor Piñ."},
		{"Secretariat", 6, "Secre."},
		{"Secretariat", 1, "S"},
		{"Secretariat", -1, ""},
	} {
		if got := crt.Abridge(tt.name, tt.width); got != tt.want {
			t.Errorf("Abridge(%q, %d) = %q, want %q", tt.name, tt.width, got, tt.want)
		}
	}
}
