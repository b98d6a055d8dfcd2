package ratelimit

import "testing"

func TestOrigin(t *testing.T) {
	for address, want := range map[string]string{
		"[::ffff:192.0.2.7]:1": "192.0.2.7/32", "[2001:db8::1:2]:1": "2001:db8::/64", "[::1]:1": "::1/128",
		"[fe80::1%eth0]:1": "fe80::/64",
	} {
		if got := Origin(address); got.String() != want {
			t.Errorf("%s counts as %s, want %s", address, got, want)
		}
	}
}
