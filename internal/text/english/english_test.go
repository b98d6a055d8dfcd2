package english

import (
	"errors"
	"testing"
)

func TestWords(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Count(0, "horse"), "0 horses"},
		{Count(1, "horse"), "1 horse"},
		{Count(21, "horse"), "21 horses"},
		{Ordinal(1), "1st"},
		{Ordinal(2), "2nd"},
		{Ordinal(4), "4th"},
		{Ordinal(11), "11th"},
		{Ordinal(20), "20th"},
		{Ordinal(23), "23rd"},
		{Ordinal(112), "112th"},
		{List([]string{"BO"}), "BO"},
		{List([]string{"BO", "JH", "CY"}), "BO, JH and CY"},
		{Capital(""), ""},
		{Capital("éclair wins"), "Éclair wins"},
		{Sentence(errors.New("they are off")), "They are off."},
		{Sentence(errors.New("Access is denied.")), "Access is denied."}, //nolint:revive // as Windows words it
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
