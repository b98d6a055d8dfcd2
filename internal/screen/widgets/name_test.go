package widgets

import "testing"

func TestAbridgeMarksEveryCut(t *testing.T) {
	for _, tt := range []struct {
		name  string
		width int
		want  string
	}{
		{"Omaha", 6, "Omaha "},
		{"The Tetrarch", 9, "Tetrarch "},
		{"Corner Pocket", 9, "Corner.  "},
		{"Corner Pocket", 10, "Corner Po."},
		{"Mud in Your Eye", 11, "Mud in You."},
		{"Mud in Your Eye", 12, "Mud in Your."},
		{"Omaha", 1, "O"},
		{"Omaha", -1, ""},
	} {
		if got := Abridge(tt.name, tt.width); got != tt.want {
			t.Errorf("Abridge(%q, %d) = %q, want %q", tt.name, tt.width, got, tt.want)
		}
	}
}
